// Package solvertest makes positions on which to test, fit and time the solver.
package solvertest

import (
	"math/rand/v2"

	"parlor/internal/games/fourinarow/solver"
)

// Random returns a position of fewer than 42 discs, and its moves in the usual
// notation. Each move is drawn from those that do not lose at once, so nobody
// has made four or can with the next disc.
func Random(dice *rand.Rand, discs int) (p solver.Position, moves string) {
	for len(moves) < discs {
		if p.Safe() == 0 {
			p, moves = solver.Position{}, ""
		}
		if column := dice.IntN(solver.Width); p.Landing(column)&p.Safe() != 0 {
			p, moves = p.Play(column), moves+string(rune('1'+column))
		}
	}
	return p, moves
}
