package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/pressly/goose/v3"
)

// snapshotFolders names the folders in which snapshots wait to be read.
const snapshotFolders = ".parlor-snapshot-*"

// Snapshot implements [storage.Survey]. The file is made in the data folder, since the
// system's temporary one may be in memory or missing, and goes when it is closed.
func (s *Store) Snapshot(ctx context.Context) (_ io.ReadCloser, size int64, err error) {
	folder, err := os.MkdirTemp(s.dir, snapshotFolders)
	if err != nil { // a node on PostgreSQL may have no data folder
		if folder, err = os.MkdirTemp("", snapshotFolders); err != nil {
			return nil, 0, err
		}
	}
	defer func() {
		if err != nil {
			err = errors.Join(explainToPlayer(err), os.RemoveAll(folder))
		}
	}()
	path := filepath.Join(folder, DatabaseFile)
	if err := s.engine.snapshot(ctx, path); err != nil {
		return nil, 0, err
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	return snapshotFile{file}, info.Size(), nil
}

type snapshotFile struct{ *os.File }

func (f snapshotFile) Close() error {
	return errors.Join(f.File.Close(), os.RemoveAll(filepath.Dir(f.Name())))
}

// removeSnapshots removes those that a crash left in a folder which this process has locked.
func removeSnapshots(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if ours, _ := filepath.Match(snapshotFolders, entry.Name()); ours {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

func (e *sqliteEngine) snapshot(ctx context.Context, path string) error {
	defer e.beginLongRead()()
	_, err := copyChecked(ctx, e.path, path)
	return err
}

// snapshot is [CopyToPostgres] the other way round.
func (e *postgresEngine) snapshot(ctx context.Context, path string) (err error) {
	to, err := connect(path, "_pragma=journal_mode(MEMORY)&_pragma=synchronous(OFF)&_pragma=temp_store(MEMORY)")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, to.Close()) }()
	if err := migrate(ctx, to, goose.DialectSQLite3, "sqlite"); err != nil {
		return err
	}
	tables, err := roomTables(ctx, to)
	if err != nil {
		return err
	}
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer hangUp(conn)
	return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{IsoLevel: pgx.RepeatableRead, AccessMode: pgx.ReadOnly}, func(from pgx.Tx) error {
		for _, name := range tables {
			if err := transact(ctx, to, func(tx *sql.Tx) error { return copyBack(ctx, from, tx, name) }); err != nil {
				return fmt.Errorf("copying the %s: %w", name, err)
			}
		}
		return nil
	})
}

// copyBack takes the columns from PostgreSQL, so that one which a newer node has
// added fails the copy, and is not left out of it.
func copyBack(ctx context.Context, from pgx.Tx, to *sql.Tx, name string) error {
	rows, err := from.Query(ctx, `SELECT * FROM `+quoted(name))
	if err != nil {
		return err
	}
	defer rows.Close()
	var columns []string
	for _, field := range rows.FieldDescriptions() {
		columns = append(columns, field.Name)
	}
	if len(columns) == 0 { // the query has failed
		rows.Close()
		return rows.Err()
	}
	insert, err := to.PrepareContext(ctx, `INSERT INTO `+quoted(name)+` (`+quoted(columns...)+`) VALUES (?`+strings.Repeat(", ?", len(columns)-1)+`)`)
	if err != nil {
		return err
	}
	defer insert.Close()
	uninterrupted := context.WithoutCancel(ctx) // watching a context costs more than an insert, and rows does that
	for rows.Next() {
		row, err := rows.Values()
		if err == nil {
			_, err = insert.ExecContext(uninterrupted, row...)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}
