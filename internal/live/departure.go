package live

import (
	"context"
	"math"

	"parlor/internal/player"
	"parlor/internal/storage"
)

// Remove takes a player from every table, and deletes them in one commit with the
// names of their guests. Rounds at tables that others still have stay there.
//
// The store refuses the deletion of someone who is at a table, so one that they
// join meanwhile, through another node, is left on the next attempt.
func (ts *Tables) Remove(ctx context.Context, id string) error {
	ts.leaving.Store(id, true)
	defer ts.leaving.Delete(id)
	defer ts.ShowProfile(id)
	return storage.RetryOnConflict(func() error {
		if profile, err := player.LookUp(ctx, ts.Store, id); err != nil || profile.ID == "" {
			return err
		}
		tables, err := ts.Store.TablesOf(ctx, id, math.MaxInt32)
		if err != nil {
			return storage.Refusal(err)
		}
		for _, table := range tables {
			if err := unlessGone(ts.Leave(ctx, id, table)); err != nil {
				return err
			}
		}
		unnamed, err := ts.withoutGuestsOf(ctx, id)
		if err == nil {
			err = ts.Store.Commit(ctx, &storage.Change{Renamed: unnamed, DropPlayer: id})
		}
		return storage.Refusal(err)
	})
}

// withoutGuestsOf returns each stored round that names a guest of the player's, without that name.
func (ts *Tables) withoutGuestsOf(ctx context.Context, id string) (unnamed []storage.Renamed, err error) {
	tables, err := ts.Store.TablesEverOf(ctx, id)
	if err != nil {
		return nil, err
	}
	for _, table := range tables {
		// The current round first: if it ends meanwhile, it is among the finished ones.
		_, current, err := ts.Store.Table(ctx, table, 0, 0)
		if err = storage.RefusalOr(err, nil); err != nil {
			return nil, err
		}
		rounds, err := ts.Store.Rounds(ctx, table, math.MaxInt32, math.MaxInt32)
		if err != nil {
			return nil, err
		}
		if current != nil {
			rounds = append(rounds, *current)
		}
		for _, round := range rounds {
			if holders, named := round.WithoutGuestsOf(id); named {
				round.Holders = holders
				unnamed = append(unnamed, storage.Renamed{Table: table, Record: &round})
			}
		}
	}
	return unnamed, nil
}
