package worker

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/parlortest"
	"parlor/internal/player"
	"parlor/internal/review"
	"parlor/internal/storage"
	"parlor/internal/storage/docstore"
)

// Each file in testdata is all that some version of the site stored in a browser.
func TestEarlierStoresStillPlay(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.json")
	if len(paths) == 0 {
		t.Fatal("there are no stores")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var documents docstore.Documents
			text, _ := os.ReadFile(path)
			if err := json.Unmarshal(text, &documents); err != nil {
				t.Fatal(err)
			}
			b := new(browser)
			_, _ = b.Swap(nil, documents)
			p := b.open(t)
			checkSighting(t, p, path)
			checkStore(t, p, documents)
			p.caller().UseSetsAndMistakes(t)
		})
	}
}

func (p *tab) caller() parlortest.Caller {
	return func(request string, body, reply any) {
		p.t.Helper()
		var text []byte
		if body != nil {
			text, _ = json.Marshal(body)
		}
		if err := p.try(request, string(text), reply); err != nil {
			p.t.Fatalf("%s: %v", request, err)
		}
	}
}

// sightingOf names the file of what a store's player saw. The first store has none.
func sightingOf(store string) string {
	return filepath.Join("testdata", "seen", filepath.Base(store))
}

func checkSighting(t *testing.T, p *tab, store string) {
	if filepath.Base(store) == "store-1.json" {
		for _, v := range do[struct{ Tables []live.View }](p, "GET /me/tables", "").Tables {
			if tallied(&v) != 1 {
				t.Errorf("after one round of %s the tally is %v", v.Game, v.Seats[0].Tally)
			}
		}
		return
	}
	var then parlortest.Sighting
	text, _ := os.ReadFile(sightingOf(store))
	if err := json.Unmarshal(text, &then); err != nil {
		t.Fatal(err)
	}
	if diff := then.Changes(do[parlortest.Sighting](p, "GET /me/export", "")); diff != "" {
		t.Fatalf("(-then +now):\n%s", diff)
	}
}

func tallied(v *live.View) int {
	tally := v.Seats[0].Tally
	return tally.Wins + tally.Losses + tally.Draws
}

func checkStore(t *testing.T, p *tab, documents docstore.Documents) {
	me := do[storage.Player](p, "GET /me", "")
	if me.Name != "Ada" {
		t.Errorf("the player is %v", me)
	}
	for _, game := range []string{"triad", "memory"} {
		rules, _ := games.All().Find(game)
		fresh, _ := rules.Keeper.Show(nil)
		unplayed, _ := json.Marshal(fresh)
		if kept := do[json.RawMessage](p, "GET /me/kept/"+game, ""); string(kept) == string(unplayed) {
			t.Errorf("what was kept of %s is gone: it was %s", game, documents["kept/"+me.ID+"/"+game+"/"])
		}
	}
	if results := do[player.ResultPage](p, "GET /me/results", "").Results; len(results) < len(arrangements) {
		t.Errorf("the rounds that were finished have %d results", len(results))
	}
	tables := do[struct{ Tables []live.View }](p, "GET /me/tables", "").Tables
	if len(tables) < len(arrangements) {
		t.Fatalf("there are %d tables", len(tables))
	}
	for _, v := range tables {
		if v.Status != "playing" || v.Round != 2 || v.Ply < 2 {
			t.Errorf("%s is %s at round %d, ply %d", v.Game, v.Status, v.Round, v.Ply)
		}
		if after := p.play(v.ID, toTheEnd); tallied(after) != tallied(&v)+1 {
			t.Errorf("a round of %s took the tally from %v to %v", v.Game, v.Seats[0].Tally, after.Seats[0].Tally)
		}
		for round := 1; round <= 2; round++ {
			var r review.Review
			for !r.Complete {
				r = do[review.Review](p, fmt.Sprintf("GET /tables/%s/rounds/%d/review", v.ID, round), "")
			}
			if len(r.Moves) < 5 {
				t.Errorf("the review of round %d of %s has %d moves", round, v.Game, len(r.Moves))
			}
		}
	}
}
