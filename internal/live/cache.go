package live

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
)

// idleAfter is how long a table that nobody watches or uses stays in memory.
const idleAfter = time.Minute

var errNoTable = refusal.NotFound.New(text.New("room.noSuchTable"))

// cached is a table in memory.
type cached struct {
	id string

	// users counts requests, watchers and pending work, under the mutex of [Tables].
	// While it is zero nobody holds mu, so [Tables] may read the rest.
	users int

	// profiles is set with mu held.
	profiles atomic.Pointer[profiles]

	// mu guards the rest, and is held across a commit, so that nobody sees a
	// change before it is durable.
	mu       sync.Mutex
	lastUsed time.Time
	table    *table.Table // nil until loaded
	doubtful bool         // the store may be ahead of table
	watchers []*Watcher
	remote   map[string]roll // by node
	thinking *thought        // nil unless a bot's move is on its way
	timer    *time.Timer     // for the clock
}

// pin returns the table with the given id, which stays in memory until unpinned.
func (ts *Tables) pin(id string) *cached {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	l := ts.tables[id]
	if l == nil {
		l = &cached{id: id}
		ts.tables[id] = l
	}
	l.users++
	return l
}

func (ts *Tables) unpin(l *cached) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	// Dropping what never loaded keeps requests for made-up ids from filling memory.
	if l.users--; l.users == 0 && l.table == nil {
		delete(ts.tables, l.id)
	}
}

// liveIDs returns the ids of the tables in memory, having dropped the idle ones.
func (ts *Tables) liveIDs() []string {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	ids := make([]string, 0, len(ts.tables))
	for id, l := range ts.tables {
		if l.users == 0 && time.Since(l.lastUsed) > idleAfter {
			delete(ts.tables, id)
		} else {
			ids = append(ids, id)
		}
	}
	return ids
}

// locked runs do with a table locked. A panic in do, which can only be a game's,
// is an error that unloads this one table.
func (ts *Tables) locked(id string, do func(*cached) error) (err error) {
	l := ts.pin(id)
	defer ts.unpin(l)
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() {
		if v := recover(); v != nil {
			l.table, err = nil, fmt.Errorf("panic at a table: %v\n%s", v, debug.Stack())
		}
	}()
	return do(l)
}

// freshness says whether a table in memory will do, when other nodes may have changed it.
type freshness bool

const (
	latest   freshness = true  // read what they have stored
	inMemory freshness = false // for work that the store itself will check, or that cannot be outdated
)

// with runs do with a table locked and loaded.
func (ts *Tables) with(ctx context.Context, id string, want freshness, do func(*cached) error) error {
	return ts.locked(id, func(l *cached) error {
		l.lastUsed = time.Now()
		if l.table == nil || l.doubtful || (ts.Cluster != nil && want == latest) {
			if err := ts.load(ctx, l); err != nil {
				return err
			}
		}
		return do(l)
	})
}

// ifLive runs do with a table locked, if it is in memory. That does not count as
// use, so housekeeping keeps no idle table there.
func (ts *Tables) ifLive(id string, do func(*cached) error) error {
	return ts.locked(id, func(l *cached) error {
		if l.table == nil && len(l.watchers) > 0 {
			if err := ts.load(ts.ctx, l); err != nil {
				return err
			}
		}
		if l.table == nil {
			return nil
		}
		return do(l)
	})
}

// load brings l up to date with the store, and tells its watchers of any news.
func (ts *Tables) load(ctx context.Context, l *cached) error {
	var before table.Snapshot
	round := 0
	if l.table != nil {
		if before = l.table.Snapshot(); before.Current != nil {
			round = before.Round
		}
	}
	header, record, err := ts.Store.Table(ctx, l.id, round, before.Ply)
	if errors.Is(err, storage.ErrNotFound) {
		l.drop()
	}
	if err != nil {
		return storage.RefusalOr(err, errNoTable)
	}

	l.table = nil // if replay fails, start afresh next time
	t, err := table.Load(header, ts.Games)
	if err != nil {
		return err
	}
	t.Downtime = ts.Downtime
	if header.Round == round {
		t.Current = before.Current
		for _, e := range record.Entries {
			if err := t.Current.Append(e); err != nil {
				return err
			}
		}
	} else if record != nil {
		if t.Current, err = table.Replay(t.Rules, *record); err != nil {
			return refusal.Broken.Because(err, text.New("room.cannotReplay"))
		}
	}
	shown, err := ts.lookUpProfiles(ctx, l.known(), t)
	if err != nil {
		return err
	}
	l.table, l.doubtful = t, false
	l.profiles.Store(&shown)
	l.stopStaleThought()
	if t.ChangedSince(before) {
		l.broadcast()
	}
	return nil
}

// drop forgets a table that has been deleted.
func (l *cached) drop() {
	if l.table != nil {
		l.table = nil
		l.stopStaleThought()
		l.tell(Update{Type: UpdateGone})
	}
}
