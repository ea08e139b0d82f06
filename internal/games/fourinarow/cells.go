package fourinarow

import (
	"iter"

	"parlor/internal/games/fourinarow/solver"
)

// slant is the way that a line runs.
type slant int

const (
	upright slant = iota
	level
	diagonal
)

// four is one of the 69 places where a line can be made.
type four struct {
	cells solver.Cells
	ends  solver.Cells
	slant slant
}

var fours = func() (all []four) {
	for _, d := range []struct {
		x, y int
		slant
	}{{0, 1, upright}, {1, 0, level}, {1, 1, diagonal}, {1, -1, diagonal}} {
		for x := range solver.Width - 3*d.x {
			for y := max(0, -3*d.y); y < solver.Height-max(0, 3*d.y); y++ {
				at := func(i int) solver.Cells { return solver.Cell(x+i*d.x, y+i*d.y) }
				all = append(all, four{at(0) | at(1) | at(2) | at(3), at(0) | at(3), d.slant})
			}
		}
	}
	return all
}()

// foursAt yields the fours that a disc at cell completes for the owner of discs.
func foursAt(discs, cell solver.Cells) iter.Seq[four] {
	return func(yield func(four) bool) {
		for _, f := range fours {
			if f.cells&^(discs&^cell) == cell && !yield(f) {
				return
			}
		}
	}
}

// linesAt returns the cells of every four that a disc at any one of cells completes.
func linesAt(discs, cells solver.Cells) (lines solver.Cells) {
	for cell := range each(cells) {
		for f := range foursAt(discs, cell) {
			lines |= f.cells
		}
	}
	return lines
}

// each yields the cells of a set one at a time, from the left.
func each(cells solver.Cells) iter.Seq[solver.Cells] {
	return func(yield func(solver.Cells) bool) {
		for cells != 0 && yield(cells&-cells) {
			cells &= cells - 1
		}
	}
}

// above returns the cells that are directly above cells.
func above(cells solver.Cells) solver.Cells { return cells << 1 & solver.Board }

// columnOf returns the leftmost column that cells reach into.
func columnOf(cells solver.Cells) int {
	column, _ := cells.First()
	return column
}

// moveName returns the move that drops a disc in column.
func moveName(column int) string { return "1234567"[column : column+1] }

// moveNames returns the move for each column that cells reach into.
func moveNames(cells solver.Cells) []string {
	moves := make([]string, 0, solver.Width)
	for column := range solver.Width {
		if cells&solver.Column(column) != 0 {
			moves = append(moves, moveName(column))
		}
	}
	return moves
}

func cellNames(cells solver.Cells) (names []string) {
	for cell := range each(cells) {
		column, row := cell.First()
		names = append(names, string([]rune{'a' + rune(column), '1' + rune(row)}))
	}
	return names
}
