package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"parlor/internal/game"
	"parlor/internal/room"
	"parlor/internal/shelf"
	"parlor/internal/table"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

func open(t *testing.T, config Config) *Store {
	t.Helper()
	s, err := Open(t.Context(), config)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

// eachStore runs a test on the model and on each database.
func eachStore(t *testing.T, test func(*testing.T, room.Store)) {
	t.Run("memory", func(t *testing.T) { test(t, room.NewMemoryStore()) })
	t.Run("shelf", func(t *testing.T) { test(t, shelf.Store{Shelf: new(shelf.Memory)}) })
	t.Run("sqlite", func(t *testing.T) { test(t, open(t, Config{Dir: t.TempDir()})) })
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

func TestRecordsReadBackExactly(t *testing.T) {
	eachStore(t, func(t *testing.T, s room.Store) {
		h := header("t", 1, "ada", "bo")
		h.Seats[1].Name, h.Clock = "<b>\x00名前🦊", &table.Clock{Reading: time.Second, Since: noon, Paused: true}
		commit(t, s, &room.Change{Table: "t", Header: h})
		got, record, err := s.Table(t.Context(), "t", 0, 0)
		must(t, err)
		same(t, &got, h)
		same(t, record, (*table.Record)(nil))

		want := deal(1, table.Entry{Kind: table.Move, Move: "a1", AtMs: 1 << 40},
			table.Entry{Kind: table.Move, Seat: 1, Move: "b2", Bot: "hard", Considered: 1 << 50}, table.Entry{Kind: table.Resign})
		want.Result = &game.Result{Scores: []int{0, 1}, Winners: []int{1}, Resigned: []int{0}}
		commit(t, s, &room.Change{Table: "t", Deal: deal(1, want.Entries[0])},
			&room.Change{Table: "t", Round: 1, Ply: 1, Entries: want.Entries[1:], Result: want.Result})
		record, err = s.Round(t.Context(), "t", 1)
		must(t, err)
		same(t, record, want)

		for _, c := range []struct{ round, ply, from int }{{1, 0, 0}, {1, 2, 2}, {1, 3, 3}, {1, 9, 3}, {0, 2, 0}, {2, 2, 0}} {
			_, record, err := s.Table(t.Context(), "t", c.round, c.ply)
			must(t, err)
			same(t, record.Entries, want.Entries[c.from:])
			same(t, record.Result, want.Result)
		}
	})
}

func TestAConflictChangesNothing(t *testing.T) {
	coded := newTable("other", "ada")
	coded.Header.Code = "CODE"
	clash := header("t", 2, "ada")
	clash.Code = "CODE"
	eachStore(t, func(t *testing.T, s room.Store) {
		commit(t, s, newTable("t", "ada"), move("t", 0, "a1"), coded,
			&room.Change{Player: &room.Player{ID: "ada"}, Kept: []room.Kept{{Player: "ada", Game: "g", Version: 1}}})
		for name, c := range map[string]*room.Change{
			"ply taken":        move("t", 0, "b2"),
			"ply skipped":      move("t", 2, "b2"),
			"no such table":    move("none", 0, "b2"),
			"no such round":    {Table: "t", Round: 2, Entries: entries("b2")},
			"table exists":     newTable("t", "bo"),
			"stale header":     {Table: "t", Header: header("t", 3, "bo"), Was: 2},
			"header, no table": {Table: "none", Header: header("none", 2, "bo"), Was: 1},
			"header, then ply": {Table: "t", Header: header("t", 2, "bo"), Was: 1, Round: 1, Entries: entries("b2"), Due: &noon},
			"code taken":       {Table: "t", Header: clash, Was: 1},
			"due, no table":    {Table: "none", Due: &noon},
			"no such key":      {DropKey: "none"},
			"kept exists":      {Kept: []room.Kept{{Player: "ada", Game: "g", Version: 1}}},
			"stale kept":       {Kept: []room.Kept{{Player: "ada", Game: "g", Version: 3}}},
		} {
			t.Run(name, func(t *testing.T) {
				is(t, s.Commit(t.Context(), c), room.ErrConflict)
				with := *c
				with.Player = &room.Player{ID: "bo"}
				is(t, s.Commit(t.Context(), &with), room.ErrConflict)

				_, err := s.Player(t.Context(), "bo")
				is(t, err, room.ErrNotFound)
				h, record, err := s.Table(t.Context(), "t", 0, 0)
				must(t, err)
				same(t, &h, header("t", 1, "ada"))
				same(t, record.Entries, entries("a1"))
				overdue, err := s.Overdue(t.Context(), noon, 9)
				must(t, err)
				same(t, overdue, []string{})
			})
		}
	})
}

func TestOfRacingMovesExactlyOneStands(t *testing.T) {
	const tables, racers = 8, 6
	eachStore(t, func(t *testing.T, s room.Store) {
		var errs [tables][racers]error
		for n := range tables {
			commit(t, s, newTable(fmt.Sprint(n), "ada"))
		}
		var wg sync.WaitGroup
		for n := range tables {
			for racer := range racers {
				c := move(fmt.Sprint(n), 0, fmt.Sprint(racer))
				switch racer % 3 {
				case 1:
					c.Due = &noon
				case 2:
					c.Header, c.Was = header(c.Table, 2, "ada"), 1
				}
				wg.Go(func() { errs[n][racer] = s.Commit(t.Context(), c) })
			}
		}
		wg.Wait()
		for n := range tables {
			var winners []string
			for racer, err := range errs[n] {
				if err == nil {
					winners = append(winners, fmt.Sprint(racer))
				} else {
					is(t, err, room.ErrConflict)
				}
			}
			record, err := s.Round(t.Context(), fmt.Sprint(n), 1)
			must(t, err)
			same(t, len(winners), 1)
			same(t, record.Entries, entries(winners...))
		}
	})
}

func TestTextThatCannotBeStoredIsNotFound(t *testing.T) {
	eachStore(t, func(t *testing.T, s room.Store) {
		ctx := t.Context()
		c := newTable("t", "t")
		c.Header.Code, c.Player, c.AddKey = "t", &room.Player{ID: "t"}, &room.Key{Hash: "t", Player: "t"}
		commit(t, s, c)
		for _, text := range []string{"", "T", "t\x00", "\x00", "t\xff", "\xed\xa0\x80", "%", "' OR ''='"} {
			_, _, err := s.Table(ctx, text, 0, 0)
			is(t, err, room.ErrNotFound)
			_, err = s.Round(ctx, text, 1)
			is(t, err, room.ErrNotFound)
			_, err = s.TableByCode(ctx, text)
			is(t, err, room.ErrNotFound)
			_, err = s.Player(ctx, text)
			is(t, err, room.ErrNotFound)
			_, err = s.Key(ctx, text)
			is(t, err, room.ErrNotFound)
			rounds, err := s.Rounds(ctx, text, 9, 9)
			must(t, err)
			ids, err := s.TablesOf(ctx, text, 9)
			must(t, err)
			kept, err := s.Kept(ctx, "t", text)
			must(t, err)
			same(t, len(rounds)+len(ids)+kept.Version, 0)
		}
		for _, round := range []int{0, -1, math.MaxInt, math.MinInt} {
			_, err := s.Round(ctx, "t", round)
			is(t, err, room.ErrNotFound)
		}
	})
}
