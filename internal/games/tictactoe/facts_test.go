package tictactoe

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/text"
)

// facts works out what a sentence says from the rules alone.
type facts struct {
	state
	memo map[string]int
}

func (f facts) then(moves ...string) facts { return facts{state{f.After(moves...)}, f.memo} }

func (f facts) passed() facts {
	p := f.After()
	p.Mover = 1 - p.Mover
	return facts{state{p}, nil}
}

func (f facts) where(holds func(move string) bool) []string {
	return slices.DeleteFunc(legal(f.View(0)), func(move string) bool { return !holds(move) })
}

func (f facts) wins() []string {
	return f.where(func(move string) bool { return f.then(move).Won != nil })
}

func (f facts) threats(move string) []string { return f.then(move).passed().wins() }

func (f facts) forks() []string {
	return f.where(func(move string) bool { return f.then(move).Won == nil && len(f.threats(move)) > 1 })
}

// moves returns how many moves the winner needs from a move on: negative if that is the other side, and 0 for a draw.
func (f facts) moves(move string) int {
	score := -minimax(f.then(move).state, f.memo)
	return max(-1, min(score, 1)) * ((f.Left - max(score, -score) + 2) / 2)
}

func (f facts) drawing() []string {
	return f.where(func(move string) bool { return f.moves(move) == 0 })
}

func (f facts) losing() []string {
	return f.where(func(move string) bool { return f.moves(move) < 0 })
}

// hold reports whether a sentence about a move is true. It panics on one that it does not know.
func (f facts) hold(m text.Message, move string) bool {
	arg := func(name string) string { return fmt.Sprint(m.Args[name]) }
	cells := func(want []string) bool { return fmt.Sprint(m.Args["cells"].(text.List).Items) == fmt.Sprint(want) }
	if who, named := m.Args["who"]; named && who != text.Seat(1-f.Mover) {
		return false
	}
	id := strings.TrimPrefix(m.ID, "tictactoe.")
	if strings.HasPrefix(id, "allowed") {
		f = f.then(move)
	}
	if strings.HasPrefix(id, "allowed") || strings.HasPrefix(id, "missed") {
		move = arg("cell")
	}
	only := !strings.HasPrefix(id, "only") || len(f.drawing())+len(f.losing()) == f.Left-1 || id == "onlyDraw"
	allDraw := func() bool { return len(f.drawing()) == f.Left }
	switch id {
	case "hintLine", "missedLine", "allowedLine":
		return slices.Contains(f.wins(), move)
	case "hintFork", "missedFork", "allowedFork", "onlyFork":
		return only && cells(f.threats(move)) && f.moves(move) == 2
	case "hintForcing", "missedForcing", "allowedForcing":
		return slices.Equal(f.threats(move), []string{arg("block")}) && slices.Contains(f.then(move, arg("block")).forks(), arg("fork")) && f.moves(move) == 3
	case "hintPlan", "missedPlan", "allowedPlan", "onlyWin":
		return only && f.moves(move) == m.Args["moves"]
	case "hintBlocks":
		return slices.Equal(f.passed().wins(), []string{move})
	case "hintBlocksOne":
		return slices.Contains(f.passed().wins(), move) && slices.Contains(f.then(move).wins(), arg("cell"))
	case "hintLost":
		return f.moves(move) < 0 && len(f.where(func(other string) bool { return f.moves(other) >= 0 || f.moves(other) < f.moves(move) })) == 0
	case "hintForcesFirst":
		return slices.Equal(f.threats(move), []string{arg("cell")}) && len(f.passed().forks()) > 0
	case "hintTakesFork":
		return slices.Contains(f.passed().forks(), move)
	case "hintStopsFork":
		return cells(f.passed().forks()) && len(f.then(move).forks()) == 0
	case "hintDrawnButTests":
		return allDraw() && slices.Equal(f.threats(move), []string{arg("cell")})
	case "hintDrawn":
		return allDraw()
	case "hintDead":
		return f.dead()
	case "onlyDraw":
		return slices.Equal(f.drawing(), []string{move}) && len(f.losing()) == f.Left-1
	case "hintFewDraw":
		return slices.Contains(f.drawing(), move) && len(f.drawing()) == m.Args["moves"] && len(f.drawing())+len(f.losing()) == f.Left
	case "hintMostDraw":
		return slices.Contains(f.drawing(), move) && cells(f.losing())
	}
	panic("no check for " + id)
}

// dead reports whether neither side would have a line even with every free cell.
func (f facts) dead() bool {
	for side := range 2 {
		p := f.After()
		for _, move := range legal(f.View(0)) {
			if p.Mover = side; p.Take(move) != nil || p.Won != nil {
				return false
			}
		}
	}
	return true
}

func TestEverySentenceIsTrue(t *testing.T) {
	dice, said := game.Seed{}.Dice(), map[string]bool{}
	for _, board := range []grid.Shape{classic, sized(4, 3, 3), sized(4, 4, 4)} {
		memo := map[string]int{}
		for range 40 {
			f := facts{scattered(board, 8, dice), memo}
			for ; !f.Over(); f = f.then(medium(f.sight(0)).Move) {
				h, move := hint(f.sight(0)), f.sight(1).Pick(legal(f.View(0)))
				if said[h.Why.ID] = true; !f.hold(h.Why, h.Move) {
					t.Errorf("in %v the hint %s is false: %v", f, h.Move, h.Why)
				}
				j := judge(f.sight(0), move)
				if said[j.Why.ID] = true; !j.Why.IsZero() && !f.hold(j.Why, move) {
					t.Errorf("in %v the verdict on %s is false: %v", f, move, j.Why)
				}
				if len(j.Line) > 0 && f.then(j.Line...).Won == nil {
					t.Errorf("in %v the line %v does not end in a win", f, j.Line)
				}
			}
		}
	}
	if len(said) < 19 {
		t.Errorf("only %d kinds of sentence were checked", len(said))
	}
}

func TestPuzzlesAcceptExactlyTheMovesThatMeetTheGoal(t *testing.T) {
	for _, p := range Game.Puzzles.All() {
		s, _ := read(p.Position, p.Options, 0)
		if s.Left > 7 {
			continue
		}
		f := facts{s, map[string]int{}}
		for _, move := range legal(s.View(0)) {
			want := f.moves(move) >= 0
			if p.Goal == game.GoalWin {
				want = f.moves(move) > 0 && f.moves(move) <= p.Within
			}
			if got := checkTry(p, s.sight(0), 0, move); got.Right != want {
				t.Errorf("%s in %+v: %+v", move, p, got)
			}
		}
	}
}
