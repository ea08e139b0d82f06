package tictactoe

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
)

func spell(marks []game.Highlight) string {
	places := make([]string, len(marks))
	for i, m := range marks {
		places[i] = m.At
	}
	return strings.Join(places, " ")
}

func TestJudgeExplains(t *testing.T) {
	for _, c := range []struct {
		board       grid.Shape
		moves, move string
		want        string
	}{
		{classic, "b2", "a1", "best exact  []"},
		{classic, "a1", "b2", "best exact It is the only move that holds the draw: after any other, {0} can force a win. [b2]"},
		{classic, "a1 a2 b1 b2", "a3", "blunder exact Playing c1 would have completed a line. [c1 a1 b1 c1]"},
		{classic, "a1 b2 b1", "a3", "blunder exact This left {0} free to complete a line at c1. [c1 a1 b1 c1]"},
		{classic, "a1 b2 c3", "c1", "blunder exact This let {0} play a3 and threaten a2 and b3 at once. [b1 a1 a2 a3 b3 c3]"},
		{classic, "a1", "b1", "blunder exact This let {0} play b2 and force a block at c3, then make two threats at once from a3. [b2 b2 a3 c3]"},
		{classic, "a1 b1", "c1", "blunder exact Playing b2 was the chance to force a block at c3, then make two threats at once from a3. [b2 b2 a3 c3]"},
	} {
		j := judge(played(t, c.board, c.moves).sight(0), c.move)
		kind := map[bool]string{true: "exact", false: "estimate"}[j.Exact]
		if got := fmt.Sprintf("%s %s %s [%s]", j.Verdict, kind, j.Why.String(), spell(j.Highlights)); got != c.want {
			t.Errorf("%s after %s:\n got %s\nwant %s", c.move, c.moves, got, c.want)
		}
	}
}

func TestJudgeOfALargeBoard(t *testing.T) {
	for _, c := range []struct{ moves, move, want string }{
		{"g8 a1 h8 o1 i8", "a15", "blunder fork 4"},
		{"h8", "g7", "good  0"},
		{"h8", "a1", "mistake room 0"},
	} {
		j := judge(played(t, large, c.moves).sight(0), c.move)
		if got := strings.Replace(fmt.Sprint(j.Verdict, " ", j.Idea, " ", len(j.Line)), "best", "good", 1); got != c.want || j.Exact {
			t.Errorf("%s after %s: got %+v, want %s", c.move, c.moves, j, c.want)
		}
	}
}

func TestHintExplains(t *testing.T) {
	for _, c := range []struct {
		board       grid.Shape
		moves, want string
	}{
		{classic, "", "With best play every move draws, and this one has the most room for lines."},
		{classic, "a1", "It is the only move that holds the draw: after any other, {0} can force a win."},
		{classic, "b2", "It holds the draw, while b1, a2, c2 or b3 would let {0} force a win."},
		{classic, "a1 b2 c3 c1", "It threatens a2 and b3 at once."},
		{classic, "a1 b2 c3 c1 a3", "It blocks one threat, but {0} has another at a2."},
		{classic, "a1 a2 b1 b2", "It completes your line."},
		{classic, "a1 b2 b1", "It blocks {0}, who is about to complete a line."},
		{classic, "a1 b2 c3", "It forces a block at b3, before {0} can make two threats at once."},
		{large, "g8 a1 h8 o1 i8", "It takes a cell where {0} would make two threats at once."},
	} {
		if got := hint(played(t, c.board, c.moves).sight(0)); got.Why.String() != c.want || got.Highlights[0].At != got.Move {
			t.Errorf("after %q: got %+v, want %s", c.moves, got, c.want)
		}
	}
}

func TestBlundersAreExactlyTheMovesThatChangeTheOutcome(t *testing.T) {
	dice, memo := game.Seed{}.Dice(), map[string]int{}
	sign := func(score int) int { return max(-1, min(score, 1)) }
	for range 60 {
		s := scattered(classic, 2+dice.IntN(7), dice)
		for _, move := range legal(s.View(0)) {
			j := judge(s.sight(0), move)
			top, got := minimax(s, memo), -minimax(s.after(move), memo)
			if (j.Verdict == game.Blunder) != (sign(got) < sign(top)) || slices.Contains(j.Best, move) != (got == top) {
				t.Fatalf("%s in %v scores %d of %d, and is judged %+v", move, s, got, top, j)
			}
		}
	}
}

func TestEstimatesKeepTheContract(t *testing.T) {
	s := newState(sized(7, 7, 4), 0)
	for s.Turn() != game.Nobody {
		move := medium(s.sight(0)).Move
		j := judge(s.sight(0), move)
		bad := j.Verdict == game.Mistake || j.Verdict == game.Blunder
		if (j.Verdict == game.Best) != slices.Contains(j.Best, move) || bad == j.Why.IsZero() {
			t.Errorf("%s in %v is judged %+v", move, s, j)
		}
		s = s.after(move)
	}
}
