package sqlstore

import (
	"bytes"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/storage/storagetest"
)

// otherProgram returns a connection to the database in dir that is not a store's.
func otherProgram(t *testing.T, dir string) *sql.DB {
	db, err := connect(filepath.Join(dir, DatabaseFile), "")
	must(t, err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func run(t *testing.T, q querier, statement string) {
	t.Helper()
	_, err := q.ExecContext(t.Context(), statement)
	must(t, err)
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func writerOf(s *Store) *writer { return s.engine.(*sqliteEngine).writer }

func TestCommitsAreSyncedToALog(t *testing.T) {
	w := writerOf(open(t, Config{Dir: filepath.Join(t.TempDir(), "new", "odd ?#%20 名")}))
	for pragma, want := range map[string]string{"journal_mode": "wal", "synchronous": "2", "foreign_keys": "1"} {
		var got string
		must(t, w.conn.QueryRowContext(t.Context(), "PRAGMA "+pragma).Scan(&got))
		same(t, got, want)
	}
}

func TestAConflictFailsNoOtherChangeOfItsGroup(t *testing.T) {
	s := open(t, Config{Dir: t.TempDir()})
	g := &group{}
	for _, c := range []*storage.Change{
		{NewPlayer: &storage.Player{ID: "ada"}},
		storagetest.NewTable("t", "ada"), storagetest.Move("t", 0, "a1"), storagetest.Move("t", 0, "lost"),
		{Table: "t", Header: storagetest.Header("t", 2, "ada"), Was: storagetest.Header("", 1, "ada"), Round: 1, Entries: storagetest.Entries("lost")}, storagetest.Move("t", 1, "b2", "c3"),
	} {
		encoded, err := plan(c)
		must(t, err)
		g.changes, g.errs = append(g.changes, encoded), append(g.errs, nil)
	}
	must(t, writerOf(s).write(t.Context(), g))
	for i, want := range []error{nil, nil, nil, storage.ErrConflict, storage.ErrConflict, nil} {
		is(t, g.errs[i], want)
	}
	h, record, err := s.Table(t.Context(), "t", 0, 0)
	must(t, err)
	same(t, h.Version, 1)
	same(t, record.Entries, storagetest.Entries("a1", "b2", "c3"))
}

func TestStorageFaultsAreRefusedAndHeal(t *testing.T) {
	dir := t.TempDir()
	s := open(t, Config{Dir: dir})
	storagetest.Commit(t, s, storagetest.NewTable("t", "ada"))
	own, other := writerOf(s).conn, otherProgram(t, dir)
	run(t, own, "PRAGMA busy_timeout = 0")
	long := strings.Repeat("x", 1<<16)
	for ply, fault := range []struct {
		on                  querier
		begin, end, message string
		total               bool // not even a small change would pass
	}{
		{other, "BEGIN EXCLUSIVE", "ROLLBACK", "locked", true},
		{own, "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 1000000", "disk is full", false},
		{own, "PRAGMA query_only = 1", "PRAGMA query_only = 0", "cannot write", true},
	} {
		run(t, fault.on, fault.begin)
		err := s.Commit(t.Context(), storagetest.Move("t", ply, long))
		says(t, err, fault.message)
		same(t, refusal.Of(err).Kind, refusal.Unavailable)
		same(t, s.Ping(t.Context()) != nil, fault.total)
		record, err := s.Round(t.Context(), "t", 1)
		must(t, err)
		same(t, len(record.Entries), ply)

		run(t, fault.on, fault.end)
		must(t, s.Ping(t.Context()))
		storagetest.Commit(t, s, storagetest.Move("t", ply, long))
	}
}

func TestADeletedPlayerIsGoneFromTheFileAndTheLog(t *testing.T) {
	dir := t.TempDir()
	s := open(t, Config{Dir: dir})
	storagetest.Commit(t, s, &storage.Change{NewPlayer: &storage.Player{ID: "ada", Name: "Lovelace"}}, &storage.Change{NewPlayer: &storage.Player{ID: "bo", Name: "Diddley"}},
		&storage.Change{DropPlayer: "ada"})
	file := string(read(t, filepath.Join(dir, DatabaseFile))) + string(read(t, filepath.Join(dir, DatabaseFile+"-wal")))
	same(t, []bool{strings.Contains(file, "Lovelace"), strings.Contains(file, "Diddley")}, []bool{false, true})
}

func TestOneServerAFolder(t *testing.T) {
	dir := t.TempDir()
	first := open(t, Config{Dir: dir})
	_, err := Open(t.Context(), Config{Dir: dir})
	says(t, err, "another Parlor is using the data folder")
	storagetest.Commit(t, first, storagetest.NewTable("t", "ada"))
	must(t, first.Close())
	is(t, first.Commit(t.Context(), storagetest.Move("t", 0, "a1")), errClosed)
	storagetest.Commit(t, open(t, Config{Dir: dir}), storagetest.Move("t", 0, "a1"))
}

func TestFilesThatAreRefusedStayUntouched(t *testing.T) {
	newer, damaged := t.TempDir(), t.TempDir()
	must(t, open(t, Config{Dir: newer}).Close())
	db := otherProgram(t, newer)
	run(t, db, "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)")
	run(t, db, "PRAGMA journal_mode = DELETE")
	must(t, os.WriteFile(filepath.Join(damaged, DatabaseFile), bytes.Repeat([]byte("a letter\n"), 999), 0o600))

	for dir, message := range map[string]string{newer: "a newer version of Parlor", damaged: "not a database"} {
		before := read(t, filepath.Join(dir, DatabaseFile))
		_, err := Open(t.Context(), Config{Dir: dir})
		says(t, err, message)
		same(t, bytes.Equal(read(t, filepath.Join(dir, DatabaseFile)), before), true)
	}
	_, err := Open(t.Context(), Config{Dir: filepath.Join(damaged, DatabaseFile, "below")})
	says(t, err, "cannot write to the data folder")
}

func TestARestoreIgnoresTheLogOfAKilledServer(t *testing.T) {
	dir, restored := t.TempDir(), t.TempDir()
	s := open(t, Config{Dir: dir})
	storagetest.Commit(t, s, storagetest.NewTable("t", "ada"), storagetest.Move("t", 0, "a1"))
	counts, err := Backup(t.Context(), dir, filepath.Join(restored, DatabaseFile), false)
	must(t, err)
	same(t, counts.String(), "1 player, 1 table, 1 round and 1 move")

	storagetest.Commit(t, s, storagetest.Move("t", 1, "b2"))
	log := DatabaseFile + "-wal"
	must(t, os.WriteFile(filepath.Join(restored, log), read(t, filepath.Join(dir, log)), 0o600))
	record, err := open(t, Config{Dir: restored}).Round(t.Context(), "t", 1)
	must(t, err)
	same(t, record.Entries, storagetest.Entries("a1"))
}

func TestBackupHarmsNoFile(t *testing.T) {
	dir, out := t.TempDir(), t.TempDir()
	file := filepath.Join(out, "copy.db")
	backup := func(file string, replace bool) error {
		_, err := Backup(t.Context(), dir, file, replace)
		return err
	}
	says(t, backup(file, false), "there is no room in")
	_, err := os.Stat(filepath.Join(dir, DatabaseFile))
	is(t, err, fs.ErrNotExist)

	storagetest.Commit(t, open(t, Config{Dir: dir}), storagetest.NewTable("t", "ada"))
	for _, name := range []string{DatabaseFile, DatabaseFile + "-wal", DatabaseFile + "-journal", lockFile} {
		says(t, backup(filepath.Join(dir, name), true), "the room itself uses")
	}
	says(t, backup(out, true), "is not a file")
	says(t, backup(filepath.Join(out, "missing", "copy.db"), false), "cannot write")

	must(t, os.WriteFile(file, []byte("precious"), 0o600))
	same(t, errors.Is(backup(file, false), fs.ErrExist), true)
	same(t, string(read(t, file)), "precious")
	must(t, backup(file, true))
	left, err := os.ReadDir(out)
	must(t, err)
	same(t, len(left), 1)
}
