package room

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// idleAfter is how long a table that nobody watches or uses stays in memory.
const idleAfter = time.Minute

const noSuchTable = "there is no table at this address; check the link"

// live is a table in memory.
type live struct {
	id string

	// users counts requests, watchers and pending work, under the room's mutex.
	// While it is zero nobody holds mu, so the room may read the rest.
	users int

	// mu guards the rest, and is held across a commit, so that nobody sees a
	// change before it is durable.
	mu       sync.Mutex
	lastUsed time.Time
	table    *table.Table      // nil until loaded
	doubtful bool              // the store may be ahead of table
	players  map[string]Player // who is in the header
	watchers []*Watcher
	remote   map[string]roll // by node
	thinking bool            // a bot's move is on its way
	timer    *time.Timer     // for the clock
}

// acquire returns the live table with the given id, which stays in memory until released.
func (r *Room) acquire(id string) *live {
	r.mu.Lock()
	defer r.mu.Unlock()
	l := r.tables[id]
	if l == nil {
		l = &live{id: id}
		r.tables[id] = l
	}
	l.users++
	return l
}

func (r *Room) release(l *live) {
	r.mu.Lock()
	defer r.mu.Unlock()
	// Dropping what never loaded keeps requests for made-up ids from filling memory.
	if l.users--; l.users == 0 && l.table == nil {
		delete(r.tables, l.id)
	}
}

// liveIDs returns the ids of the tables in memory, having dropped the idle ones.
func (r *Room) liveIDs() []string {
	r.mu.Lock()
	defer r.mu.Unlock()
	ids := make([]string, 0, len(r.tables))
	for id, l := range r.tables {
		if l.users == 0 && time.Since(l.lastUsed) > idleAfter {
			delete(r.tables, id)
		} else {
			ids = append(ids, id)
		}
	}
	return ids
}

// locked runs do with a table locked. A panic in do, which can only be a game's,
// is an error that unloads this one table.
func (r *Room) locked(id string, do func(*live) error) (err error) {
	l := r.acquire(id)
	defer r.release(l)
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
func (r *Room) with(ctx context.Context, id string, want freshness, do func(*live) error) error {
	return r.locked(id, func(l *live) error {
		l.lastUsed = time.Now()
		if l.table == nil || l.doubtful || (r.Cluster != nil && want == latest) {
			if err := r.load(ctx, l); err != nil {
				return err
			}
		}
		return do(l)
	})
}

// ifLive runs do with a table locked, if it is in memory. That does not count as
// use, so housekeeping keeps no idle table there.
func (r *Room) ifLive(id string, do func(*live) error) error {
	return r.locked(id, func(l *live) error {
		if l.table == nil && len(l.watchers) > 0 {
			if err := r.load(r.ctx, l); err != nil {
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
func (r *Room) load(ctx context.Context, l *live) error {
	var before table.Mark
	round := 0
	if l.table != nil {
		if before = l.table.Mark(); before.Current != nil {
			round = before.Round
		}
	}
	header, record, err := r.Store.Table(ctx, l.id, round, before.Ply)
	if errors.Is(err, ErrNotFound) {
		l.drop()
	}
	if err != nil {
		return found(err, noSuchTable)
	}
	players, err := r.meet(ctx, l.players, &header)
	if err != nil {
		return err
	}

	l.table = nil // if replay fails, start afresh next time
	t := &table.Table{Header: header}
	if t.Rules, err = r.Games.Find(header.Game); err != nil {
		return err
	}
	if header.Round == round {
		t.Current = before.Current
		for _, e := range record.Entries {
			if err := t.Current.Append(e); err != nil {
				return err
			}
		}
	} else if record != nil {
		if t.Current, err = table.Replay(t.Rules, *record); err != nil {
			return refusal.Broken.Because(err, text.Untranslated("this round cannot be replayed from its record"))
		}
	}
	l.table, l.players, l.doubtful = t, players, false
	if t.ChangedSince(before) {
		l.broadcast()
	}
	return nil
}

// meet returns the players in header, and looks up those that known lacks. It
// keeps no others, since a new name reaches only the tables that its player is at.
func (r *Room) meet(ctx context.Context, known map[string]Player, header *table.Header) (_ map[string]Player, err error) {
	ids := header.Players()
	stranger := func(id string) bool { _, ok := known[id]; return !ok }
	if len(ids) == len(known) && !slices.ContainsFunc(ids, stranger) {
		return known, nil
	}
	players := make(map[string]Player, len(ids))
	for _, id := range ids {
		if !stranger(id) {
			players[id] = known[id]
		} else if players[id], err = r.nameOf(ctx, id); err != nil {
			return nil, err
		}
	}
	return players, nil
}

// drop forgets a table that has been deleted.
func (l *live) drop() {
	if l.table != nil {
		l.table = nil
		l.tell(Update{Type: UpdateGone})
	}
}
