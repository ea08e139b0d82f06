// Package grid is what the games share in which two sides fill the cells of a
// board, and a line wins: the names of cells, positions and how people write
// them, and what the engine of package inarow finds out about them.
package grid

import (
	"strconv"

	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

// The bounds of a [Shape].
const (
	MinSide = 3
	MaxSide = 15
	MinLine = inarow.MinLine
	MaxLine = inarow.MaxLine
)

// Shape is the size of a board and the lines that win on it. Cells are numbered
// row by row, from 0 at the top left.
type Shape inarow.Rules

// Directions are the steps along a row, a column and the two diagonals.
var Directions = [...]struct{ X, Y int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// cellNames spares every move and list of legal moves a string of its own.
var cellNames = func() (names [MaxSide][MaxSide]string) {
	for y := range names {
		for x := range names[y] {
			names[y][x] = string(rune('a'+x)) + strconv.Itoa(y+1)
		}
	}
	return names
}()

// Check returns an error if no line fits the board.
func (s Shape) Check() error {
	if s.Line > max(s.Width, s.Height) {
		return text.New("grid.lineTooLong", text.Args{"line": s.Line, "width": s.Width, "height": s.Height})
	}
	return nil
}

// Area returns the number of cells.
func (s Shape) Area() int { return s.Width * s.Height }

// Holds reports whether a column and a row, counted from 0, are on the board.
func (s Shape) Holds(x, y int) bool { return x >= 0 && x < s.Width && y >= 0 && y < s.Height }

// Name returns a cell's column as a letter, and then its row from the top, such as "h8".
func (s Shape) Name(cell int) string { return cellNames[cell/s.Width][cell%s.Width] }

// Names returns the name of each of cells.
func (s Shape) Names(cells []int) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = s.Name(cell)
	}
	return names
}

// Cell returns the number of the cell whose name is exactly move.
func (s Shape) Cell(move string) (int, error) {
	if len(move) >= 2 {
		row, _ := strconv.Atoi(move[1:])
		x, y := int(move[0])-'a', row-1
		if s.Holds(x, y) && cellNames[y][x] == move {
			return y*s.Width + x, nil
		}
	}
	return 0, text.New("grid.offBoard", text.Args{"move": text.Quote(move), "last": s.Name(s.Area() - 1)})
}

// FreeNames returns the names of those of cells that are free.
func (s Shape) FreeNames(cells string) []string {
	names := make([]string, 0, len(cells))
	for cell := range len(cells) {
		if cells[cell] == Free {
			names = append(names, s.Name(cell))
		}
	}
	return names
}

// Run returns the unbroken stretch of cell's own kind that passes through it in one direction.
func (s Shape) Run(cells []byte, cell, direction int) (first, step, length int) {
	d := Directions[direction]
	same := func(x, y int) bool { return s.Holds(x, y) && cells[y*s.Width+x] == cells[cell] }
	x, y := cell%s.Width, cell/s.Width
	for same(x-d.X, y-d.Y) {
		x, y = x-d.X, y-d.Y
	}
	for same(x+length*d.X, y+length*d.Y) {
		length++
	}
	return y*s.Width + x, d.Y*s.Width + d.X, length
}

// linesThrough returns each winning line that passes through a cell that is taken, from end to end.
func (s Shape) linesThrough(cells []byte, cell int) (lines [][]string) {
	for direction := range Directions {
		first, step, length := s.Run(cells, cell, direction)
		if length < s.Line || length > s.Line && s.Exactly {
			continue
		}
		line := make([]string, length)
		for i := range line {
			line[i] = s.Name(first + i*step)
		}
		lines = append(lines, line)
	}
	return lines
}
