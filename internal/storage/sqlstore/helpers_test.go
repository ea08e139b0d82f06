package sqlstore

import (
	"strings"
	"testing"

	"parlor/internal/storage"
	"parlor/internal/storage/sqlstore/pgtest"
	"parlor/internal/storage/storagetest"
)

var postgres pgtest.Server

func TestMain(m *testing.M) {
	defer postgres.Close()
	m.Run()
}

func open(t *testing.T, config Config) *Store {
	t.Helper()
	s, err := Open(t.Context(), config)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func TestSQLiteIsAStore(t *testing.T) {
	storagetest.Run(t, func(t *testing.T) storage.Store { return open(t, Config{Dir: t.TempDir()}) })
}

func TestPostgresIsAStore(t *testing.T) {
	storagetest.Run(t, func(t *testing.T) storage.Store { return open(t, Config{URL: postgres.NewDatabase(t)}) })
}

var must, same, is = storagetest.Must, storagetest.Same, storagetest.Is

// says checks that err is one line with the given words in it.
func says(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got error %q, want one line with %q", err, words)
	}
}
