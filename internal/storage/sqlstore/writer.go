package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	codes "modernc.org/sqlite/lib"

	"parlor/internal/storage"
)

// writer owns the one connection that writes to SQLite.
type writer struct {
	conn   *sql.Conn
	q      *statements
	groups *groups

	longReads atomic.Int32 // under way in this process

	// Only writeGroup touches these.
	failing  bool // the last group failed
	unerased bool // the log may still hold what has been erased

	lastErasure time.Time // when emptying the log last waited for readers
}

func newWriter(conn *sql.Conn) *writer {
	w := &writer{conn: conn, q: &statements{on: conn}}
	w.groups = startGroups(w.writeGroup)
	return w
}

func (w *writer) commit(_ context.Context, c *script) error { return w.groups.add(c) }

// ping commits an empty change, which takes the lock but costs no sync.
func (w *writer) ping(ctx context.Context) error {
	return w.commit(ctx, &script{})
}

func (w *writer) writeGroup(g *group) {
	err := w.write(context.Background(), g)
	if w.failing = err != nil; w.failing {
		// After some failures SQLite has rolled back already, and this fails too.
		_, _ = w.q.ExecContext(context.Background(), `ROLLBACK`)
		g.fail(explainToPlayer(err))
	}
	w.unerased = w.unerased || slices.ContainsFunc(g.changes, func(c *script) bool { return c.erases })
	if w.unerased && !w.failing && w.longReads.Load() == 0 {
		w.unerased = !w.emptyLog()
	}
}

// beginLongRead puts off emptying the log, which would hold up moves to wait for that read.
func (w *writer) beginLongRead() (end func()) {
	w.longReads.Add(1)
	return func() { w.longReads.Add(-1) }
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
	w.groups.stop()
	return errors.Join(w.q.close(), w.conn.Close())
}
