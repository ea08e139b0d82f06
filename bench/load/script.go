package main

import "fmt"

// script is a round of tic-tac-toe that every table plays.
type script struct {
	options object
	moves   []cell
	ends    bool // the last move ends the round
}

type cell struct{ column, row int }

func (c cell) String() string { return fmt.Sprintf("%c%d", 'a'+c.column, 1+c.row) }

// usual is a draw on the 3×3 board.
var usual = script{
	options: object{},
	moves:   []cell{{1, 1}, {0, 0}, {2, 0}, {0, 2}, {0, 1}, {2, 1}, {1, 0}, {1, 2}, {2, 2}},
	ends:    true,
}

// gomoku returns the first moves, up to 210, of a round on the 15×15 board. Marks
// go in pairs along a row and swap from row to row, so neither seat gets a line.
func gomoku(moves int) script {
	const side = 15
	var cells [2][]cell
	for row := range side - 1 {
		for column := range side {
			seat := (column/2 + row) % 2
			cells[seat] = append(cells[seat], cell{column, row})
		}
	}
	s := script{options: object{"width": side, "height": side, "line": 5}}
	for ply := range moves {
		s.moves = append(s.moves, cells[ply%2][ply/2])
	}
	return s
}
