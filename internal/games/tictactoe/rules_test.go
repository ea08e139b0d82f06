package tictactoe

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games/internal/grid"
)

var (
	classic = sized(3, 3, 3)
	large   = sized(15, 15, 5)
)

func sized(width, height, line int) grid.Shape {
	return grid.Shape{Width: width, Height: height, Line: line}
}

func newState(s grid.Shape, first int) state { return state{grid.New(s, first)} }

func optionsOf(s grid.Shape) game.Options {
	return game.Options{"width": s.Width, "height": s.Height, "line": s.Line}
}

func played(t testing.TB, board grid.Shape, moves string) state {
	t.Helper()
	s := newState(board, 0)
	for move := range strings.FieldsSeq(moves) {
		if _, err := s.Play(move, 0); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

func (s state) after(move string) state {
	return state{s.After(move)}
}

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite[View, Event]{Spec: Spec, Thoughts: 2, Cases: []gametest.Case{
		{Name: "4x4", Options: optionsOf(sized(4, 4, 4))},
		{Name: "6x5", Options: optionsOf(sized(6, 5, 4))},
		{Name: "gomoku", Options: optionsOf(large)},
	}})
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

func TestKnownCounts(t *testing.T) {
	type tally [3]int // won by X, won by O, drawn
	games, finals := map[string]tally{}, tally{}
	var visit func(state) tally
	visit = func(s state) tally {
		sum, seen := games[string(s.Cells)]
		if seen {
			return sum
		}
		if winners := s.Winners(); winners != nil {
			result := 2
			if len(winners) == 1 {
				result = winners[0]
			}
			sum[result]++
			finals[result]++
		} else {
			for _, move := range legal(s.View(0)) {
				for i, n := range visit(s.after(move)) {
					sum[i] += n
				}
			}
		}
		games[string(s.Cells)] = sum
		return sum
	}
	if got := visit(newState(classic, 0)); got != (tally{131184, 77904, 46080}) {
		t.Errorf("games: %v", got)
	}
	if len(games) != 5478 || finals != (tally{626, 316, 16}) {
		t.Errorf("%d positions, final ones %v", len(games), finals)
	}

	distinct := map[string]bool{}
	for cells := range games {
		least := cells
		for range 4 {
			c := cells
			cells = string([]byte{c[6], c[3], c[0], c[7], c[4], c[1], c[8], c[5], c[2]})
			least = min(least, cells, cells[6:]+cells[3:6]+cells[:3])
		}
		distinct[least] = true
	}
	if len(distinct) != 765 {
		t.Errorf("%d positions up to symmetry", len(distinct))
	}
}

func TestWinningLines(t *testing.T) {
	for _, c := range []struct {
		name  string
		board grid.Shape
		moves string
		want  [][]string
	}{
		{"rising", classic, "a3 a1 b2 a2 c1", [][]string{{"a3", "b2", "c1"}}},
		{"two at once", classic, "b1 b2 c1 c2 a2 b3 a3 c3 a1", [][]string{{"a1", "b1", "c1"}, {"a1", "a2", "a3"}}},
		{"longer than needed", sized(5, 3, 3), "a1 a3 b1 b3 d1 d3 e1 e3 c1", [][]string{{"a1", "b1", "c1", "d1", "e1"}}},
		{"not round the edge", sized(4, 3, 3), "c1 a3 d1 c3 a2", nil},
	} {
		if got := played(t, c.board, c.moves).Won; !slices.EqualFunc(got, c.want, slices.Equal) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for move, want := range map[string]string{
		"b2": "b2 is taken: choose a free place.",
		"d1": `"d1" is not on the board, which runs from a1 to c3.`,
	} {
		if _, err := played(t, classic, "b2").Play(move, 0); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", move, err, want)
		}
	}
	_, err := Game.Prepare(game.Options{"line": 4}, make([]game.Seat, 2))
	if err == nil || err.Error() != "A line of 4 does not fit a 3×3 board." {
		t.Errorf("got %v", err)
	}
}
