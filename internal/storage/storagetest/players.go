package storagetest

import (
	"encoding/json"
	"fmt"
	"math"
	"sync"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/table"
)

func playersKeysAndWhatTheyKeep(t *testing.T, s storage.Store) {
	ctx := t.Context()
	keys := func() (found []storage.Key) {
		for _, hash := range []string{"token", "first", "second", "bo's"} {
			if key, err := s.Key(ctx, hash); err == nil {
				found = append(found, key)
			}
		}
		return found
	}
	ada := storage.Player{ID: "ada", Name: "<i>آدا</i> 🦊", Avatar: "fox"}
	token, bos := storage.Key{Hash: "token", Player: "ada"}, storage.Key{Hash: "bo's", Player: "bo", Expires: noon}
	second := storage.Key{Hash: "second", Player: "ada", Expires: noon}
	kept := storage.Kept{Player: "ada", Game: "g", Version: 2, Data: json.RawMessage(`{"z":1,"a":"\u0000"}`)}
	other := storage.Kept{Player: "bo", Game: "g", Version: 1, Data: json.RawMessage(`[]`)}
	Commit(t, s,
		&storage.Change{NewPlayer: &storage.Player{ID: "ada", Name: "Ada"}, AddKey: &token},
		&storage.Change{NewPlayer: &storage.Player{ID: "bo"}, AddKey: &bos},
		&storage.Change{AddKey: &storage.Key{Hash: "first", Player: "ada", Expires: noon}},
		&storage.Change{Kept: []storage.Kept{other, {Player: "ada", Game: "g", Version: 1}}},
		&storage.Change{Profile: &ada, AddKey: &second, Kept: []storage.Kept{kept}})
	player, err := s.Player(ctx, "ada")
	Must(t, err)
	Same(t, player, ada)
	got, err := s.Kept(ctx, "ada", "g")
	Must(t, err)
	Same(t, got, kept)
	Same(t, keys(), []storage.Key{token, second, bos})

	Commit(t, s, &storage.Change{DropKey: "second"})
	Same(t, keys(), []storage.Key{token, bos})

	Commit(t, s, &storage.Change{DropPlayer: "ada"})
	Same(t, keys(), []storage.Key{bos})
	_, err = s.Player(ctx, "ada")
	Is(t, err, storage.ErrNotFound)
	for _, want := range []storage.Kept{{Player: "ada", Game: "g"}, other} {
		got, err = s.Kept(ctx, want.Player, "g")
		Must(t, err)
		Same(t, got, want)
	}
}

func aRecoveryKeyReplacesOnlyItsKindAndItsUseIsKept(t *testing.T, s storage.Store) {
	ctx, ada := t.Context(), storage.Player{ID: "ada", Name: "Ada", Recovered: noon}
	Commit(t, s, &storage.Change{NewPlayer: &storage.Player{ID: "ada"}})
	for _, hash := range []string{"transfer 1", "recovery 1", "recovery 2", "transfer 2"} {
		Commit(t, s, &storage.Change{AddKey: &storage.Key{Hash: hash, Player: "ada", Expires: noon, Recovery: hash[0] == 'r'}})
	}
	for hash, want := range map[string]error{"transfer 1": storage.ErrNotFound, "recovery 1": storage.ErrNotFound, "recovery 2": nil, "transfer 2": nil} {
		key, err := s.Key(ctx, hash)
		Is(t, err, want)
		Same(t, key.Recovery, hash == "recovery 2")
	}
	Commit(t, s, &storage.Change{Recovered: &ada}, &storage.Change{Profile: &storage.Player{ID: "ada", Name: "Ada"}})
	player, err := s.Player(ctx, "ada")
	Must(t, err)
	Same(t, player, ada)
}

func textThatCannotBeStoredIsNotFound(t *testing.T, s storage.Store) {
	ctx := t.Context()
	c := NewTable("t", "t")
	c.Header.Code, c.NewPlayer, c.AddKey = "t", &storage.Player{ID: "t"}, &storage.Key{Hash: "t", Player: "t"}
	Commit(t, s, c)
	for _, text := range []string{"", "T", "t\x00", "\x00", "t\xff", "\xed\xa0\x80", "%", "' OR ''='"} {
		_, _, err := s.Table(ctx, text, 0, 0)
		Is(t, err, storage.ErrNotFound)
		_, err = s.Round(ctx, text, 1)
		Is(t, err, storage.ErrNotFound)
		_, err = s.TableByCode(ctx, text)
		Is(t, err, storage.ErrNotFound)
		_, err = s.Player(ctx, text)
		Is(t, err, storage.ErrNotFound)
		_, err = s.Key(ctx, text)
		Is(t, err, storage.ErrNotFound)
		rounds, err := s.Rounds(ctx, text, 9, 9)
		Must(t, err)
		ids, err := s.TablesOf(ctx, text, 9)
		Must(t, err)
		kept, err := s.Kept(ctx, "t", text)
		Must(t, err)
		Same(t, len(rounds)+len(ids)+kept.Version, 0)
	}
	for _, round := range []int{0, -1, math.MaxInt, math.MinInt} {
		_, err := s.Round(ctx, "t", round)
		Is(t, err, storage.ErrNotFound)
	}
}

func resultsArePagedAndOutlastTheirTable(t *testing.T, s storage.Store) {
	ctx := t.Context()
	Commit(t, s, NewTable("a", "ada", "bo"))
	var all []table.Result // newest first
	for n := range 7 {
		r := table.Result{
			Player: "ada", Table: []string{"a", "b"}[n/2%2], Round: 9 + n, Game: "g", Ended: noon.Add(time.Duration(n/4) * time.Millisecond),
			Sides: []table.Side{{Who: "ada/0", Outcome: game.Win}}, Options: game.Options{"size": 3},
		}
		all = append([]table.Result{r}, all...)
	}
	Commit(t, s, &storage.Change{Results: append([]table.Result{{Player: "deleted", Table: "a"}}, all...), Table: "a", DropTable: true})

	var paged []table.Result
	for after := (storage.ResultKey{}); len(paged) < len(all); {
		page, err := s.Results(ctx, "ada", after, 3)
		Must(t, err)
		Same(t, len(page), min(3, len(all)-len(paged)))
		last := page[len(page)-1]
		paged, after = append(paged, page...), storage.ResultKey{Ended: last.Ended, Table: last.Table, Round: last.Round}
	}
	Same(t, paged, all)
	at, err := s.ResultsAt(ctx, "ada", "b")
	Must(t, err)
	Same(t, at, []table.Result{all[4], all[3], all[0]})

	Commit(t, s, &storage.Change{DropPlayer: "ada"})
	for _, player := range []string{"ada", "bo", "deleted"} {
		left, err := s.Results(ctx, player, storage.ResultKey{}, 9)
		Must(t, err)
		Same(t, len(left), 0)
	}
}

func aTableThatWasLeftIsStillFoundAndItsGuestsCanBeUnnamed(t *testing.T, s storage.Store) {
	c := NewTable("t", "ada", "bo")
	c.Deal.Holders[0].Name, c.Deal.Entries = "Gran", Entries("a1")
	Commit(t, s, c, &storage.Change{Table: "t", Header: Header("t", 2, "bo"), Was: c.Header})
	ids, err := s.TablesEverOf(t.Context(), "ada")
	Must(t, err)
	Same(t, ids, []string{"t"})

	Commit(t, s, &storage.Change{Renamed: []storage.Renamed{{Table: "t", Record: Deal(1)}, {Table: "gone", Record: Deal(1)}}, DropPlayer: "ada"})
	record, err := s.Round(t.Context(), "t", 1)
	Must(t, err)
	Same(t, record, Deal(1, Entries("a1")...))
}

func racingArrivalsKeepToTheLimit(t *testing.T, s storage.Store) {
	const limit, racers = 3, 12
	Commit(t, s, NewTable("first", "ada"))
	var wg sync.WaitGroup
	for n := range racers {
		c := NewTable(fmt.Sprint(n), "ada")
		c.MaxTables = limit
		wg.Go(func() { _ = s.Commit(t.Context(), c) })
	}
	wg.Wait()
	ids, err := s.TablesOf(t.Context(), "ada", racers)
	Must(t, err)
	Same(t, len(ids), limit)
}

func ofADeletionAndAnArrivalExactlyOneStands(t *testing.T, s storage.Store) {
	for n := range 20 {
		id := fmt.Sprint(n)
		Commit(t, s, &storage.Change{NewPlayer: &storage.Player{ID: id}})
		var dropped, arrived error
		var wg sync.WaitGroup
		wg.Go(func() { dropped = s.Commit(t.Context(), &storage.Change{DropPlayer: id}) })
		wg.Go(func() { arrived = s.Commit(t.Context(), NewTable(id, id)) })
		wg.Wait()
		if (dropped == nil) == (arrived == nil) {
			t.Fatalf("deleting gave %v, and arriving %v", dropped, arrived)
		}
	}
}
