package room

import (
	"context"
	"slices"

	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// Join gives the caller the first open seat. At a table that plays for keeps,
// forKeeps must say that they have been told so.
func (r *Room) Join(ctx context.Context, player, id string, forKeeps bool) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error {
		if t.OpenSeat() >= 0 && !slices.Contains(t.Players(), player) {
			if err := r.checkTables(ctx, player); err != nil {
				return err
			}
		}
		return t.Join(player, forKeeps)
	})
}

// Leave resigns any round in play and gives up the caller's seats. A table that
// its last player leaves is deleted.
func (r *Room) Leave(ctx context.Context, player, id string) error {
	_, err := r.act(ctx, player, id, func(t *table.Table) error { return t.Leave(player) })
	return err
}

// Lend lets the host have a bot stand in for a player who is not connected.
func (r *Room) Lend(ctx context.Context, player, id string, seat int) (*View, error) {
	return r.ifAbsent(ctx, player, id, seat, (*table.Table).Lend)
}

// Reissue lets the host open the seat of a player who is not connected.
func (r *Room) Reissue(ctx context.Context, player, id string, seat int) (*View, error) {
	return r.ifAbsent(ctx, player, id, seat, (*table.Table).Reissue)
}

func (r *Room) ifAbsent(ctx context.Context, host, id string, seat int, op func(*table.Table, string, int) error) (*View, error) {
	l := r.acquire(id)
	defer r.release(l)
	if err := r.callRoll(ctx, id); err != nil {
		return nil, err
	}
	return r.act(ctx, host, id, func(t *table.Table) error {
		holders := t.Holders()
		if err := op(t, host, seat); err != nil {
			return err
		}
		if l.connected(holders[seat].Player) {
			return refusal.Conflict.New(text.Untranslated("%s is still at the table", l.players[holders[seat].Player].Name))
		}
		return nil
	})
}

// Reclaim gives the caller back a seat that was lent to a bot.
func (r *Room) Reclaim(ctx context.Context, player, id string, seat int) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error { return t.Reclaim(player, seat) })
}

// NameGuest changes the name or avatar of a guest on the caller's screen.
func (r *Room) NameGuest(ctx context.Context, player, id string, seat int, profile Profile) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error {
		var old Profile
		if seat >= 0 && seat < len(t.Seats) {
			old = Profile{t.Seats[seat].Name, t.Seats[seat].Avatar}
		}
		profile, err := profile.over(old)
		if err != nil {
			return err
		}
		return t.NameGuest(player, seat, profile.Name, profile.Avatar)
	})
}

// Agree says whether the caller accepts hints and takebacks at a table.
func (r *Room) Agree(ctx context.Context, player, id string, agrees bool) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error { return t.Agree(player, agrees) })
}
