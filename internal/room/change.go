package room

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// maxRaces bounds how often a change is tried after losing a race.
const maxRaces = 8

var errBusy = refusal.Unavailable.New(text.Untranslated("too much is changing at once; try again"))

// act applies a player's request to a table and returns the table as they then see it.
func (r *Room) act(ctx context.Context, player, id string, op func(*table.Table) error) (view *View, err error) {
	if player == "" {
		return nil, errNoPlayer
	}
	err = r.with(ctx, id, latest, func(l *live) error {
		if err := r.change(ctx, l, op); err != nil {
			return err
		}
		view = l.view(player, everything)
		return nil
	})
	return view, err
}

// change runs op on a locked table and commits what it did. The clock goes first,
// so that a move made too late finds the time-out there before it.
func (r *Room) change(ctx context.Context, l *live, op func(*table.Table) error) error {
	if l.table.Clock != nil {
		if err := r.insist(ctx, l, func(t *table.Table) error { return t.Tick(now(), r.started) }); err != nil {
			return err
		}
	}
	return r.insist(ctx, l, op)
}

// nothing is the op of a change that only brings the clock up to date.
func nothing(*table.Table) error { return nil }

// insist applies op until it does not lose a race with another node or table.
func (r *Room) insist(ctx context.Context, l *live, op func(*table.Table) error) error {
	for range maxRaces {
		err := r.apply(ctx, l, op)
		if !errors.Is(err, ErrConflict) {
			return err
		}
		if err := r.load(ctx, l); err != nil {
			return err
		}
	}
	return errBusy
}

// apply runs op once. It leaves the table in memory as it was unless the commit succeeds.
func (r *Room) apply(ctx context.Context, l *live, op func(*table.Table) error) error {
	t := l.table
	before, wasDue := t.Mark(), due(t)
	err := op(t)
	if !t.ChangedSince(before) {
		return err
	}
	if err == nil {
		err = r.commit(ctx, l, before, wasDue)
	}
	if err != nil && t.Return(before) != nil {
		l.table = nil
	}
	return err
}

// commit finishes what has happened since before, stores it and announces it.
func (r *Room) commit(ctx context.Context, l *live, before table.Mark, wasDue time.Time) error {
	t := l.table
	c := &Change{Table: t.ID}
	if old := before.Current; old != nil && old.Ply() > before.Ply {
		c.Round, c.Ply, c.Entries, c.Result = old.Round, before.Ply, old.Entries[before.Ply:old.Ply():old.Ply()], old.Result
		if old.Over() {
			if err := r.settle(ctx, c, before.Rules, old); err != nil {
				return err
			}
		}
	}
	players := l.players
	if t.Version != before.Version {
		err := r.changeHeader(ctx, c, t, before)
		if err == nil {
			players, err = r.meet(ctx, players, &t.Header)
		}
		if err != nil {
			return err
		}
	}
	if isDue := due(t); !isDue.Equal(wasDue) {
		c.Due = &isDue
	}

	// A caller who hangs up must not leave us unsure of what was stored.
	if err := r.Store.Commit(context.WithoutCancel(ctx), c); err != nil {
		if errors.Is(err, ErrConflict) {
			return err
		}
		l.doubtful = true
		return stored(err)
	}
	l.players = players
	if c.DropTable {
		l.drop()
	} else {
		l.broadcast()
		r.schedule(l)
	}
	r.signal(Signal{Kind: SignalChanged, Table: t.ID, Version: t.Version, Ply: t.Ply()})
	return nil
}

// changeHeader deals a round if one is due, and puts the header in c.
func (r *Room) changeHeader(ctx context.Context, c *Change, t *table.Table, before table.Mark) error {
	if t.Dealable() && t.Host != "" {
		record, err := t.NextRecord(game.NewSeed(), now())
		if err == nil {
			err = r.enter(ctx, c, t.Rules, &record)
		}
		if err == nil {
			err = t.Deal(record, now())
		}
		if err != nil {
			return err
		}
	}
	if t.Current != nil && t.Current != before.Current {
		c.Deal = snapshot(t.Current)
	}
	switch open := t.OpenSeat() >= 0; {
	case open && t.Code == "":
		t.SetCode(newCode())
	case !open && t.Code != "":
		t.SetCode("")
	}
	t.Updated = now()
	c.Header, c.Was, c.DropTable = new(t.Header), before.Version, t.Host == ""
	return nil
}

// snapshot returns a round's record as it is now. Later entries do not show in it.
func snapshot(round *table.Round) *table.Record {
	record := round.Record
	record.Entries = record.Entries[:round.Ply():round.Ply()]
	return &record
}

// due returns when a table next needs the room to act, or the zero time. A bot is
// due from the deal on, so that a run of bot moves need not store it each time.
func due(t *table.Table) time.Time {
	if t.BotToMove() != "" {
		return cmp.Or(t.Current.Dealt, t.Updated)
	}
	return t.NextTick()
}
