package sqlstore

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// CopyToPostgres copies the SQLite room in dir, which no server may be using,
// into the database at a postgres:// address, which must hold no room yet. It is
// one transaction, committed only if every row reads back the same.
func CopyToPostgres(ctx context.Context, dir, address string) (Counts, error) {
	if _, err := existing(dir); err != nil {
		return Counts{}, err
	}
	from, err := openSQLite(ctx, dir)
	if errors.Is(err, errInUse) {
		err = fmt.Errorf("%w %s; stop it first, so that no move is left behind", errInUse, dir)
	}
	if err != nil {
		return Counts{}, err
	}
	defer from.close()
	to, err := openPostgres(ctx, address)
	if err != nil {
		return Counts{}, err
	}
	defer to.close()

	conn, err := pgx.ConnectConfig(ctx, to.config)
	if err == nil {
		defer hangUp(conn)
		err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error { return copyRoom(ctx, from.reader, tx) })
	}
	if err != nil {
		return Counts{}, fmt.Errorf("nothing was copied to %v: %w", to, firstCause(err))
	}
	return count(ctx, from.reader)
}

// roomTables takes the tables from SQLite's schema, so that it can miss none. The
// order in which they were made puts each after those that it refers to. Names that
// start with an underscore are those of replication tools.
func roomTables(ctx context.Context, q querier) ([]string, error) {
	return collect(ctx, q, scanText, `
		SELECT name FROM sqlite_schema
		WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name NOT LIKE '\_%' ESCAPE '\' AND name <> $1
		ORDER BY rowid`, goose.DefaultTablename)
}

func copyRoom(ctx context.Context, from querier, to pgx.Tx) error {
	tables, err := roomTables(ctx, from)
	if err != nil {
		return err
	}
	if _, err := to.Exec(ctx, `LOCK TABLE `+quoted(tables...)+` IN EXCLUSIVE MODE`); err != nil {
		return err
	}
	// A server that has only been started on the database has not put a room in it.
	if _, err := to.Exec(ctx, `DELETE FROM open_days`); err != nil {
		return err
	}
	for _, name := range tables {
		var used bool
		if err := to.QueryRow(ctx, `SELECT EXISTS (SELECT FROM `+quoted(name)+`)`).Scan(&used); err != nil {
			return err
		}
		if used {
			return errors.New("it already holds a room; name an empty database")
		}
	}
	for _, name := range tables {
		if err := copyTable(ctx, from, to, name); err != nil {
			return fmt.Errorf("in the %s: %w", name, firstCause(err))
		}
	}
	_, err = to.Exec(ctx, `SELECT setval(pg_get_serial_sequence('tables', 'number'), max(number)) FROM tables; ANALYZE `+quoted(tables...))
	return err
}

func copyTable(ctx context.Context, from querier, to pgx.Tx, name string) error {
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+quoted(name))
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.Columns()
	if err != nil {
		return err
	}
	var sent, stored digest
	next := func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		row, err := scanValues(rows, len(columns))
		sent.add(row)
		return row, err
	}
	if _, err := to.CopyFrom(ctx, pgx.Identifier{name}, columns, pgx.CopyFromFunc(next)); err != nil {
		return err
	}

	copied, err := to.Query(ctx, `SELECT `+quoted(columns...)+` FROM `+quoted(name))
	if err != nil {
		return err
	}
	defer copied.Close()
	for copied.Next() {
		row, err := copied.Values()
		if err != nil {
			return err
		}
		stored.add(row)
	}
	if err := copied.Err(); err != nil || stored == sent {
		return err
	}
	return errors.New("the rows did not read back the same")
}

func scanValues(rows *sql.Rows, columns int) ([]any, error) {
	values, into := make([]any, columns), make([]any, columns)
	for i := range values {
		into[i] = &values[i]
	}
	return values, rows.Scan(into...)
}

// digest is a sum of the hashes of rows, so their order does not matter.
type digest [sha256.Size / 8]uint64

func (d *digest) add(row []any) {
	hash := sha256.Sum256(fmt.Appendf(nil, "%#v", row))
	for i := range d {
		d[i] += binary.BigEndian.Uint64(hash[8*i:])
	}
}

// quoted returns names as a list in SQL.
func quoted(names ...string) string {
	list := make([]string, len(names))
	for i, name := range names {
		list[i] = pgx.Identifier{name}.Sanitize()
	}
	return strings.Join(list, ", ")
}
