package tictactoe

import (
	"math/rand/v2"

	"parlor/internal/games/internal/grid"
)

// The nodes that the engine's search may spend: for a move or a hint, and for each move of a review.
const moveBudget, reviewBudget = 60_000, 20_000

// think chooses a move on a board too large to solve.
func (b *board) think(dice *rand.Rand) int {
	if b.left == b.Area() {
		return b.opening(dice)
	}
	s := b.study()
	defer func() { b.nodes += s.Board.Nodes() }()

	// While there are few marks, choose among moves that are nearly as good, so that no one line always beats it.
	const early, choices, nearly = 4, 3, 25
	best, _ := s.Best(moveBudget/2 + dice.Int64N(moveBudget))
	if best.Sign != 0 || b.Area()-b.left > early {
		return b.number(best.Move)
	}
	top := s.Search(nil, choices, moveBudget)
	if other := top[dice.IntN(len(top))]; other.Value > top[0].Value-nearly {
		return b.number(grid.NameOf(other.Cell))
	}
	return b.number(best.Move)
}

// opening returns a cell at the centre, or next to it on a board with room to spare.
func (b *board) opening(dice *rand.Rand) int {
	middle := func(size int) int {
		if size >= 2*b.Line+1 {
			return size/2 - 1 + dice.IntN(3)
		}
		return (size - dice.IntN(2)) / 2
	}
	return middle(b.Height)*b.Width + middle(b.Width)
}
