package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// The files in a data folder, besides the two that SQLite keeps while it runs.
const (
	DatabaseFile = "parlor.db"
	lockFile     = "parlor.lock"
)

// Settings of connections. A change waits for a lock for at most twice the
// busy_timeout: once behind the group before it, and once in its own.
const (
	lockPatience       = "1500" // milliseconds
	checkpointPatience = "200"

	readOnly  = "mode=ro&_pragma=busy_timeout(" + lockPatience + ")"
	reading   = "_pragma=busy_timeout(" + lockPatience + ")&_pragma=query_only(1)&_pragma=cache_size(-1024)"
	readWrite = "_pragma=busy_timeout(" + lockPatience + ")&_pragma=foreign_keys(1)&_pragma=temp_store(MEMORY)&_pragma=cache_size(-4096)" +
		"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)" +
		"&_pragma=fullfsync(1)" + // without which macOS leaves a commit in the drive's cache
		"&_pragma=secure_delete(1)" + // so that a deleted player is gone from the file too
		"&_pragma=wal_autocheckpoint(4096)&_pragma=journal_size_limit(33554432)" // a checkpoint holds up every move, so make them rare
)

var errInUse = errors.New("another Parlor is using the data folder")

// sqliteEngine is a SQLite database that this process alone writes.
type sqliteEngine struct {
	*writer
	reader   *statements
	surveyor *sql.DB
	path     string
	lock     *flock.Flock
	pools    []*sql.DB

	closeOnce sync.Once
	closeErr  error
}

func openSQLite(ctx context.Context, dir string) (*sqliteEngine, error) {
	e := &sqliteEngine{path: filepath.Join(dir, DatabaseFile), lock: flock.New(filepath.Join(dir, lockFile))}
	if err := e.claim(dir); err != nil {
		return nil, errors.Join(err, e.close())
	}
	if err := e.open(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", e.path, explainToOwner(err)), e.close())
	}
	return e, nil
}

// claim makes sure that the folder can be written, and keeps other servers out
// of it: each would serve tables from its own memory, blind to the other's moves.
func (e *sqliteEngine) claim(dir string) error {
	unwritable := func(err error) error {
		return fmt.Errorf("cannot write to the data folder %s: %w; choose another with --data", dir, withoutPath(err))
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return unwritable(err)
	}
	if mine, err := e.lock.TryLock(); err != nil {
		return unwritable(err)
	} else if !mine {
		return fmt.Errorf("%w %s; stop it, or choose another folder with --data", errInUse, dir)
	}
	// SQLite would make the file readable by all, and would quietly open one
	// that it cannot write as read-only.
	file, err := os.OpenFile(e.path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return fmt.Errorf("cannot write to %s: %w", e.path, withoutPath(err))
	}
	defer file.Close()
	return errors.Join(setAsideStaleLog(file, e.path), removeSnapshots(dir))
}

func (e *sqliteEngine) open(ctx context.Context) error {
	// This is as durable as fsync, and skips the file's times. Where the system
	// lacks it, the error only says so.
	_, _ = sqlite.Fdatasync(true)

	// Even to open a database for writing may change it, so look first.
	if err := inspect(ctx, e.path); errors.As(err, new(newerError)) {
		return err
	}
	for _, settings := range []string{readWrite, reading, reading + "&_pragma=temp_store(MEMORY)"} {
		pool, err := connect(e.path, settings)
		if err != nil {
			return err
		}
		e.pools = append(e.pools, pool)
	}
	writes, reads := e.pools[0], e.pools[1]
	if err := migrate(ctx, writes, goose.DialectSQLite3, "sqlite"); err != nil {
		return err
	}
	conn, err := writes.Conn(ctx)
	if err != nil {
		return err
	}
	readers := min(runtime.NumCPU(), 8)
	reads.SetMaxOpenConns(readers)
	reads.SetMaxIdleConns(readers)
	e.writer, e.reader, e.surveyor = newWriter(conn), &statements{on: reads}, e.pools[2]
	e.surveyor.SetMaxOpenConns(1)
	return nil
}

// inspect returns nil if the file at path is a room that this version can read.
func inspect(ctx context.Context, path string) error {
	db, err := connect(path, readOnly)
	if err != nil {
		return err
	}
	m, err := migrator(db, goose.DialectSQLite3, "sqlite")
	if err == nil {
		err = refuseNewer(ctx, db, m)
	}
	return errors.Join(err, db.Close())
}

// connect returns a pool of connections to the file at path, whatever its name.
func connect(path, settings string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// On Windows a path starts with its drive, but a URI's starts with a slash.
	uri := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: settings}
	return sql.Open("sqlite", uri.String())
}

// bound ignores cancellation. No statement runs long, and watching a context
// costs more than most of them.
func (e *sqliteEngine) bound(context.Context) (context.Context, context.CancelFunc) {
	return context.Background(), func() {}
}

func (e *sqliteEngine) close() error {
	e.closeOnce.Do(func() {
		if e.writer != nil {
			e.closeErr = e.stop()
		}
		for _, pool := range e.pools {
			e.closeErr = errors.Join(e.closeErr, pool.Close())
		}
		e.closeErr = errors.Join(e.closeErr, e.lock.Close())
	})
	return e.closeErr
}

func (e *sqliteEngine) sizeQuery() string {
	return `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
}

func (e *sqliteEngine) String() string { return e.path }

// sqliteCode returns the primary result code of an error from SQLite, or else 0.
func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff
	}
	return 0
}

// explainToPlayer turns the failures that whoever runs the server can mend into refusals.
func explainToPlayer(err error) error {
	switch sqliteCode(err) {
	case codes.SQLITE_FULL:
		return refusal.Unavailable.Because(err, text.New("room.diskFull"))
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return refusal.Unavailable.Because(err, text.New("room.storageLocked"))
	case codes.SQLITE_IOERR, codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN:
		return refusal.Unavailable.Because(err, text.New("room.cannotWrite"))
	}
	return err
}

// explainToOwner words a failure for whoever has run a command.
func explainToOwner(err error) error {
	switch sqliteCode(err) {
	case codes.SQLITE_NOTADB, codes.SQLITE_CORRUPT:
		err = errors.New("it is damaged, or is not a database; restore a backup, or move it away to start afresh")
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		err = errors.New("another program has locked it")
	case codes.SQLITE_FULL:
		err = errors.New("the disk is full")
	case codes.SQLITE_IOERR:
		err = fmt.Errorf("the disk is full or failing: %w", err)
	}
	return err
}

// withoutPath returns the cause of a failure on a file, for a message that names the file itself.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
