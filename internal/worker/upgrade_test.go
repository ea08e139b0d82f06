package worker

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"parlor/internal/games"
	"parlor/internal/review"
	"parlor/internal/room"
	"parlor/internal/shelf"
)

var write = flag.String("write", "", "write a browser's store to this new file in testdata")

// arrangements are the tables of a written store, each with one finished round and one in play.
var arrangements = []string{
	`{"game":"tictactoe","seats":["me","me"]}`,
	`{"game":"fourinarow","seats":["me","me"]}`,
	`{"game":"gofish","seats":["me","bot:medium"],"options":{"book":2}}`,
	`{"game":"triad","seats":["me","bot:easy"]}`,
	`{"game":"memory","seats":["me"],"options":{"mode":"custom","faces":3,"seconds":600,"swaps":true}}`,
}

func writeStore(t *testing.T, path string) {
	b := new(browser)
	p := b.open(t)
	do[any](p, "POST /players", `{"name":"Ada"}`)
	for _, arrangement := range arrangements {
		id := do[room.View](p, "POST /tables", arrangement).ID
		p.play(id, toTheEnd)
		do[any](p, "POST /tables/"+id+"/rematch", `{"round":1}`)
		p.play(id, 2)
	}
	documents, _ := b.Read("")
	text, _ := json.MarshalIndent(documents, "", "\t")
	if _, err := os.Stat(path); err == nil {
		t.Fatalf("%s stands for browsers that hold it, and is never rewritten", path)
	}
	if err := os.WriteFile(path, append(text, '\n'), 0o600); err != nil {
		t.Fatal(err)
	}
}

// Each file in testdata is all that some version of the site stored in a browser.
func TestEarlierStoresStillPlay(t *testing.T) {
	if *write != "" {
		writeStore(t, filepath.Join("testdata", *write))
	}
	paths, _ := filepath.Glob("testdata/*.json")
	if len(paths) == 0 {
		t.Fatal("there are no stores")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var documents shelf.Documents
			text, _ := os.ReadFile(path)
			if err := json.Unmarshal(text, &documents); err != nil {
				t.Fatal(err)
			}
			b := new(browser)
			_, _ = b.Swap(nil, documents)
			checkStore(t, b.open(t), documents)
		})
	}
}

func checkStore(t *testing.T, p *tab, documents shelf.Documents) {
	me := do[room.Player](p, "GET /me", "")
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
	tables := do[struct{ Tables []room.View }](p, "GET /me/tables", "").Tables
	if len(tables) < len(arrangements) {
		t.Fatalf("there are %d tables", len(tables))
	}
	for _, v := range tables {
		if v.Status != "playing" || v.Round != 2 || v.Ply < 2 {
			t.Errorf("%s is %s at round %d, ply %d", v.Game, v.Status, v.Round, v.Ply)
		}
		if tally := p.play(v.ID, toTheEnd).Seats[0].Tally; tally.Wins+tally.Losses+tally.Draws != 2 {
			t.Errorf("after two rounds of %s the tally is %v", v.Game, tally)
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
