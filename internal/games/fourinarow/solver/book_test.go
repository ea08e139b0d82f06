package solver_test

import (
	"flag"
	"math/rand/v2"
	"testing"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/book"
	"parlor/internal/games/fourinarow/solver/solvertest"
)

var bookSample = flag.Int("book-sample", 4, "entries of the book to solve again")

// openings returns the unfinished positions of the book by their number of discs, with mirror images merged.
func openings() (byDiscs [book.Discs + 1][]solver.Position) {
	byDiscs[0] = []solver.Position{{}}
	for discs := range book.Discs {
		seen := map[uint64]bool{}
		for _, p := range byDiscs[discs] {
			for column := range solver.Width {
				if !p.CanPlay(column) || p.Wins(column) {
					continue
				}
				if child := p.Play(column); !seen[child.Key()] {
					seen[child.Key()] = true
					byDiscs[discs+1] = append(byDiscs[discs+1], child)
				}
			}
		}
	}
	return byDiscs
}

func lookUp(t *testing.T, p solver.Position) int {
	score, ok := book.Embedded.Score(uint64(p.Own()), uint64(p.Own()|p.Other()))
	if !ok {
		t.Fatalf("the book lacks %v", p)
	}
	return score
}

func TestBookHoldsEveryOpeningAndNothingElse(t *testing.T) {
	byDiscs := openings()
	positions, entries := 0, 0
	for _, level := range byDiscs {
		for _, p := range level {
			positions++
			if lookUp(t, p) != lookUp(t, p.Mirror()) {
				t.Fatalf("%v and its mirror image differ", p)
			}
		}
	}
	for _, b := range []byte(book.Embedded) {
		if _, ok := book.Decode(b); ok {
			entries++
		}
	}
	if deepest := len(byDiscs[book.Discs]); deepest != 91_295 || positions != 129_498 || entries != positions {
		t.Errorf("%d entries for %d positions, %d of them with 8 discs; want 129,498 and 91,295", entries, positions, deepest)
	}
	if size := len(book.Embedded); size != book.Size || size > 400_000 {
		t.Errorf("the book has %d bytes, want %d and at most 400,000", size, book.Size)
	}
}

func TestBookAgreesWithItsChildren(t *testing.T) {
	byDiscs := openings()
	for discs, level := range byDiscs[:book.Discs] {
		for _, p := range level {
			best := solver.NoMove
			for column := range solver.Width {
				switch {
				case !p.CanPlay(column):
				case p.Wins(column):
					best = max(best, 21-discs/2)
				default:
					best = max(best, -lookUp(t, p.Play(column)))
				}
			}
			if got := lookUp(t, p); got != best {
				t.Fatalf("%v scores %d, and its best move %d", p, got, best)
			}
		}
	}
}

func TestBookAnswersTheEmptyBoardWithoutSearch(t *testing.T) {
	var s solver.Solver
	got, err := s.Scores(solver.Position{})
	if want := [solver.Width]int{-2, -1, 0, 1, 0, -1, -2}; got != want || err != nil || s.Nodes() != 0 {
		t.Errorf("scores %d after %d nodes (%v), want %d after none", got, s.Nodes(), err, want)
	}
}

// The children of the deepest entries are not in the book, so only a search can check those.
func TestBookAgreesWithSearch(t *testing.T) {
	t.Parallel()
	dice := rand.New(rand.NewPCG(5, 0))
	s := solver.Solver{NoBook: true}
	for range *bookSample {
		p, moves := solvertest.Random(dice, book.Discs)
		want := lookUp(t, p)
		if got, err := s.ScoreNear(p, want); got != want || err != nil {
			t.Errorf("%s scores %d (%v), and %d in the book", moves, got, err, want)
		}
	}
}
