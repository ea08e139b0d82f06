package tictactoe

import (
	"fmt"
	"strconv"
)

// shape is the size of a board and the length of a winning line. Cells are
// numbered row by row, from 0 at the top left.
type shape struct{ width, height, line int }

// directions are the steps along a row, a column and the two diagonals.
var directions = [...]struct{ x, y int }{{1, 0}, {0, 1}, {1, 1}, {1, -1}}

// cellNames spares every move and list of legal moves a string of its own.
var cellNames = func() (names [maxSide][maxSide]string) {
	for y := range names {
		for x := range names[y] {
			names[y][x] = string(rune('a'+x)) + strconv.Itoa(y+1)
		}
	}
	return names
}()

func (s shape) area() int { return s.width * s.height }

func (s shape) holds(x, y int) bool { return x >= 0 && x < s.width && y >= 0 && y < s.height }

func (s shape) name(cell int) string { return cellNames[cell/s.width][cell%s.width] }

func (s shape) names(cells []int) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = s.name(cell)
	}
	return names
}

// cell returns the number of the cell whose name is exactly move.
func (s shape) cell(move string) (int, error) {
	if len(move) >= 2 {
		row, _ := strconv.Atoi(move[1:])
		x, y := int(move[0])-'a', row-1
		if s.holds(x, y) && cellNames[y][x] == move {
			return y*s.width + x, nil
		}
	}
	return 0, fmt.Errorf("%.20q is not a cell: they run from a1 to %s", move, s.name(s.area()-1))
}

// run returns the unbroken stretch of cell's own kind of mark that passes
// through it in one direction, as its first cell, its step and its length.
func (s shape) run(cells []byte, cell, direction int) (first, step, length int) {
	d := directions[direction]
	same := func(x, y int) bool { return s.holds(x, y) && cells[y*s.width+x] == cells[cell] }
	x, y := cell%s.width, cell/s.width
	for same(x-d.x, y-d.y) {
		x, y = x-d.x, y-d.y
	}
	for same(x+length*d.x, y+length*d.y) {
		length++
	}
	return y*s.width + x, d.y*s.width + d.x, length
}

// linesThrough returns each winning line that passes through a marked cell, from end to end.
func (s shape) linesThrough(cells []byte, cell int) (lines [][]string) {
	for direction := range directions {
		first, step, length := s.run(cells, cell, direction)
		if length < s.line {
			continue
		}
		line := make([]string, length)
		for i := range line {
			line[i] = s.name(first + i*step)
		}
		lines = append(lines, line)
	}
	return lines
}
