package fourinarow

import "slices"

// grid is a second, plain copy of the rules. It shares no code with the coach or
// the solver, so tests can work out facts with it and compare.
type grid struct {
	cells   [7][6]int // 0 for empty, 1 for the first player's disc, 2 for the second's
	heights [7]int
	discs   int
}

func gridOf(moves string) (g grid) {
	for _, move := range moves {
		g = g.play(int(move - '1'))
	}
	return g
}

func (g grid) mover() int { return 1 + g.discs%2 }

func (g grid) play(column int) grid {
	g.cells[column][g.heights[column]] = g.mover()
	g.heights[column]++
	g.discs++
	return g
}

func (g *grid) open() (columns []int) {
	for column, height := range g.heights {
		if height < 6 {
			columns = append(columns, column)
		}
	}
	return columns
}

// threat reports whether an empty cell would give side four in a line.
func (g *grid) threat(side, column, row int) bool {
	if row > 5 || g.cells[column][row] != 0 {
		return false
	}
	for _, d := range [...][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
		length := 1
		for _, sign := range [...]int{1, -1} {
			x, y := column+sign*d[0], row+sign*d[1]
			for ; x >= 0 && x < 7 && y >= 0 && y < 6 && g.cells[x][y] == side; x, y = x+sign*d[0], y+sign*d[1] {
				length++
			}
		}
		if length >= 4 {
			return true
		}
	}
	return false
}

// fours returns the columns in which side could make four now.
func (g *grid) fours(side int) (columns []int) {
	for column, height := range g.heights {
		if g.threat(side, column, height) {
			columns = append(columns, column)
		}
	}
	return columns
}

// canWin reports whether the side to move can force four within moves.
func (g grid) canWin(moves int) bool {
	return moves > 0 && (g.fours(g.mover()) != nil || slices.ContainsFunc(g.open(), func(column int) bool { return g.wins(column, moves) }))
}

// wins reports whether column forces four within moves.
func (g grid) wins(column, moves int) bool {
	if g.threat(g.mover(), column, g.heights[column]) {
		return moves > 0
	}
	next := g.play(column)
	if moves < 2 || next.discs == 42 || next.fours(next.mover()) != nil {
		return false
	}
	replies := next.fours(g.mover()) // any other reply loses at once
	if replies == nil {
		replies = next.open()
	}
	return !slices.ContainsFunc(replies, func(reply int) bool { return !next.play(reply).canWin(moves - 1) })
}
