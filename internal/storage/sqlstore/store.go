// Package sqlstore keeps a room in SQLite or PostgreSQL.
//
// Both run the same statements on the same schema, and differ in how changes
// reach the disk. SQLite belongs to one process, whose one writer commits
// waiting changes together. Any number of nodes may share PostgreSQL, and each
// groups its changes likewise.
package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"parlor/internal/cluster"
	"parlor/internal/storage"
)

// Config says where a room is kept.
type Config struct {
	Dir string // holds the SQLite database, and is made if it is missing
	URL string // a postgres:// address, in place of Dir

	// Report, if set, is told of failures that no caller is waiting for.
	Report func(doing string, err error)
}

// Store is a [storage.Store] and a [storage.Oversight] in a database.
type Store struct {
	engine   engine
	reader   querier
	surveyor querier // see [survey]
	dir      string
	link     cluster.Link
	report   func(doing string, err error)
}

// engine is what differs between the databases.
type engine interface {
	// commit applies a change in a transaction.
	commit(ctx context.Context, c *script) error

	// bound returns the context in which one of the store's methods works.
	bound(ctx context.Context) (context.Context, context.CancelFunc)

	// snapshot copies the room, as of one moment, into a new SQLite file.
	snapshot(ctx context.Context, path string) error

	// beginLongRead must come before a read that may take seconds, and its result after.
	beginLongRead() (end func())

	// sizeQuery selects the size of the database, in bytes.
	sizeQuery() string

	ping(ctx context.Context) error
	close() error
	String() string
}

// querier runs statements: it is a pool, a connection or a transaction.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// Open opens a room's database, and creates or upgrades its schema. An error is
// one line for whoever runs the server, and never holds a password.
func Open(ctx context.Context, config Config) (*Store, error) {
	s, err := connectStore(ctx, config)
	if err == nil {
		if err := s.resumeDeleting(ctx); err != nil && s.report != nil {
			s.report("deleting a table", err)
		}
		if err := s.fillNameKeys(ctx); err != nil && s.report != nil {
			s.report("preparing names for search", err)
		}
	}
	return s, err
}

func connectStore(ctx context.Context, config Config) (*Store, error) {
	s := &Store{dir: config.Dir, report: config.Report}
	if config.URL == "" {
		lite, err := openSQLite(ctx, config.Dir)
		if err != nil {
			return nil, err
		}
		s.engine, s.reader, s.surveyor = lite, lite.reader, lite.surveyor
		return s, nil
	}
	pg, err := openPostgres(ctx, config.URL)
	if err != nil {
		return nil, err
	}
	pg.link = newLink(pg, config.Report)
	s.engine, s.reader, s.surveyor, s.link = pg, pg.db, replanned{pg.db}, pg.link
	return s, nil
}

// Commit implements [storage.Store].
func (s *Store) Commit(ctx context.Context, c *storage.Change) error {
	planned, err := plan(c)
	if err != nil {
		return err
	}
	if err := s.commit(ctx, planned); err != nil {
		return err
	}
	if err := s.finishDeleting(ctx, planned.dropped); err != nil && s.report != nil {
		s.report("deleting a table", err) // the change stands, and the next start finishes it
	}
	return nil
}

func (s *Store) commit(ctx context.Context, c *script) error {
	ctx, cancel := s.engine.bound(ctx)
	defer cancel()
	return s.engine.commit(ctx, c)
}

// Cluster returns the link to the other nodes, or nil if there can be none.
func (s *Store) Cluster() cluster.Link { return s.link }

// Ping returns nil if the database could take a change now. It answers within
// a few seconds.
func (s *Store) Ping(ctx context.Context) error {
	ctx, cancel := s.engine.bound(ctx)
	defer cancel()
	return s.engine.ping(ctx)
}

// Close finishes the changes under way and lets go of the database. Later calls
// of any method fail, except that Close may be called again.
func (s *Store) Close() error { return s.engine.close() }

// String says where the room is kept, without any password.
func (s *Store) String() string { return s.engine.String() }

// storable reports whether PostgreSQL could hold text. What it could not, it
// would not even look for.
func storable(text string) bool { return utf8.ValidString(text) && !strings.Contains(text, "\x00") }

// millis returns a time as the schema keeps it: the zero time is NULL.
func millis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

// timeOf undoes [millis].
func timeOf(ms sql.NullInt64) time.Time {
	if !ms.Valid {
		return time.Time{}
	}
	return time.UnixMilli(ms.Int64).UTC()
}

// orNull returns text as the schema keeps it where it is optional.
func orNull(text string) sql.NullString { return sql.NullString{String: text, Valid: text != ""} }

// bit returns a truth as the schema keeps it.
func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}

// collect returns what scan makes of each row of a query.
func collect[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) (all []T, err error) {
	rows, err := q.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	return all, rows.Err()
}

func scanText(rows *sql.Rows) (text string, err error) {
	err = rows.Scan(&text)
	return text, err
}
