package storagetest

import (
	"fmt"
	"math"
	"sync"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/table"
)

func recordsReadBackExactly(t *testing.T, s storage.Store) {
	h := Header("t", 1, "ada", "bo")
	h.Seats[1].Name, h.Clock = "<b>\x00名前🦊", &table.Clock{Reading: time.Second, Since: noon, Paused: true}
	Commit(t, s, &storage.Change{Table: "t", Header: h})
	got, record, err := s.Table(t.Context(), "t", 0, 0)
	Must(t, err)
	Same(t, &got, h)
	Same(t, record, (*table.Record)(nil))

	want := Deal(1, table.Entry{Kind: table.Move, Move: "a1", AtMs: 1 << 40, Time: noon},
		table.Entry{Kind: table.Move, Seat: 1, Move: "b2", Bot: "hard", Considered: 1 << 50}, table.Entry{Kind: table.Join, Player: "cy"})
	want.Result = &game.Result{Scores: []int{0, 1}, Winners: []int{1}, Resigned: []int{0}}
	Commit(t, s, &storage.Change{Table: "t", Deal: Deal(1, want.Entries[0])},
		&storage.Change{Table: "t", Round: 1, Ply: 1, Entries: want.Entries[1:], Result: want.Result})
	record, err = s.Round(t.Context(), "t", 1)
	Must(t, err)
	Same(t, record, want)

	for _, c := range []struct{ round, ply, from int }{{1, 0, 0}, {1, 2, 2}, {1, 3, 3}, {1, 9, 3}, {0, 2, 0}, {2, 2, 0}} {
		_, record, err := s.Table(t.Context(), "t", c.round, c.ply)
		Must(t, err)
		Same(t, record.Entries, want.Entries[c.from:])
		Same(t, record.Result, want.Result)
	}
}

func aConflictChangesNothing(t *testing.T, s storage.Store) {
	coded := NewTable("other", "ada")
	coded.Header.Code = "CODE"
	clash := Header("t", 2, "ada")
	clash.Code = "CODE"
	Commit(t, s, NewTable("t", "ada"), Move("t", 0, "a1"), coded,
		&storage.Change{Kept: []storage.Kept{{Player: "ada", Game: "g", Version: 1}}})
	for name, c := range map[string]*storage.Change{
		"ply taken":        Move("t", 0, "b2"),
		"ply skipped":      Move("t", 2, "b2"),
		"no such table":    Move("none", 0, "b2"),
		"no such round":    {Table: "t", Round: 2, Entries: Entries("b2")},
		"table exists":     NewTable("t", "bo"),
		"stale header":     {Table: "t", Header: Header("t", 3, "bo"), Was: Header("", 2, "ada")},
		"header, no table": {Table: "none", Header: Header("none", 2, "bo"), Was: Header("", 1, "ada")},
		"header, then ply": {Table: "t", Header: Header("t", 2, "bo"), Was: Header("", 1, "ada"), Round: 1, Entries: Entries("b2"), Due: &noon},
		"code taken":       {Table: "t", Header: clash, Was: Header("", 1, "ada")},
		"due, no table":    {Table: "none", Due: &noon},
		"no such profile":  {Profile: &storage.Player{ID: "none"}},
		"key, no player":   {AddKey: &storage.Key{Hash: "h", Player: "none"}},
		"kept, no player":  {Kept: []storage.Kept{{Player: "none", Game: "g", Version: 1}}},
		"seat, no player":  NewTable("new", "none"),
		"player at table":  {DropPlayer: "ada"},
		"too many tables":  {Table: "new", Header: Header("new", 1, "ada"), MaxTables: 2},
		"no such key":      {DropKey: "none"},
		"kept exists":      {Kept: []storage.Kept{{Player: "ada", Game: "g", Version: 1}}},
		"stale kept":       {Kept: []storage.Kept{{Player: "ada", Game: "g", Version: 3}}},
	} {
		t.Run(name, func(t *testing.T) {
			Is(t, s.Commit(t.Context(), c), storage.ErrConflict)
			with := *c
			with.NewPlayer = &storage.Player{ID: "bo"}
			Is(t, s.Commit(t.Context(), &with), storage.ErrConflict)

			_, err := s.Player(t.Context(), "bo")
			Is(t, err, storage.ErrNotFound)
			h, record, err := s.Table(t.Context(), "t", 0, 0)
			Must(t, err)
			Same(t, &h, Header("t", 1, "ada"))
			Same(t, record.Entries, Entries("a1"))
			overdue, err := s.Overdue(t.Context(), noon, 9)
			Must(t, err)
			Same(t, overdue, []string{})
		})
	}
}

func ofRacingMovesExactlyOneStands(t *testing.T, s storage.Store) {
	const tables, racers = 8, 6
	var errs [tables][racers]error
	for n := range tables {
		Commit(t, s, NewTable(fmt.Sprint(n), "ada"))
	}
	var wg sync.WaitGroup
	for n := range tables {
		for racer := range racers {
			c := Move(fmt.Sprint(n), 0, fmt.Sprint(racer))
			switch racer % 3 {
			case 1:
				c.Due = &noon
			case 2:
				c.Header, c.Was = Header(c.Table, 2, "ada"), Header(c.Table, 1, "ada")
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
				Is(t, err, storage.ErrConflict)
			}
		}
		record, err := s.Round(t.Context(), fmt.Sprint(n), 1)
		Must(t, err)
		Same(t, len(winners), 1)
		Same(t, record.Entries, Entries(winners...))
	}
}

func roundsListsFinishedOnesLatestFirst(t *testing.T, s storage.Store) {
	Commit(t, s, NewTable("t", "ada"), NewTable("other", "ada"))
	var finished []table.Record
	for round := 1; round <= 4; round++ {
		lend := table.Entry{Kind: table.Lend, Seat: round % 2}
		over := Deal(round, table.Entry{}, lend)
		over.Result = &game.Result{Scores: []int{round}}
		finished = append([]table.Record{*over}, finished...)
		h := Header("t", round+1, "ada")
		h.Round = round + 1
		Commit(t, s, &storage.Change{
			Table: "t", Header: h, Was: Header("", round, "ada"),
			Round: round, Entries: append(Entries("a1"), lend, Entries("b2")[0]), Result: over.Result, Deal: Deal(round + 1),
		})
	}
	for _, c := range []struct{ before, limit, from, to int }{{math.MaxInt32, math.MaxInt32, 0, 4}, {4, 2, 1, 3}, {1, 9, 0, 0}, {-5, 9, 0, 0}} {
		got, err := s.Rounds(t.Context(), "t", c.before, c.limit)
		Must(t, err)
		Same(t, got, finished[c.from:c.to])
	}
	_, current, err := s.Table(t.Context(), "t", 4, 1)
	Must(t, err)
	Same(t, current, Deal(5))
}

func tablesAreFoundByPlayerCodeAndDue(t *testing.T, s storage.Store) {
	ctx := t.Context()
	ids := func(ids []string, err error) string { Must(t, err); return fmt.Sprint(ids) }
	for i, id := range []string{"a", "b", "c"} {
		c := NewTable(id, "ada", "bo", "ada")
		c.Header.Code, c.Header.Updated = "CODE"+id, noon.Add(time.Duration(i)*time.Millisecond)
		c.Due = new(noon.Add(-time.Duration(i) * time.Millisecond))
		Commit(t, s, c)
	}
	Same(t, ids(s.TablesOf(ctx, "ada", 2)), "[c b]")
	Same(t, ids(s.Overdue(ctx, noon, 2)), "[c b]")
	Same(t, ids(s.Overdue(ctx, noon.Add(-2*time.Millisecond), 9)), "[c]")

	later := Header("a", 2, "ada", "cy")
	later.Updated = noon.Add(time.Hour)
	Commit(t, s, &storage.Change{Table: "a", Header: later, Was: Header("a", 1, "ada", "bo")}, &storage.Change{Table: "b", Due: &time.Time{}})
	Same(t, ids(s.TablesOf(ctx, "ada", 9)), "[a c b]")
	Same(t, ids(s.TablesOf(ctx, "bo", 9)), "[c b]")
	Same(t, ids(s.TablesOf(ctx, "cy", 9)), "[a]")
	Same(t, ids(s.Overdue(ctx, noon, 9)), "[c a]")
	_, err := s.TableByCode(ctx, "CODEa")
	Is(t, err, storage.ErrNotFound)
	id, err := s.TableByCode(ctx, "CODEb")
	Must(t, err)
	Same(t, id, "b")
}

func aDroppedTableLeavesNothing(t *testing.T, s storage.Store) {
	Commit(t, s, NewTable("t", "ada"), Move("t", 0, "a1"),
		&storage.Change{Table: "t", Header: Header("t", 2), Was: Header("", 1, "ada"), Round: 1, Ply: 1, Entries: Entries("b2"), Due: &noon, DropTable: true})
	_, _, err := s.Table(t.Context(), "t", 0, 0)
	Is(t, err, storage.ErrNotFound)

	// SQLite gives the next table the same number.
	Commit(t, s, NewTable("next", "bo"))
	record, err := s.Round(t.Context(), "next", 1)
	Must(t, err)
	Same(t, record, Deal(1))
	ids, err := s.TablesOf(t.Context(), "ada", 9)
	Must(t, err)
	Same(t, ids, []string{})
}
