package tictactoe

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
)

func (s state) sight(roll int) sight {
	v := s.View(0)
	return sight{Seat: s.Turn(), View: v, Legal: legal(v), Dice: game.Seed{}.Derive(v.Cells, roll).Dice()}
}

func (s state) board() *board { return newBoard(s.View(0), s.Mover) }

// minimax scores a position from the rules alone, on the scale of exact.
func minimax(s state, memo map[string]int) int {
	if s.Won != nil {
		return -s.Left - 1
	}
	top, seen := memo[string(s.Cells)]
	if seen || s.Left == 0 {
		return top
	}
	top = -maxCells
	for _, move := range legal(s.View(0)) {
		top = max(top, -minimax(s.after(move), memo))
	}
	memo[string(s.Cells)] = top
	return top
}

// scattered returns an unfinished position with so many free cells.
func scattered(board grid.Shape, left int, dice *rand.Rand) state {
	s := newState(board, 0)
	for s.Left > left {
		moves := legal(s.View(0))
		if s = s.after(moves[dice.IntN(len(moves))]); s.Turn() == game.Nobody {
			s = newState(board, 0)
		}
	}
	return s
}

func TestExactAgreesWithMinimax(t *testing.T) {
	dice := game.Seed{}.Dice()
	for _, board := range []grid.Shape{classic, sized(4, 3, 3), sized(3, 5, 4), sized(4, 4, 3), sized(4, 4, 4), sized(5, 4, 4)} {
		for range 6 {
			s := scattered(board, 5+dice.IntN(4), dice)
			e, memo := newExact(s.board()), map[string]int{}
			for _, cell := range e.freeCells() {
				if got, want := e.score(cell), -minimax(s.after(s.Name(cell)), memo); got != want {
					t.Fatalf("%s in %v scores %d, want %d", s.Name(cell), s, got, want)
				}
			}
		}
	}
}

func TestKnownOutcomes(t *testing.T) {
	for board, want := range map[grid.Shape]int{classic: 0, sized(4, 4, 4): 0, sized(5, 4, 4): 0, sized(5, 5, 4): 0, sized(4, 3, 3): 1, sized(4, 4, 3): 1, sized(6, 5, 4): 1} {
		if got := newExact(newState(board, 0).board()).search(0, 1); min(got, 1) != want {
			t.Errorf("%v scores %d, want the sign %d", board, got, want)
		}
	}
}

func TestImpossibleNeverLosesOnThreeByThree(t *testing.T) {
	for bot := range 2 {
		seen := map[string]bool{}
		var visit func(state)
		visit = func(s state) {
			if slices.Equal(s.Winners(), []int{1 - bot}) {
				t.Fatalf("seat %d can lose by %v", bot, s)
			}
			if s.Turn() == game.Nobody || seen[string(s.Cells)] {
				return
			}
			seen[string(s.Cells)] = true
			moves := legal(s.View(0))
			if s.Turn() == bot {
				moves = s.Names(s.board().perfectMoves())
			}
			for _, move := range moves {
				visit(s.after(move))
			}
		}
		visit(newState(classic, 0))
	}
}

func TestAForkBeatsHard(t *testing.T) {
	for roll := range 20 {
		s := played(t, classic, "a1 b2 c3")
		for s.Turn() != game.Nobody {
			s = s.after(onBoard([]func(*board, *rand.Rand) int{impossible, hard}[s.Turn()])(s.sight(roll)).Move)
		}
		if slices.Equal(s.Winners(), []int{0}) {
			return
		}
	}
	t.Error("hard never fell for the opposite corners")
}

func TestEveryForcedWinIsSound(t *testing.T) {
	dice, found := game.Seed{}.Dice(), 0
	for range 150 {
		s := scattered([]grid.Shape{sized(4, 4, 3), sized(5, 4, 4), sized(5, 5, 4)}[dice.IntN(3)], 13, dice)
		b := s.board()
		claim := s.Study().Win(reviewBudget)
		cell := b.number(claim.Move)
		if claim.Sign == 0 {
			continue
		}
		if claim.Moves() > 2 {
			found++
		}
		if e := newExact(b); e.score(cell) <= 0 || e.result(e.score(cell)).Plies > claim.Plies {
			t.Fatalf("%s in %v %s, but is said to be one that %s", s.Name(cell), s, e.result(e.score(cell)).Words(), claim.Words())
		}
	}
	if found < 5 {
		t.Errorf("only %d long wins were checked", found)
	}
}

func TestWinsOnALargeBoard(t *testing.T) {
	for _, c := range []struct {
		name, moves string
		within      int
	}{
		{"an open three", "g8 a1 h8 o1 i8 a15", 2},
		{"a four and a three", "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15", 3},
		{"two threes", "f8 a1 g8 o1 h9 a15 h10 o15", 3},
		{"threes that lead to threes", "g8 a1 h8 o1 h9 a15", 6},
	} {
		s := played(t, large, c.moves)
		for range c.within {
			if s = s.after(onBoard(impossible)(s.sight(0)).Move); s.Won != nil {
				break
			}
			defence, _ := s.Study().Best(3000)
			s = s.after(defence.Move)
		}
		if !slices.Equal(s.Winners(), []int{0}) {
			t.Errorf("%s did not win in %d: %v", c.name, c.within, s)
		}
	}
}
