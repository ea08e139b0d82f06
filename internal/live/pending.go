package live

import (
	"slices"
	"time"

	"parlor/internal/cluster"
	"parlor/internal/refusal"
	"parlor/internal/storage"
)

// The node that commits a change acts on what it leaves pending. Every node also
// sweeps the store for what is overdue, so a restart or a dead node strands nothing.
const (
	sweepEvery = time.Second
	sweepLimit = 10_000
	evictEvery = idleAfter / 4
)

// schedule starts whatever a locked table is waiting for.
func (ts *Tables) schedule(l *cached) {
	t := l.table
	l.stopStaleThought()
	if t.BotToMove() != "" && l.thinking == nil {
		ts.startThought(l)
	}
	if l.timer != nil {
		l.timer.Stop()
		l.timer = nil
	}
	if next := t.NextTick(); !next.IsZero() {
		l.timer = time.AfterFunc(time.Until(next), func() {
			ts.Tasks.Go(func() { ts.Tasks.Report("keeping a clock", ts.resume(l.id)) })
		})
	}
}

// resume looks at a table's clock, and starts whatever it is waiting for.
func (ts *Tables) resume(id string) error {
	return unlessGone(ts.with(ts.ctx, id, latest, func(l *cached) error {
		err := ts.change(ts.ctx, l, nothing)
		if err == nil {
			ts.schedule(l)
		}
		return err
	}))
}

func unlessGone(err error) error {
	if err != nil && refusal.Of(err).Kind == refusal.NotFound {
		return nil
	}
	return err
}

// sweep starts the work that goes on until the room closes.
func (ts *Tables) sweep() {
	ts.Tasks.Every(evictEvery, func() { ts.liveIDs() })

	// A table counts as stranded when two sweeps running find it overdue, and no
	// node says that it is thinking there. Without that word, a long queue on one
	// node would have every node think about each turn in it.
	seen := ts.resumeOverdue(storage.Now().AddDate(100, 0, 0), nil)
	ts.Tasks.Every(sweepEvery, func() { seen = ts.resumeOverdue(storage.Now(), seen) })
}

// resumeOverdue returns the unattended tables that were due by the given time,
// having resumed those among seen. If seen is nil it resumes them all.
func (ts *Tables) resumeOverdue(by time.Time, seen map[string]bool) map[string]bool {
	ids, err := ts.Store.Overdue(ts.ctx, by, sweepLimit)
	ts.Tasks.Report("looking for pending turns", err)
	overdue := make(map[string]bool, len(ids))
	for _, id := range ts.unattended(ids) {
		overdue[id] = true
		if seen == nil || seen[id] {
			ts.Tasks.Report("resuming a table", ts.resume(id))
		}
	}
	return overdue
}

// unattended returns those of ids at which no node is thinking, and tells the
// other nodes where this one is.
func (ts *Tables) unattended(ids []string) []string {
	ts.mu.Lock()
	attended := ts.attended
	ts.attended = map[string]bool{}
	ts.mu.Unlock()
	return slices.DeleteFunc(ids, func(id string) bool {
		ts.Tasks.Report("looking for pending turns", ts.locked(id, func(l *cached) error {
			if l.thinking != nil {
				attended[id] = true
				ts.signal(cluster.Signal{Kind: cluster.Thinking, Table: id})
			}
			return nil
		}))
		return attended[id]
	})
}
