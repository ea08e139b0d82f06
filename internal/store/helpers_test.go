package store

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"parlor/internal/game"
	"parlor/internal/room"
	"parlor/internal/shelf"
	"parlor/internal/store/pgtest"
	"parlor/internal/table"
)

var postgres pgtest.Server

func TestMain(m *testing.M) {
	defer postgres.Close()
	m.Run()
}

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func open(t *testing.T, config Config) *Store {
	t.Helper()
	s, err := Open(t.Context(), config)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// eachStore runs a test on the store of a browser and on each database.
func eachStore(t *testing.T, test func(*testing.T, room.Store)) {
	t.Run("shelf", func(t *testing.T) { test(t, shelf.Store{Shelf: new(shelf.Memory)}) })
	t.Run("sqlite", func(t *testing.T) { test(t, open(t, Config{Dir: t.TempDir()})) })
	t.Run("postgres", func(t *testing.T) { test(t, open(t, Config{URL: postgres.NewDatabase(t)})) })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

func is(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// says checks that err is one line with the given words in it.
func says(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got error %q, want one line with %q", err, words)
	}
}

func header(id string, version int, players ...string) *table.Header {
	h := &table.Header{ID: id, Version: version, Game: "g", Options: game.Options{"size": 3}, Round: 1, Updated: noon}
	for _, p := range players {
		h.Host, h.Seats = players[0], append(h.Seats, table.Seat{Holder: table.Holder{Player: p}})
	}
	return h
}

func deal(round int, entries ...table.Entry) *table.Record {
	return &table.Record{
		Game: "g", Round: round, Dealt: noon, Entries: entries, Holders: []table.Holder{{Player: "ada"}, {Bot: "hard"}},
		Setup: game.Setup{
			Version: 1, Options: game.Options{"size": 3, "open": true}, First: 1, Seed: game.Seed{}.Derive("test", round),
			Seats: []game.Seat{{Brought: json.RawMessage(`["1A53"]`)}, {Bot: "hard"}},
		},
	}
}

func entries(moves ...string) (all []table.Entry) {
	for _, m := range moves {
		all = append(all, table.Entry{Kind: table.Move, Move: m})
	}
	return all
}

func newTable(id string, players ...string) *room.Change {
	return &room.Change{Table: id, Header: header(id, 1, players...), Deal: deal(1)}
}

func move(id string, ply int, moves ...string) *room.Change {
	return &room.Change{Table: id, Round: 1, Ply: ply, Entries: entries(moves...)}
}

func commit(t *testing.T, s room.Store, changes ...*room.Change) {
	t.Helper()
	for _, c := range changes {
		must(t, s.Commit(t.Context(), c))
	}
}
