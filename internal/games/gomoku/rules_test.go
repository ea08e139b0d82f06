package gomoku

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/text"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite[View, Event]{Spec: Spec, Thoughts: 1, Puzzles: 3, Cases: []gametest.Case{
		{Name: "pro-exactly", Options: game.Options{"opening": pro, "five": exactly}},
		{Name: "swap2", Options: game.Options{"opening": swapTwo}},
	}})
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// played starts a round with seat 1, so that no test can confuse seats with colours.
func played(t testing.TB, option, moves string) *state {
	t.Helper()
	options, _ := game.ParseOptions(strings.Fields(option)...)
	started, _, _ := start(game.Setup{Options: options, First: 1})
	for move := range strings.FieldsSeq(moves) {
		if _, err := started.Play(move, 0); err != nil {
			t.Fatal(move, err)
		}
	}
	return started.(*state)
}

func (s *state) sight(roll int) sight {
	v := s.View(0)
	return sight{Seat: s.Turn(), View: v, Legal: legal(v), Dice: game.Seed{}.Derive(v.Cells, roll).Dice()}
}

func TestWhoWins(t *testing.T) {
	const six = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1 d8"
	for _, c := range []struct {
		option, moves string
		want          []int
	}{
		{"", "h8 a1 i9 a2 j10 a3 k11 a4 l12", []int{1}},
		{"", "h8 a1 i9 a2 j10 a3 k11 a4 o1 a5", []int{0}},
		{"", six, []int{1}},
		{"five=exactly", six, nil},
		{"five=exactly", "d9 o1 d10 o3 d11 o5 d12 o7 " + six, []int{1}},
		{"opening=swap2", "h8 a1 i9 black a2 j10 a3 k11 a4 l12", []int{0}},
		{"opening=swap2", "h8 a1 i9 add a2 j10 white a3 k11 a4 o1 a5", []int{1}},
	} {
		if got := played(t, c.option, c.moves).Winners(); !slices.Equal(got, c.want) {
			t.Errorf("%s %s: got %v, want %v", c.option, c.moves, got, c.want)
		}
	}
}

func TestOpenings(t *testing.T) {
	for _, c := range []struct {
		opening, moves     string
		phase, next        string
		turn, black, legal int
		refused, because   string
	}{
		{pro, "", phaseCentre, "black", 1, 1, 1, "h9", "gomoku.mustCentre"},
		{pro, "h8", phasePlay, "white", 0, 1, 224, "h8", "grid.taken"},
		{pro, "h8 a1", phaseOutside, "black", 1, 1, 199, "j10", "gomoku.mustOutside"},
		{pro, "h8 h9 k8", phasePlay, "white", 0, 1, 222, "white", "grid.offBoard"},
		{swapTwo, "h8", phasePlace, "white", 1, undecided, 224, "black", "grid.offBoard"},
		{swapTwo, "h8 h9 a1", phaseChoose, "white", 0, undecided, 3, "b2", "gomoku.mustChoose"},
		{swapTwo, "h8 h9 a1 white", phasePlay, "white", 0, 1, 222, "add", "grid.offBoard"},
		{swapTwo, "h8 h9 a1 black", phasePlay, "white", 1, 0, 222, "a1", "grid.taken"},
		{swapTwo, "h8 h9 a1 add b2", phaseAdd, "black", 0, undecided, 221, "white", "grid.offBoard"},
		{swapTwo, "h8 h9 a1 add b2 c3", phaseChooseAgain, "white", 1, undecided, 2, "add", "gomoku.mustChooseAgain"},
		{swapTwo, "h8 h9 a1 add b2 c3 black", phasePlay, "white", 0, 1, 220, "", "grid.offBoard"},
	} {
		s := played(t, "opening="+c.opening, c.moves)
		if v := s.View(0); v.Phase != c.phase || v.Next != c.next || s.Turn() != c.turn || v.Black != c.black || len(legal(v)) != c.legal {
			t.Errorf("%s %s: %s, %s next, seat %d to move, Black %d, %d moves", c.opening, c.moves, v.Phase, v.Next, s.Turn(), v.Black, len(legal(v)))
		}
		if _, err := s.Play(c.refused, 0); err == nil || text.Of(err).ID != c.because {
			t.Errorf("%s %s: %q gives %v", c.opening, c.moves, c.refused, err)
		}
	}
}
