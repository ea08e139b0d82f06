package tictactoe

import (
	"math/rand/v2"
	"slices"

	"parlor/internal/game/solved"
)

// The nodes that each of the three searches of think may spend: for a move or a
// hint, and for each move of a review.
const moveBudget, reviewBudget = 100_000, 50_000

// think chooses a move on a board too large to solve. It takes a forced win if it
// finds one; otherwise it ranks the moves by lookahead, and plays the first that
// allows no forced win. The result is the zero one if neither side is seen to win.
func (b *board) think(dice *rand.Rand, budget int64) (int, solved.Result) {
	if b.left == b.area() {
		return b.opening(dice), solved.Result{}
	}
	if cell, win := b.forcedWin(budget); win.Sign > 0 {
		return cell, win
	}
	cells := b.sensible(2 * breadth)
	dice.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	b.rank(cells, budget)

	best, longest := cells[0], solved.Result{Sign: -1}
	for i, cell := range cells {
		loss := b.forcedLossFrom(cell, budget/int64(2+i))
		if loss.Sign == 0 {
			return cell, loss
		}
		if loss.Plies > longest.Plies {
			best, longest = cell, loss
		}
	}
	return best, longest
}

// opening returns a cell at the centre, or next to it on a board with room to spare.
func (b *board) opening(dice *rand.Rand) int {
	middle := func(size int) int {
		if size >= 2*b.line+1 {
			return size/2 - 1 + dice.IntN(3)
		}
		return (size - dice.IntN(2)) / 2
	}
	return middle(b.height)*b.width + middle(b.width)
}

// forcedLossFrom returns the loss that a move allows, if one is found within about budget nodes.
func (b *board) forcedLossFrom(cell int, budget int64) solved.Result {
	if slices.Contains(b.wins(b.side), cell) {
		return solved.Result{}
	}
	return after(b, cell, func() solved.Result {
		if _, win := b.forcedWin(budget); win.Sign > 0 {
			return solved.Result{Sign: -1, Plies: win.Plies + 1}
		}
		return solved.Result{}
	})
}

// foresee returns the win or loss that a move is found to force, or the zero result.
func (b *board) foresee(cell int, budget int64) solved.Result {
	if win := b.forcedWinFrom(cell, budget); win.Sign > 0 {
		return win
	}
	return b.forcedLossFrom(cell, budget)
}
