package sqlstore

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

// migrations has a folder for each database, with the same versions in both.
// Version 3 is [deriveResults].
//
//go:embed migrations
var migrations embed.FS

// newerError says that a later version of Parlor has upgraded the database.
type newerError struct{ has, known int64 }

func (e newerError) Error() string {
	return fmt.Sprintf("a newer version of Parlor has upgraded it (to schema %d; this version knows %d), "+
		"so it was left untouched; run that version, or restore a backup", e.has, e.known)
}

// migrator returns the migrations in the given folder, bound to db.
func migrator(db *sql.DB, dialect goose.Dialect, folder string) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations/"+folder)
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(dialect, db, files, goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(3, &goose.GoFunc{RunTx: deriveResults}, nil)))
}

// refuseNewer only reads. The database must have goose's table of versions.
func refuseNewer(ctx context.Context, q querier, m *goose.Provider) error {
	var has int64
	if err := q.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+goose.DefaultTablename).Scan(&has); err != nil {
		return err
	}
	sources := m.ListSources()
	if known := sources[len(sources)-1].Version; has > known {
		return newerError{has, known}
	}
	return nil
}

// migrate brings a schema up to date. Each migration is one transaction.
func migrate(ctx context.Context, db *sql.DB, dialect goose.Dialect, folder string) error {
	m, err := migrator(db, dialect, folder)
	if err != nil {
		return err
	}
	if _, err := m.GetDBVersion(ctx); err != nil { // which makes the table of versions
		return err
	}
	if err := refuseNewer(ctx, db, m); err != nil {
		return err
	}
	_, err = m.Up(ctx)
	return err
}
