package live

import (
	"context"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// Join gives the caller the first open seat. At a table that plays for keeps,
// forKeeps must say that they have been told so.
func (ts *Tables) Join(ctx context.Context, caller, id string, forKeeps bool) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.Join(caller, forKeeps) })
}

// Leave resigns any round in play and gives up the caller's seats. A table that
// its last player leaves is deleted.
func (ts *Tables) Leave(ctx context.Context, caller, id string) error {
	_, err := ts.act(ctx, caller, id, func(t *table.Table) error { return t.Leave(caller) })
	return err
}

// Lend lets anyone at a table have a bot stand in for a player who is not connected.
func (ts *Tables) Lend(ctx context.Context, caller, id string, seat int) (*View, error) {
	return ts.ifAbsent(ctx, caller, id, seat, (*table.Table).Lend)
}

// Reissue lets the host open the seat of a player who is not connected.
func (ts *Tables) Reissue(ctx context.Context, caller, id string, seat int) (*View, error) {
	return ts.ifAbsent(ctx, caller, id, seat, (*table.Table).Reissue)
}

func (ts *Tables) ifAbsent(ctx context.Context, caller, id string, seat int, op func(*table.Table, string, int) error) (*View, error) {
	l := ts.pin(id)
	defer ts.unpin(l)
	if err := ts.callRoll(ctx, id); err != nil {
		return nil, err
	}
	return ts.act(ctx, caller, id, func(t *table.Table) error {
		holders := t.Holders()
		if err := op(t, caller, seat); err != nil {
			return err
		}
		if l.connected(holders[seat].Player) {
			return refusal.Conflict.New(text.New("room.stillHere", text.Args{"name": l.known()[holders[seat].Player].Name}))
		}
		return nil
	})
}

// Reclaim gives the caller back a seat that was lent to a bot.
func (ts *Tables) Reclaim(ctx context.Context, caller, id string, seat int) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.Reclaim(caller, seat) })
}

// NameGuest changes the name or avatar of a guest on the caller's screen.
func (ts *Tables) NameGuest(ctx context.Context, caller, id string, seat int, profile player.Profile) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error {
		var old player.Profile
		if seat >= 0 && seat < len(t.Seats) {
			old = player.Profile{Name: t.Seats[seat].Name, Avatar: t.Seats[seat].Avatar}
		}
		profile, err := profile.Over(old)
		if err != nil {
			return err
		}
		return t.NameGuest(caller, seat, profile.Name, profile.Avatar)
	})
}

// Agree says whether the caller accepts hints and takebacks at a table.
func (ts *Tables) Agree(ctx context.Context, caller, id string, agrees bool) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.Agree(caller, agrees) })
}

// PutAway takes a finished table out of the caller's sight until its next round,
// or brings it back. Nothing is deleted.
func (ts *Tables) PutAway(ctx context.Context, caller, id string, away bool) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.PutAway(caller, away) })
}
