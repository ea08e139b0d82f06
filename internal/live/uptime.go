package live

import (
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// While any clock runs, each node stores how long it has been up. A node whose
// heartbeat has failed or stalled for longer than missedFor counts as having been down.
const (
	beatEvery = 2 * time.Second
	missedFor = 3 * beatEvery

	// uptimeKept is well over the longest clock.
	uptimeKept = 90 * 24 * time.Hour
)

// uptime is what a node knows of when the room was running.
type uptime struct {
	first  sync.Once
	wanted atomic.Bool // something other than a table is keeping time

	beating sync.Mutex
	run     atomic.Pointer[run]
}

// run is a stretch in which this node was up. It is replaced, never changed.
type run struct {
	table.Span
	id     string
	before table.Downtime
}

// Downtime returns when no node was running.
func (ts *Tables) Downtime() table.Downtime {
	ts.up.first.Do(ts.beat)
	r, now := ts.up.run.Load(), storage.Now()
	switch {
	case r == nil:
		return table.Downtime{{Until: now}}
	case now.Sub(r.Until) > missedFor:
		return append(slices.Clip(r.before), table.Span{From: r.Until, Until: now})
	}
	return r.before
}

// KeepTime has the next heartbeat stored even if no table has a clock. It is for
// a caller that counts time by [Tables.Downtime].
func (ts *Tables) KeepTime() { ts.up.wanted.Store(true) }

func (ts *Tables) beat() { ts.Tasks.Report("storing a heartbeat", ts.extendRun()) }

func (ts *Tables) extendRun() error {
	ts.up.beating.Lock()
	defer ts.up.beating.Unlock()
	now := storage.Now()
	var next run
	if r := ts.up.run.Load(); r != nil && now.Sub(r.Until).Abs() <= missedFor {
		next = *r
	} else {
		others, err := ts.Store.Uptimes(ts.ctx)
		if err != nil {
			return err
		}
		next = run{Span: table.Span{From: now}, id: secret.NewID(), before: gaps(others, now)}
	}
	next.Until = now

	// An idle room writes nothing.
	due, err := ts.Store.Overdue(ts.ctx, now.Add(uptimeKept), 1)
	if ts.up.wanted.Swap(false) || len(due) > 0 {
		err = ts.Store.SetUptime(ts.ctx, next.id, next.Span, now.Add(-uptimeKept))
	}
	if err == nil {
		ts.up.run.Store(&next)
	}
	return err
}

// gaps returns the time before now that none of runs covers.
func gaps(runs []table.Span, now time.Time) (down table.Downtime) {
	slices.SortFunc(runs, func(a, b table.Span) int { return a.From.Compare(b.From) })
	var covered time.Time
	for _, r := range append(runs, table.Span{From: now}) {
		if r.From.After(covered) && !r.From.After(now) {
			down = append(down, table.Span{From: covered, Until: r.From})
		}
		if r.Until.After(covered) {
			covered = r.Until
		}
	}
	return down
}
