package sqlstore

import (
	"slices"
	"testing"

	"parlor/internal/storage"
	"parlor/internal/storage/storagetest"
)

func TestALongTableGoesInSeveralCommitsEvenAcrossACrash(t *testing.T) {
	for name, config := range map[string]func(*testing.T) Config{
		"sqlite":   func(t *testing.T) Config { return Config{Dir: t.TempDir()} },
		"postgres": func(t *testing.T) Config { return Config{URL: postgres.NewDatabase(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			config := config(t)
			s := open(t, config)
			storagetest.Commit(t, s, storagetest.NewTable("t", "ada"), storagetest.Move("t", 0, slices.Repeat([]string{"a1"}, 2010)...))
			first, err := plan(&storage.Change{Table: "t", DropTable: true})
			must(t, err)
			must(t, s.commit(t.Context(), first))
			_, _, err = s.Table(t.Context(), "t", 0, 0)
			is(t, err, storage.ErrNotFound)
			left, err := count(t.Context(), s.reader)
			must(t, err)
			same(t, left.Moves, int64(10))

			must(t, s.Close())
			left, err = count(t.Context(), open(t, config).reader)
			must(t, err)
			same(t, left, Counts{Players: 1})
		})
	}
}
