package tictactoe

import (
	"slices"

	"parlor/internal/game/solved"
)

// Boards of up to smallBoard cells are searched to the end, and so is any board
// with no more than fewCells left.
const smallBoard, fewCells = 16, 12

func (b *board) solvable() bool { return b.Area() <= smallBoard || b.left <= fewCells }

// exact is an alpha-beta search to the end of the game. A draw scores 0, and a
// win the number of cells that were free before its last mark.
type exact struct {
	*board
	known map[uint64]bounds
}

type bounds struct{ low, high int }

func newExact(b *board) exact { return exact{b, map[uint64]bounds{}} }

// score returns the score of a move for the side that makes it.
func (e exact) score(cell int) int {
	return -after(e.board, cell, func() int { return e.search(-maxCells, maxCells) })
}

// result returns what a score means for the side to move.
func (e exact) result(score int) solved.Result {
	if score == 0 {
		return solved.Result{}
	}
	return solved.Result{Sign: max(-1, min(score, 1)), Plies: e.left - max(score, -score) + 1}
}

// best returns every move with the highest score, and that score.
func (e exact) best() (cells []int, top int) {
	top = -maxCells
	for _, cell := range e.freeCells() {
		score := e.score(cell)
		if score > top {
			cells, top = nil, score
		}
		if score == top {
			cells = append(cells, cell)
		}
	}
	return cells, top
}

func (e exact) search(alpha, beta int) int {
	own, other := &e.open[e.side], &e.open[1-e.side]
	switch {
	case other[0].size > 0:
		return -e.left - 1
	case e.left == 0:
		return 0
	case own[1].size > 0:
		return e.left
	}
	known, seen := e.known[e.hash]
	if !seen {
		known = e.firstBounds()
	}
	if known.low >= beta || known.low == known.high {
		return known.low
	}
	if known.high <= alpha {
		return known.high
	}
	alpha, beta = max(alpha, known.low), min(beta, known.high)

	moves := e.wins(1 - e.side)
	if moves == nil {
		moves = e.promising(e.left)
	}
	top := -maxCells
	for _, cell := range moves {
		top = max(top, -after(e.board, cell, func() int { return e.search(-beta, -max(alpha, top)) }))
		if top >= beta {
			break
		}
	}
	if top > alpha {
		known.low = top
	}
	if top < beta {
		known.high = top
	}
	e.known[e.hash] = known
	return top
}

// firstBounds bounds the score of a position that is not won at once. Give each
// open window the weight 2^-need. A side whose windows weigh less than 1, or ½
// when it is to move, can be stopped from ever completing one (Paul Erdős and
// John Selfridge, 1973).
func (e exact) firstBounds() bounds {
	weight := func(side int) (sum int) {
		for need := 1; need <= e.Line; need++ {
			sum += e.open[side][need].size << (e.Line - need)
		}
		return sum
	}
	b := bounds{low: 1 - e.left, high: max(0, e.left-2)}
	if weight(e.side) < 1<<(e.Line-1) {
		b.high = 0
	}
	if weight(1-e.side) < 1<<e.Line {
		b.low = 0
	}
	return b
}

// natural returns the best moves, the most natural first, and where they lead.
func (e exact) natural() ([]int, solved.Result) {
	cells, score := e.best()
	if blocks := e.wins(1 - e.side); blocks != nil && score < 0 {
		cells = slices.Concat(blocks, without(cells, blocks...)) // any other move looks like giving up
	} else {
		appeal := e.appeal()
		slices.SortStableFunc(cells, func(a, b int) int { return appeal[b] - appeal[a] })
	}
	return cells, e.result(score)
}

// line returns cell and both sides' best moves after it, to the end of the round.
func (e exact) line(cell int) []int {
	if e.left == 1 || slices.Contains(e.wins(e.side), cell) {
		return []int{cell}
	}
	return after(e.board, cell, func() []int {
		cells, _ := e.natural()
		return append([]int{cell}, e.line(cells[0])...)
	})
}

func without(cells []int, out ...int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return slices.Contains(out, cell) })
}
