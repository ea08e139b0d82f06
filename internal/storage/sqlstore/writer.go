package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"

	codes "modernc.org/sqlite/lib"

	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

var errClosed = refusal.Unavailable.New(text.New("room.shuttingDown"))

// writer owns the one connection that writes to SQLite. The changes that arrive
// during one commit form the group of the next, and share its sync. So a lone
// change never waits, and the busier the room, the less each change costs.
type writer struct {
	conn *sql.Conn
	q    *statements

	// Only run touches these.
	failing  bool // the last group failed
	unerased bool // the log may still hold what has been erased

	lastErasure time.Time // when emptying the log last waited for readers

	mu      sync.Mutex
	arrived sync.Cond // next or closed was set
	next    *group
	closed  bool
	stopped chan struct{}
}

// group is the changes of one transaction.
type group struct {
	changes []*script
	errs    []error // one for each change, once done is closed
	done    chan struct{}
}

func newWriter(conn *sql.Conn) *writer {
	w := &writer{conn: conn, q: &statements{on: conn}, stopped: make(chan struct{})}
	w.arrived.L = &w.mu
	go w.run()
	return w
}

func (w *writer) commit(_ context.Context, c *script) error {
	w.mu.Lock()
	if w.closed {
		w.mu.Unlock()
		return errClosed
	}
	if w.next == nil {
		w.next = &group{done: make(chan struct{})}
		w.arrived.Signal()
	}
	g, i := w.next, len(w.next.changes)
	g.changes = append(g.changes, c)
	w.mu.Unlock()

	<-g.done
	return g.errs[i]
}

// ping commits an empty change, which takes the lock but costs no sync.
func (w *writer) ping(ctx context.Context) error {
	return w.commit(ctx, &script{})
}

func (w *writer) run() {
	defer close(w.stopped)
	for g := w.take(); g != nil; g = w.take() {
		g.errs = make([]error, len(g.changes))
		err := w.write(context.Background(), g)
		if w.failing = err != nil; w.failing {
			// After some failures SQLite has rolled back already, and this fails too.
			_, _ = w.q.ExecContext(context.Background(), `ROLLBACK`)
			for i := range g.errs {
				g.errs[i] = explainToPlayer(err)
			}
		}
		w.unerased = w.unerased || slices.ContainsFunc(g.changes, func(c *script) bool { return c.erases })
		if w.unerased && !w.failing {
			w.unerased = !w.emptyLog()
		}
		close(g.done)
	}
}

// emptyLog moves the log into the database and cuts it to nothing, so that no old
// page of it holds a deleted name. It reports whether it could: a long read, such
// as a backup, keeps the log in use, and moves do not wait for that.
func (w *writer) emptyLog() bool {
	ctx := context.Background()
	_, _ = w.conn.ExecContext(ctx, `PRAGMA busy_timeout = `+checkpointPatience)
	defer w.conn.ExecContext(ctx, `PRAGMA busy_timeout = `+lockPatience) //nolint:errcheck // it only sets a number
	var busy, pages, moved int
	err := w.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(PASSIVE)`).Scan(&busy, &pages, &moved)
	if err != nil || (moved < pages && time.Since(w.lastErasure) < time.Second) {
		return false
	}
	w.lastErasure = time.Now()
	err = w.conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &moved)
	return err == nil && busy == 0
}

// take waits for the next group. It returns nil once there will be no more.
func (w *writer) take() *group {
	runtime.Gosched() // lets the changes that are about to arrive join this group
	w.mu.Lock()
	defer w.mu.Unlock()
	for w.next == nil && !w.closed {
		w.arrived.Wait()
	}
	g := w.next
	w.next = nil
	return g
}

// write commits a group, less the changes that conflict.
func (w *writer) write(ctx context.Context, g *group) error {
	s := &sequence{ctx: ctx, q: w.q}
	s.run(`BEGIN IMMEDIATE`)
	if w.failing {
		// Write something, so that not even an empty group passes on a full disk.
		s.run(`PRAGMA user_version = 0`)
	}
	for i, c := range g.changes {
		g.errs[i] = w.attempt(s, c)
	}
	s.run(`COMMIT`)
	return s.err
}

// attempt applies one change, or undoes it and returns [storage.ErrConflict]. Any
// other failure is the sequence's.
func (w *writer) attempt(s *sequence, c *script) error {
	if !c.atomic() {
		s.run(`SAVEPOINT change`)
		defer s.run(`RELEASE change`)
	}
	if s.err != nil {
		return nil
	}
	err := c.run(s.ctx, s.q)
	if !errors.Is(err, storage.ErrConflict) && sqliteCode(err) != codes.SQLITE_CONSTRAINT {
		s.err = err
		return nil
	}
	if !c.atomic() {
		s.run(`ROLLBACK TO change`)
	}
	return storage.ErrConflict
}

// sequence runs statements until one fails.
type sequence struct {
	ctx context.Context
	q   querier
	err error
}

func (s *sequence) run(query string) {
	if s.err == nil {
		_, s.err = s.q.ExecContext(s.ctx, query)
	}
}

// stop commits what is waiting, refuses what comes later and frees the connection.
func (w *writer) stop() error {
	w.mu.Lock()
	w.closed = true
	w.arrived.Signal()
	w.mu.Unlock()
	<-w.stopped
	return errors.Join(w.q.close(), w.conn.Close())
}
