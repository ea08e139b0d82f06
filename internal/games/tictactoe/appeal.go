package tictactoe

import (
	"slices"

	"parlor/internal/games/internal/grid"
)

// worth is the value of an open window by the marks that it needs.
var worth = [grid.MaxLine + 2]int{0, 2000, 120, 30, 6, 1, 0}

// appeal returns how much a mark on each cell would add to the mover's windows
// and take from the other side's.
func (b *board) appeal() (appeal [maxCells]int) {
	longest := b.Line - 1
	if b.left > b.Area()-2 || b.solvable() {
		longest++ // on a large board, empty windows are too many to count once play has a centre
	}
	for need := 1; need <= longest; need++ {
		for side, weight := range [2]int{5, 4} {
			for w := range b.needing(b.side^side, need) {
				for cell := range b.gaps(w) {
					appeal[cell] += weight * worth[need]
				}
			}
		}
	}
	return appeal
}

// promising returns at most n free cells, the most appealing first.
func (b *board) promising(n int) []int {
	appeal := b.appeal()
	cells := make([]int, 0, n+1)
	for cell, token := range b.cells {
		if token != grid.Free || (len(cells) == n && appeal[cell] <= appeal[cells[n-1]]) {
			continue
		}
		at := len(cells)
		for at > 0 && appeal[cells[at-1]] < appeal[cell] {
			at--
		}
		cells = slices.Insert(cells, at, cell)
		cells = cells[:min(n, len(cells))]
	}
	return cells
}

// sensible returns the moves that catch the eye of a side that has no line to
// complete or to block: the answers to a fork if one is ready, or else the most promising.
func (b *board) sensible() (cells []int) {
	const few = 8
	if b.forks(1-b.side) == nil {
		return b.promising(few)
	}
	for _, c := range b.study().Board.Candidates() {
		cells = append(cells, b.number(grid.NameOf(c.Cell)))
	}
	return cells
}
