package room

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// Kept returns what a player keeps for a game, as that game shows it.
func (r *Room) Kept(ctx context.Context, player, gameID string) (any, error) {
	keeper, err := r.keeper(player, gameID)
	if err != nil {
		return nil, err
	}
	kept, err := r.Store.Kept(ctx, player, gameID)
	if err != nil {
		return nil, stored(err)
	}
	return keeper.Show(kept.Data)
}

// EditKept passes a player's request, such as for a new deck, to a game's keeper,
// and returns what they keep afterwards.
func (r *Room) EditKept(ctx context.Context, player, gameID string, request json.RawMessage) (any, error) {
	keeper, err := r.keeper(player, gameID)
	if err != nil {
		return nil, err
	}
	if keeper.Edit == nil {
		return nil, refusal.Invalid.New(text.Untranslated("what you keep in this game changes only by playing"))
	}
	for range maxRaces {
		kept, err := r.Store.Kept(ctx, player, gameID)
		if err != nil {
			return nil, stored(err)
		}
		if kept.Data, err = keeper.Edit(kept.Data, request); err != nil {
			return nil, refusal.Invalid.From(err)
		}
		kept.Version++
		switch err := r.Store.Commit(ctx, &Change{Kept: []Kept{kept}}); {
		case err == nil:
			return keeper.Show(kept.Data)
		case !errors.Is(err, ErrConflict):
			return nil, stored(err)
		}
	}
	return nil, errBusy
}

func (r *Room) keeper(player, gameID string) (*game.Keeper[any], error) {
	g, err := r.game(gameID, refusal.NotFound)
	switch {
	case player == "":
		return nil, errNoPlayer
	case err != nil:
		return nil, err
	case g.Keeper == nil:
		return nil, refusal.NotFound.New(text.Untranslated("nothing is kept between rounds of %s", g.Name))
	}
	return g.Keeper, nil
}

// enter lets a game's keeper prepare a round that c will deal.
func (r *Room) enter(ctx context.Context, c *Change, g *game.Game, record *table.Record) error {
	if g.Keeper == nil || g.Keeper.Enter == nil {
		return nil
	}
	return r.keep(ctx, c, record, func(round game.Stakes, data []json.RawMessage) error {
		if err := g.Keeper.Enter(round, data); err != nil {
			return refusal.Invalid.From(err)
		}
		return nil
	})
}

// settle lets a game's keeper act on a round that c ends.
func (r *Room) settle(ctx context.Context, c *Change, g *game.Game, round *table.Round) error {
	if g.Keeper == nil || round.Practice {
		return nil
	}
	return r.keep(ctx, c, &round.Record, func(stakes game.Stakes, data []json.RawMessage) error {
		return g.Keeper.Settle(stakes, round.Ending(), data)
	})
}

// keep hands do the data of each player in a round, and adds what it replaces to
// c. Data that c already changes is taken from there, since one change can end a
// round and deal the next.
func (r *Room) keep(ctx context.Context, c *Change, record *table.Record, do func(game.Stakes, []json.RawMessage) error) error {
	kept := make([]Kept, len(record.Holders))
	data := make([]json.RawMessage, len(kept))
	pending := func(player string) int {
		return slices.IndexFunc(c.Kept, func(k Kept) bool { return k.Player == player && k.Game == record.Game })
	}
	for seat, h := range record.Holders {
		if h.Player == "" || record.Seats[seat].Guest {
			continue
		}
		if i := pending(h.Player); i >= 0 {
			kept[seat] = c.Kept[i]
		} else if _, err := r.Store.Player(ctx, h.Player); errors.Is(err, ErrNotFound) {
			continue // deleted since the deal
		} else if kept[seat], err = r.Store.Kept(ctx, h.Player, record.Game); err != nil {
			return stored(err)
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
			c.Kept = append(c.Kept, Kept{Player: k.Player, Game: k.Game, Version: k.Version + 1, Data: data[seat]})
		}
	}
	return nil
}
