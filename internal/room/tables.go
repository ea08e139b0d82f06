package room

import (
	"context"
	"errors"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// listedTables is how many of a player's tables [Room.Tables] returns.
const listedTables = 100

// Arrangement says what a table plays, and with whom.
type Arrangement struct {
	Game    string       `json:"game"`
	Seats   []string     `json:"seats" doc:"Each is me, open or bot:NAME. When a table is rearranged, seat:N keeps the player who has seat N."`
	Options game.Options `json:"options,omitempty"`
}

// NewTable opens a table with the caller as its host, and deals if no seat is open.
func (r *Room) NewTable(ctx context.Context, player string, a Arrangement) (*View, error) {
	return r.open(ctx, player, func(id string) (*table.Table, error) {
		g, err := r.game(a.Game, refusal.Invalid)
		if err != nil {
			return nil, err
		}
		return table.New(id, player, g, a.Options, a.Seats)
	})
}

// open stores the table that build makes.
func (r *Room) open(ctx context.Context, player string, build func(id string) (*table.Table, error)) (*View, error) {
	if player == "" {
		return nil, errNoPlayer
	}
	if err := r.checkTables(ctx, player); err != nil {
		return nil, err
	}
	for range maxRaces {
		if view, err := r.tryOpen(ctx, player, build); !errors.Is(err, ErrConflict) {
			return view, err
		}
	}
	return nil, errBusy
}

// checkTables refuses a player who may not have one more table.
func (r *Room) checkTables(ctx context.Context, player string) error {
	if r.Unlimited {
		return nil
	}
	ids, err := r.Store.TablesOf(ctx, player, MaxTables)
	if len(ids) == MaxTables {
		return refusal.TooMany.New(text.Untranslated("you have %d tables, which is the limit; play on at one of them, or leave some", MaxTables))
	}
	return stored(err)
}

func (r *Room) tryOpen(ctx context.Context, player string, build func(id string) (*table.Table, error)) (view *View, err error) {
	err = r.locked(newID(), func(l *live) error {
		l.lastUsed = time.Now()
		if l.table, err = build(l.id); err == nil {
			err = r.commit(ctx, l, table.Mark{}, time.Time{})
		}
		if err != nil {
			l.table = nil
		}
		view = l.view(player, everything)
		return err
	})
	return view, err
}

// Table returns a table as the caller may see it. It never takes a seat.
func (r *Room) Table(ctx context.Context, player, id string) (*View, error) {
	return r.look(ctx, player, id, everything)
}

func (r *Room) look(ctx context.Context, player, id string, since int) (view *View, err error) {
	err = r.with(ctx, id, latest, func(l *live) error {
		if err := r.catchUpClock(ctx, l); err != nil {
			return err
		}
		view = l.view(player, since)
		return nil
	})
	return view, err
}

// catchUpClock keeps a view from showing downtime as time lost. A table can still
// be looked at while the store cannot be written, so a failure is only reported,
// unless it leaves no table to look at.
func (r *Room) catchUpClock(ctx context.Context, l *live) error {
	if l.table.Clock == nil {
		return nil
	}
	err := r.change(ctx, l, nothing)
	if l.table == nil {
		return err
	}
	r.report("keeping a clock", err)
	return nil
}

// Tables returns the caller's latest tables, without their events.
func (r *Room) Tables(ctx context.Context, player string) ([]*View, error) {
	if player == "" {
		return nil, errNoPlayer
	}
	ids, err := r.Store.TablesOf(ctx, player, listedTables)
	if err != nil {
		return nil, stored(err)
	}
	views := []*View{}
	for _, id := range ids {
		switch view, err := r.look(ctx, player, id, noEvents); {
		case err == nil:
			views = append(views, view)
		case refusal.Of(err).Kind == refusal.Unavailable:
			return nil, err
		default: // one broken table must not hide the others
			r.report("listing a table", unlessGone(err))
		}
	}
	return views, nil
}

// FindCode returns the id of the table that has a short code. The caller must
// limit attempts, since codes are few enough to guess.
func (r *Room) FindCode(ctx context.Context, code string) (string, error) {
	id, err := "", ErrNotFound
	if code = tidyCode(code); len(code) == codeLength {
		id, err = r.Store.TableByCode(ctx, code)
	}
	return id, found(err, "no table with an open seat has that code; check it with the host")
}

// Arrange lets the host change a table's game, options or seats, for a new round.
func (r *Room) Arrange(ctx context.Context, player, id string, a Arrangement) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error {
		g, err := r.game(a.Game, refusal.Invalid)
		if err != nil {
			return err
		}
		return t.Arrange(player, g, a.Options, a.Seats)
	})
}
