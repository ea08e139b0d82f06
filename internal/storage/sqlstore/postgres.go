package sqlstore

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

const (
	// patience is how long PostgreSQL may take before it counts as unreachable.
	patience = 4 * time.Second

	// connections is the size of a node's pool. It holds one more, to listen on.
	connections = 16

	// migrationLock is the advisory lock under which a node migrates: "parlor" in ASCII.
	migrationLock = 0x7061726c6f72
)

// postgresEngine is a PostgreSQL database, which other nodes may share.
type postgresEngine struct {
	config *pgx.ConnConfig
	db     *sql.DB
	groups *groups
	link   *link // nil unless the database is being served
}

func openPostgres(ctx context.Context, address string) (*postgresEngine, error) {
	config, err := pgx.ParseConfig(address)
	if scheme, _, _ := strings.Cut(address, "://"); err != nil || (scheme != "postgres" && scheme != "postgresql") {
		// The parser's own message may quote a mistyped password.
		return nil, errors.New("the database's address must look like postgres://USER:PASSWORD@HOST:5432/NAME, " +
			"with any punctuation in the password percent-encoded")
	}
	config.ConnectTimeout = connectTimeout(config)
	if config.RuntimeParams["application_name"] == "" {
		config.RuntimeParams["application_name"] = "parlor"
	}
	e := &postgresEngine{config: config, db: stdlib.OpenDB(*config, stdlib.OptionAfterConnect(setUpSession))}
	e.groups = startGroups(e.writeGroup)
	e.db.SetMaxOpenConns(connections)
	e.db.SetMaxIdleConns(connections)
	if err := e.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %v: %w", e, firstCause(err)), e.close())
	}
	return e, nil
}

// connectTimeout returns how long to wait for each host. With several, it must
// leave time to try them all and then to work, within one request's patience.
func connectTimeout(config *pgx.ConnConfig) time.Duration {
	hosts := map[string]bool{fmt.Sprint(config.Host, ":", config.Port): true}
	for _, other := range config.Fallbacks {
		hosts[fmt.Sprint(other.Host, ":", other.Port)] = true
	}
	timeout := cmp.Or(config.ConnectTimeout, patience)
	if len(hosts) > 1 {
		return min(timeout, patience/time.Duration(len(hosts)+1))
	}
	return timeout
}

// setUpSession keeps a node that freezes, or is cut off, in the middle of a
// change from holding that table's rows against the others. It also turns off
// compiling, which takes seconds for a survey that runs in a fraction of one.
func setUpSession(ctx context.Context, conn *pgx.Conn) error {
	_, err := conn.Exec(ctx, fmt.Sprintf(`SET idle_in_transaction_session_timeout = %d; SET jit = off`, patience.Milliseconds()))
	return err
}

// replanned is a pool that plans each query for its own arguments. After five runs of a
// prepared one PostgreSQL may settle on one plan, which makes a search ten times as slow.
type replanned struct{ *sql.DB }

func (db replanned) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	return db.DB.QueryContext(ctx, query, append([]any{pgx.QueryExecModeDescribeExec}, args...)...)
}

// migrate waits for any other node that is migrating. The lock is taken here,
// since goose's own does not cover the making of its table of versions.
func (e *postgresEngine) migrate(ctx context.Context) error {
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer hangUp(conn) // which frees the lock
	if _, err := conn.Exec(ctx, `SELECT pg_advisory_lock($1)`, int64(migrationLock)); err != nil {
		return err
	}
	return migrate(ctx, e.db, goose.DialectPostgres, "postgres")
}

// hangUp closes a connection whose work has succeeded or failed already.
func hangUp(conn *pgx.Conn) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_ = conn.Close(ctx)
}

func (e *postgresEngine) commit(ctx context.Context, c *script) error {
	err := e.groups.add(c)
	if errors.Is(err, errAlone) {
		err = transact(ctx, e.db, func(tx *sql.Tx) error { return c.run(ctx, tx) })
	}
	failure, answered := errors.AsType[*pgconn.PgError](err)
	switch {
	case err == nil, errors.Is(err, storage.ErrConflict), errors.Is(err, errClosed):
	case !answered:
		// Only the answer may have been lost.
		return refusal.Unavailable.Because(err, text.New("room.storageUnsure"))
	case strings.HasPrefix(failure.Code, "23"), failure.Code == "40001", failure.Code == "40P01": // a constraint, a race, a deadlock
		return storage.ErrConflict
	case failure.Code == "53100":
		return refusal.Unavailable.Because(err, text.New("room.diskFull"))
	}
	return err
}

// transact commits what do does, unless it fails.
func transact(ctx context.Context, db *sql.DB, do func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := do(tx); err != nil {
		_ = tx.Rollback() // if this fails the connection is gone, and the transaction with it
		return err
	}
	return tx.Commit()
}

// bound ignores cancellation, since pgx cancels by closing the connection.
func (e *postgresEngine) bound(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), patience)
}

func (e *postgresEngine) ping(ctx context.Context) error {
	var readOnly string
	if err := e.db.QueryRowContext(ctx, `SHOW transaction_read_only`).Scan(&readOnly); err != nil {
		return err
	}
	if readOnly == "on" {
		return errors.New("the database is read-only")
	}
	return nil
}

func (e *postgresEngine) close() error {
	e.groups.stop()
	if e.link != nil {
		e.link.stop()
	}
	return e.db.Close()
}

func (e *postgresEngine) beginLongRead() func() { return func() {} }

func (e *postgresEngine) sizeQuery() string { return `SELECT pg_database_size(current_database())` }

func (e *postgresEngine) String() string {
	c := e.config
	if strings.HasPrefix(c.Host, "/") { // the folder of a socket
		return "postgres:///" + c.Database + "?host=" + c.Host
	}
	return "postgres://" + net.JoinHostPort(c.Host, strconv.Itoa(int(c.Port))) + "/" + c.Database
}

// firstCause returns one cause of a failure to connect, of which pgx lists one for each attempt.
func firstCause(err error) error {
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		return errors.New(failure.Message)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return failure.Err
	}
	if _, ok := errors.AsType[*pgconn.ConnectError](err); ok {
		lines := strings.Split(err.Error(), "\n")
		return errors.New(strings.TrimSpace(lines[len(lines)-1]))
	}
	return err
}
