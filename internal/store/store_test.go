package store

import (
	"encoding/json"
	"fmt"
	"math"
	"sync"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/room"
	"parlor/internal/table"
)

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

func TestRoundsListsFinishedOnesLatestFirst(t *testing.T) {
	eachStore(t, func(t *testing.T, s room.Store) {
		commit(t, s, newTable("t", "ada"), newTable("other", "ada"))
		var finished []table.Record
		for round := 1; round <= 4; round++ {
			over := deal(round)
			over.Result = &game.Result{Scores: []int{round}}
			finished = append([]table.Record{*over}, finished...)
			h := header("t", round+1, "ada")
			h.Round = round + 1
			commit(t, s, &room.Change{
				Table: "t", Header: h, Was: round,
				Round: round, Entries: entries("a1"), Result: over.Result, Deal: deal(round + 1),
			})
		}
		for _, c := range []struct{ before, limit, from, to int }{{math.MaxInt32, math.MaxInt32, 0, 4}, {4, 2, 1, 3}, {1, 9, 0, 0}, {-5, 9, 0, 0}} {
			got, err := s.Rounds(t.Context(), "t", c.before, c.limit)
			must(t, err)
			same(t, got, finished[c.from:c.to])
		}
		_, current, err := s.Table(t.Context(), "t", 4, 1)
		must(t, err)
		same(t, current, deal(5))
	})
}

func TestTablesAreFoundByPlayerCodeAndDue(t *testing.T) {
	eachStore(t, func(t *testing.T, s room.Store) {
		ctx := t.Context()
		ids := func(ids []string, err error) string { must(t, err); return fmt.Sprint(ids) }
		for i, id := range []string{"a", "b", "c"} {
			c := newTable(id, "ada", "bo", "ada")
			c.Header.Code, c.Header.Updated = "CODE"+id, noon.Add(time.Duration(i)*time.Millisecond)
			c.Due = new(noon.Add(-time.Duration(i) * time.Millisecond))
			commit(t, s, c)
		}
		same(t, ids(s.TablesOf(ctx, "ada", 2)), "[c b]")
		same(t, ids(s.Overdue(ctx, noon, 2)), "[c b]")
		same(t, ids(s.Overdue(ctx, noon.Add(-2*time.Millisecond), 9)), "[c]")

		later := header("a", 2, "ada", "cy")
		later.Updated = noon.Add(time.Hour)
		commit(t, s, &room.Change{Table: "a", Header: later, Was: 1}, &room.Change{Table: "b", Due: &time.Time{}})
		same(t, ids(s.TablesOf(ctx, "ada", 9)), "[a c b]")
		same(t, ids(s.TablesOf(ctx, "bo", 9)), "[c b]")
		same(t, ids(s.TablesOf(ctx, "cy", 9)), "[a]")
		same(t, ids(s.Overdue(ctx, noon, 9)), "[c a]")
		_, err := s.TableByCode(ctx, "CODEa")
		is(t, err, room.ErrNotFound)
		id, err := s.TableByCode(ctx, "CODEb")
		must(t, err)
		same(t, id, "b")
	})
}

func TestADroppedTableLeavesNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, s room.Store) {
		commit(t, s, newTable("t", "ada"), move("t", 0, "a1"),
			&room.Change{Table: "t", Header: header("t", 2), Was: 1, Round: 1, Ply: 1, Entries: entries("b2"), Due: &noon, DropTable: true})
		_, _, err := s.Table(t.Context(), "t", 0, 0)
		is(t, err, room.ErrNotFound)

		// SQLite gives the next table the same number.
		commit(t, s, newTable("next", "bo"))
		record, err := s.Round(t.Context(), "next", 1)
		must(t, err)
		same(t, record, deal(1))
		ids, err := s.TablesOf(t.Context(), "ada", 9)
		must(t, err)
		same(t, ids, []string{})
	})
}

func TestPlayersKeysAndWhatTheyKeep(t *testing.T) {
	eachStore(t, func(t *testing.T, s room.Store) {
		ctx := t.Context()
		keys := func() (found []room.Key) {
			for _, hash := range []string{"token", "first", "second", "bo's"} {
				if key, err := s.Key(ctx, hash); err == nil {
					found = append(found, key)
				}
			}
			return found
		}
		ada := room.Player{ID: "ada", Name: "<i>آدا</i> 🦊", Avatar: "fox"}
		token, bos := room.Key{Hash: "token", Player: "ada"}, room.Key{Hash: "bo's", Player: "bo", Expires: noon}
		second := room.Key{Hash: "second", Player: "ada", Expires: noon}
		kept := room.Kept{Player: "ada", Game: "g", Version: 2, Data: json.RawMessage(`{"z":1,"a":"\u0000"}`)}
		other := room.Kept{Player: "bo", Game: "g", Version: 1, Data: json.RawMessage(`[]`)}
		commit(t, s,
			&room.Change{Player: &room.Player{ID: "ada", Name: "Ada"}, AddKey: &token},
			&room.Change{Player: &room.Player{ID: "bo"}, AddKey: &bos},
			&room.Change{AddKey: &room.Key{Hash: "first", Player: "ada", Expires: noon}},
			&room.Change{Kept: []room.Kept{other, {Player: "ada", Game: "g", Version: 1}}},
			&room.Change{Player: &ada, AddKey: &second, Kept: []room.Kept{kept}})
		player, err := s.Player(ctx, "ada")
		must(t, err)
		same(t, player, ada)
		got, err := s.Kept(ctx, "ada", "g")
		must(t, err)
		same(t, got, kept)
		same(t, keys(), []room.Key{token, second, bos})

		commit(t, s, &room.Change{DropKey: "second"})
		same(t, keys(), []room.Key{token, bos})

		commit(t, s, &room.Change{DropPlayer: "ada"})
		same(t, keys(), []room.Key{bos})
		_, err = s.Player(ctx, "ada")
		is(t, err, room.ErrNotFound)
		for _, want := range []room.Kept{{Player: "ada", Game: "g"}, other} {
			got, err = s.Kept(ctx, want.Player, "g")
			must(t, err)
			same(t, got, want)
		}
	})
}
