package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/cluster"
	"parlor/internal/player"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// act applies a player's request to a table and returns the table as they then see it.
func (ts *Tables) act(ctx context.Context, caller, id string, op func(*table.Table) error) (view *View, err error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	err = ts.with(ctx, id, latest, func(l *cached) error {
		if err := ts.change(ctx, l, op); err != nil {
			return err
		}
		view = l.view(caller, everything)
		return nil
	})
	return view, err
}

// change runs op on a locked table and commits what it did. The clock goes first,
// so that a move made too late finds the time-out there before it.
func (ts *Tables) change(ctx context.Context, l *cached, op func(*table.Table) error) error {
	if l.table.Timed() {
		if err := ts.applyUntilStored(ctx, l, func(t *table.Table) error { return t.Tick(storage.Now(), ts.started) }); err != nil {
			return err
		}
	}
	return ts.applyUntilStored(ctx, l, op)
}

// nothing is the op of a change that only does what is pending.
func nothing(*table.Table) error { return nil }

// applyUntilStored applies op again whenever it loses a race with another node or table.
func (ts *Tables) applyUntilStored(ctx context.Context, l *cached, op func(*table.Table) error) error {
	return storage.RetryOnConflict(func() error {
		err := ts.apply(ctx, l, op)
		if errors.Is(err, storage.ErrConflict) {
			return cmp.Or(ts.load(ctx, l), err)
		}
		return err
	})
}

// apply runs op once. It leaves the table in memory as it was unless the commit succeeds.
func (ts *Tables) apply(ctx context.Context, l *cached, op func(*table.Table) error) error {
	t := l.table
	before, wasDue := t.Snapshot(), due(t)
	err := op(t)
	if !t.ChangedSince(before) && t.Reopened == nil {
		return err
	}
	if err == nil {
		err = ts.commit(ctx, l, before, wasDue)
	}
	if err != nil && t.Restore(before) != nil {
		l.table = nil
	}
	return err
}

// commit finishes what has happened since before, stores it and announces it.
func (ts *Tables) commit(ctx context.Context, l *cached, before table.Snapshot, wasDue time.Time) error {
	t := l.table
	c := &storage.Change{Table: t.ID}
	err := ts.release(ctx, c, before, t.TakeReopened())
	if err == nil {
		err = ts.addEntries(ctx, c, before)
	}
	shown := l.known()
	if err == nil && t.Version != before.Version {
		shown, err = ts.admit(ctx, c, shown, t, before)
		if err == nil {
			err = ts.addHeader(ctx, c, t, before)
		}
	}
	if err != nil {
		return err
	}
	if isDue := due(t); !isDue.Equal(wasDue) {
		c.Due = &isDue
	}

	// A caller who hangs up must not leave us unsure of what was stored.
	if err := ts.Store.Commit(context.WithoutCancel(ctx), c); err != nil {
		l.doubtful = !errors.Is(err, storage.ErrConflict)
		return storage.Refusal(err)
	}
	l.profiles.Store(&shown)
	ts.tellTournament(t, before)
	if t.Host == "" {
		l.drop()
	} else {
		l.broadcast()
		ts.schedule(l)
	}
	changed := cluster.Signal{Kind: cluster.Changed, Table: t.ID, Version: t.Version, Ply: t.Ply()}
	if c.Header == nil && len(c.Entries) == 1 {
		changed.Entry = &c.Entries[0]
	}
	ts.signal(changed)
	return nil
}

// addEntries puts in c what has been added to the round that was in play, and all
// that follows if the round has ended.
func (ts *Tables) addEntries(ctx context.Context, c *storage.Change, before table.Snapshot) error {
	round := before.Current
	if round == nil || round.Ply() == before.Ply {
		return nil
	}
	now := storage.Now()
	round.Date(before.Ply, now)
	c.Round, c.Ply, c.Entries, c.Result = round.Round, before.Ply, slices.Clip(round.Entries[before.Ply:]), round.Result
	if !round.Over() {
		return nil
	}
	c.Results = round.Results(c.Table, now)
	if holders, renamed := round.NamedAs(before.Seats); renamed {
		record := recordOf(round)
		record.Holders = holders
		c.Renamed = append(c.Renamed, storage.Renamed{Table: c.Table, Record: record})
	}
	return ts.settle(ctx, c, before.Rules, round)
}

// recordOf returns a round's record as it is now. Later entries do not show in it.
func recordOf(round *table.Round) *table.Record {
	record := round.Record
	record.Entries = slices.Clip(record.Entries)
	return &record
}

// due returns when a table next needs a node to act, or the zero time. A bot is
// due since long ago, so that a run of bot moves need not store it each time, and
// no clock that is set back can put it off.
func due(t *table.Table) time.Time {
	if t.BotToMove() != "" || t.Reopened != nil {
		return time.UnixMilli(1)
	}
	return t.NextTick()
}
