package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// enter lets a game's keeper prepare a round that c will deal.
func (ts *Tables) enter(ctx context.Context, c *storage.Change, g *game.Game, record *table.Record) error {
	if g.Keeper == nil || g.Keeper.Enter == nil {
		return nil
	}
	return ts.keep(ctx, c, record, func(round game.Stakes, data []json.RawMessage) error {
		if err := g.Keeper.Enter(round, data); err != nil {
			return refusal.Invalid.From(err)
		}
		return nil
	})
}

// release lets a game's keeper free what was staked in seats that have been reopened.
func (ts *Tables) release(ctx context.Context, c *storage.Change, before table.Snapshot, seats []int) error {
	g := before.Rules
	if len(seats) == 0 || before.Current == nil || g.Keeper == nil || g.Keeper.Release == nil {
		return nil
	}
	return ts.keep(ctx, c, &before.Current.Record, func(stakes game.Stakes, data []json.RawMessage) (err error) {
		for _, seat := range seats {
			if data[seat], err = g.Keeper.Release(stakes, data[seat]); err != nil {
				return err
			}
		}
		return nil
	})
}

// settle lets a game's keeper act on a round that c ends.
func (ts *Tables) settle(ctx context.Context, c *storage.Change, g *game.Game, round *table.Round) error {
	if g.Keeper == nil || round.Practice {
		return nil
	}
	return ts.keep(ctx, c, &round.Record, func(stakes game.Stakes, data []json.RawMessage) error {
		return g.Keeper.Settle(stakes, round.Ending(), data)
	})
}

// keep hands do the data of each player in a round, and adds what it replaces to
// c. Data that c already changes is taken from there, since one change can end a
// round and deal the next.
func (ts *Tables) keep(ctx context.Context, c *storage.Change, record *table.Record, do func(game.Stakes, []json.RawMessage) error) error {
	kept := make([]storage.Kept, len(record.Holders))
	data := make([]json.RawMessage, len(kept))
	pending := func(caller string) int {
		return slices.IndexFunc(c.Kept, func(k storage.Kept) bool { return k.Player == caller && k.Game == record.Game })
	}
	for seat, h := range record.Holders {
		if h.Player == "" || record.Seats[seat].Guest {
			continue
		}
		if i := pending(h.Player); i >= 0 {
			kept[seat] = c.Kept[i]
		} else if _, err := ts.Store.Player(ctx, h.Player); errors.Is(err, storage.ErrNotFound) {
			continue // deleted since the deal
		} else if kept[seat], err = ts.Store.Kept(ctx, h.Player, record.Game); err != nil {
			return storage.Refusal(err)
		}
		data[seat] = kept[seat].Data
	}
	if err := do(game.Stakes{Setup: record.Setup, Table: c.Table}, data); err != nil {
		return err
	}
	for seat, k := range kept {
		if k.Player == "" || bytes.Equal(k.Data, data[seat]) {
			continue
		}
		if i := pending(k.Player); i >= 0 {
			c.Kept[i].Data = data[seat]
		} else {
			c.Kept = append(c.Kept, storage.Kept{Player: k.Player, Game: k.Game, Version: k.Version + 1, Data: data[seat]})
		}
	}
	return nil
}
