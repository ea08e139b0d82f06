package fourinarow

import (
	"reflect"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
)

// drawn is a whole round that nobody wins.
const drawn = "121212212121343434434343565656656565777777"

func played(t testing.TB, moves string) *state {
	t.Helper()
	s, err := parse(moves)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sightOf(t testing.TB, moves string, roll int) sight {
	t.Helper()
	s := played(t, moves)
	return sight{Seat: s.Turn(), View: s.view, Legal: legal(s.view), Dice: game.Seed{}.Derive(moves, roll).Dice()}
}

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite[View, Event]{Spec: Spec, Rounds: 20, Thoughts: 1})
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// The counts are OEIS A212693.
func TestKnownCounts(t *testing.T) {
	layer := []state{{}}
	for ply, want := range []int{7, 49, 238, 1120, 4263, 16422, 54859} {
		seen := map[any]bool{}
		var next []state
		for _, s := range layer {
			for _, move := range legal(s.view) {
				child := s
				if _, err := child.Play(move, 0); err != nil {
					t.Fatal(err)
				}
				if !seen[child.board] {
					seen[child.board], next = true, append(next, child)
				}
			}
		}
		if layer = next; len(layer) != want {
			t.Fatalf("%d positions after %d plies, want %d", len(layer), ply+1, want)
		}
	}
}

func TestEvents(t *testing.T) {
	for _, c := range []struct {
		name, moves, move string
		want              Event
	}{
		{"a plain drop", "4", "4", Event{"drop", 1, 4, 2, nil}},
		{"a split three blocked", "11224", "3", Event{"block", 1, 3, 1, []string{"a1", "b1", "d1"}}},
		{"a diagonal", "1223343447", "4", Event{"win", 0, 4, 4, []string{"a1", "b2", "c3", "d4"}}},
		{"five in a row", "11224455", "3", Event{"win", 0, 3, 1, []string{"a1", "b1", "c1", "d1", "e1"}}},
		{"a full board", drawn[:41], "7", Event{"draw", 1, 7, 6, nil}},
	} {
		events, err := played(t, c.moves).Play(c.move, 0)
		if err != nil {
			t.Fatal(err)
		}
		if got := events[len(events)-1].SeenBy(0); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAFullColumnCostsNoTurn(t *testing.T) {
	s := played(t, "444444")
	if _, err := s.Play("4", 0); err == nil || err.Error() != "Column 4 is full: choose another." || s.Turn() != 0 {
		t.Errorf("got %v, and the turn of seat %d", err, s.Turn())
	}
}
