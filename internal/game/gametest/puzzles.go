package gametest

import (
	"slices"
	"testing"

	"parlor/internal/game"
)

// checkPuzzles checks the form of every built-in puzzle, and plays count of
// them, spread over the list, against the game's own checker.
func checkPuzzles(t *testing.T, g *game.Game, count int) {
	all := g.Puzzles.All()
	if len(all) == 0 {
		t.Fatal("the list of puzzles is empty")
	}
	seen := map[string]string{}
	for i, p := range all {
		for _, key := range []string{p.ID, g.Puzzles.Key(p)} {
			if other, repeats := seen[key]; repeats {
				t.Errorf("%s repeats %s", p.ID, other)
			}
			seen[key] = p.ID
		}
		if i > 0 && p.Level < all[i-1].Level {
			t.Errorf("%s is easier than the one before it", p.ID)
		}
		checkPuzzleForm(t, g, p)
		if i*count/len(all) != (i+1)*count/len(all) {
			checkTries(t, g, p)
		}
	}
}

func checkPuzzleForm(t *testing.T, g *game.Game, p game.Puzzle) {
	if _, ok := g.Idea(p.Theme); !ok || p.Level < 1 || p.Level > game.MaxLevel || game.PuzzleGame(p.ID) != g.ID {
		t.Errorf("%+v needs a declared theme, a level and an id", p)
	}
	at, err := g.Puzzles.Open(p)
	if err != nil || at.Turn() == game.Nobody || len(p.Solution) == 0 {
		t.Fatalf("%+v cannot be played: %v", p, err)
	}
	solver := at.Turn()
	playLine(t, at, p.Solution)
	won := slices.Equal(at.Winners(), []int{solver})
	switch p.Goal {
	case game.GoalWin:
		if !won || (p.Within > 0 && (len(p.Solution)+1)/2 > p.Within) {
			t.Errorf("the solution of %+v does not win in time", p)
		}
	case game.GoalSave:
		if at.Turn() == game.Nobody && !slices.Contains(at.Winners(), solver) {
			t.Errorf("the solution of %+v loses", p)
		}
	default:
		t.Errorf("%+v has no goal", p)
	}
}

// mostWrongTries bounds the other first moves that are tried in one puzzle.
const mostWrongTries = 7

func checkTries(t *testing.T, g *game.Game, p game.Puzzle) {
	var own []string
	for i := 0; i < len(p.Solution); i += 2 {
		own = append(own, p.Solution[i])
		tried, err := g.Puzzles.Try(p, own)
		last := i+2 >= len(p.Solution)
		played := slices.Concat(tried.Before, tried.Line)
		if err != nil || !tried.Right || tried.Solved != last || !slices.Equal(played, p.Solution[:min(i+2, len(p.Solution))]) {
			t.Fatalf("%+v answers %v with %+v, %v", p, own, tried, err)
		}
		if last && tried.Why.IsZero() {
			t.Errorf("%s is solved without a word", p.ID)
		}
	}
	if _, err := g.Puzzles.Try(p, []string{"no move"}); err == nil {
		t.Errorf("%s accepts a move that is not legal", p.ID)
	}

	at, _ := g.Puzzles.Open(p)
	legal := at.Legal()
	for i := 0; i < len(legal); i += 1 + (len(legal)-1)/mostWrongTries {
		tried, err := g.Puzzles.Try(p, legal[i:i+1])
		if err != nil || tried.Line[0] != legal[i] || (!tried.Right && (tried.Solved || tried.Why.IsZero())) {
			t.Errorf("%+v answers %s with %+v, %v", p, legal[i], tried, err)
		}
		at, _ := g.Puzzles.Open(p)
		playLine(t, at, tried.Line)
	}
}

func playLine(t *testing.T, p game.Position, line []string) {
	t.Helper()
	for i, move := range line {
		if _, err := p.Play(move, 0); err != nil {
			t.Errorf("move %d of the line %v: %v", i+1, line, err)
			return
		}
	}
}
