package worker

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/parlortest"
)

var write = flag.String("write", "", "write a browser's store to this new file in testdata")

// arrangements are the tables of a written store, each with one finished round and one in play.
var arrangements = []string{
	`{"game":"tictactoe","seats":["me","me"]}`,
	`{"game":"fourinarow","seats":["me","me"]}`,
	`{"game":"gofish","seats":["me","bot:medium"],"options":{"book":2}}`,
	`{"game":"triad","seats":["me","bot:easy"],"options":{"trade":"one"}}`,
	`{"game":"memory","seats":["me"],"options":{"mode":"custom","faces":3,"seconds":600,"swaps":true}}`,
}

// Add a store with each release that changes what is stored. A site has no second
// device, so no store holds a seat that was lent, reissued or left.
func TestAddStore(t *testing.T) {
	if *write == "" {
		t.Skip("this writes to testdata when given -write")
	}
	b := new(browser)
	p := b.open(t)
	do[any](p, "POST /players", `{"name":"Ada"}`)
	played := func(arrangement string) string {
		v := do[live.View](p, "POST /tables", arrangement)
		if v.Seats[len(v.Seats)-1].Kind == "guest" {
			do[any](p, "PATCH /tables/"+v.ID+"/seats/1", `{"name":"Gran"}`)
		}
		p.play(v.ID, toTheEnd)
		return v.ID
	}
	do[any](p, "POST /tables/"+played(arrangements[0])+"/leave", "")
	changed := played(`{"game":"tictactoe","seats":["me","bot:easy"]}`)
	do[any](p, "PUT /tables/"+changed, arrangements[1])
	p.play(changed, 2)
	call := p.caller()
	for _, g := range games.All() {
		if g.Puzzles != nil {
			call.TryPuzzles(t, g)
		}
	}
	var last string
	for _, arrangement := range append(arrangements,
		`{"game":"gomoku","seats":["me","bot:medium"],"options":{"opening":"swap2"}}`,
		`{"game":"memory","seats":["me","me"],"options":{"set":"`+call.AddSet(t)+`"}}`,
		`{"game":"tictactoe","seats":["me","bot:impossible"]}`,
	) {
		id := played(arrangement)
		do[any](p, "POST /tables/"+id+"/rematch", `{"round":1}`)
		if p.play(id, 2).Status == "over" {
			t.Fatal("the round ended by chance; run this again")
		}
		last = id
	}
	do[any](p, "POST /tables/"+last+"/rounds/1/study", "")
	parlortest.Eventually(t, "a mistake is noted", func() bool { return len(call.Notebooks()["tictactoe"].Mistakes) > 0 })
	seen := do[parlortest.Sighting](p, "GET /me/export", "")
	seen.Trim()
	documents, _ := b.Read("")
	path := filepath.Join("testdata", *write)
	if _, err := os.Stat(path); err == nil {
		t.Fatalf("%s stands for browsers that hold it, and is never rewritten", path)
	}
	stored, _ := json.MarshalIndent(documents, "", "\t")
	sighting, _ := json.Marshal(seen)
	for path, text := range map[string][]byte{path: stored, sightingOf(path): sighting} {
		if err := os.WriteFile(path, append(text, '\n'), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}
