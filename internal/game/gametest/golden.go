package gametest

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
)

var update = flag.Bool("update", false, "write the golden rounds that are missing")

const goldenDir = "testdata/golden"

// transcribe writes a round for a person to read: the set-up on the first line,
// then each move after "> " with its events, and last the result.
func transcribe(t *testing.T, g *game.Game, setup game.Setup, steps []step) string {
	var text strings.Builder
	list := func(events []game.Event[any]) {
		for _, e := range game.SeenBy(events, game.Referee) {
			fmt.Fprintf(&text, "    %s\n", encode(t, e))
		}
	}
	p, events := start(t, g, setup)
	fmt.Fprintln(&text, encode(t, setup))
	list(events)
	for _, s := range steps {
		fmt.Fprintf(&text, "> %q at %d ms by seat %d\n", s.move, s.at.Milliseconds(), p.Turn())
		events, err := p.Play(s.move, s.at)
		if err != nil {
			t.Fatalf("%q is refused: %v", s.move, err)
		}
		list(events)
	}
	fmt.Fprintf(&text, "scores %v, winners %v\n", p.Scores(), p.Winners())
	return text.String()
}

// writeGolden never overwrites: a golden round that stops replaying means that
// stored rounds would too, and calls for a new version of the rules.
func writeGolden(t *testing.T, g *game.Game, name string, setup game.Setup) {
	path := filepath.Join(goldenDir, fmt.Sprintf("v%d-%s.txt", g.Version, strings.ReplaceAll(name, " ", "-")))
	if _, err := os.Stat(path); err == nil {
		return
	}
	if !*update {
		t.Fatalf("%s is missing; run the test with -update", path)
	}
	p, _ := start(t, g, setup)
	steps := playOut(t, p, setup.Seed, func(step) {}, func([]game.Event[any]) {})
	if err := os.MkdirAll(goldenDir, 0o750); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(transcribe(t, g, setup, steps)), 0o600); err != nil {
		t.Fatal(err)
	}
}

func checkGolden(t *testing.T, g *game.Game) {
	paths, _ := filepath.Glob(filepath.Join(goldenDir, "*.txt"))
	if len(paths) == 0 {
		t.Fatal("there are no golden rounds")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		want := strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
		var setup game.Setup
		if err := json.Unmarshal([]byte(want[0]), &setup); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		var steps []step
		for _, line := range want {
			var s step
			if _, err := fmt.Sscanf(line, "> %q at %d ms", &s.move, &s.at); err == nil {
				steps = append(steps, step{s.move, s.at * time.Millisecond})
			}
		}
		for i, line := range strings.Split(transcribe(t, g, setup, steps), "\n") {
			if i >= len(want) || line != want[i] {
				t.Fatalf("%s:%d now replays as %s", path, i+1, line)
			}
		}
	}
}
