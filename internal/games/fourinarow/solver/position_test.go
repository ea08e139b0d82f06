package solver_test

import (
	"math/rand/v2"
	"testing"

	"parlor/internal/games/fourinarow/solver"
)

// The counts are sequence A212693 of the OEIS.
func TestCountsOfPositions(t *testing.T) {
	level := map[solver.Position]bool{{}: true}
	for discs, want := range []int{7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		next := map[solver.Position]bool{}
		for p := range level {
			for column := range solver.Width {
				if p.CanPlay(column) && !p.Over() {
					next[p.Play(column)] = true
				}
			}
		}
		if level = next; len(level) != want {
			t.Fatalf("%d positions have %d discs, want %d", len(level), discs+1, want)
		}
	}
}

// hasFour looks at every line cell by cell.
func hasFour(discs solver.Cells) bool {
	for i := range solver.Width * solver.Height {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			column, row, run := i/solver.Height, i%solver.Height, 0
			for column < solver.Width && row >= 0 && row < solver.Height && discs&solver.Cell(column, row) != 0 {
				column, row, run = column+step[0], row+step[1], run+1
			}
			if run >= 4 {
				return true
			}
		}
	}
	return false
}

func TestFoursAreSeenInEveryDirection(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 0))
	for range 200 {
		for p := (solver.Position{}); !p.Over(); {
			column := dice.IntN(solver.Width)
			if !p.CanPlay(column) {
				continue
			}
			next := p.Play(column)
			if want := hasFour(next.Other()); p.Wins(column) != want || next.Lost() != want {
				t.Fatalf("column %d in %#x: Wins = %t and then Lost = %t, want %t", column, p, p.Wins(column), next.Lost(), want)
			}
			p = next
		}
	}
}
