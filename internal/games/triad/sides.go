package triad

import "parlor/internal/games/triad/board"

// weakestSide returns the side of the card played that is the easiest to beat
// from a free cell, if any faces one.
func (g *guess) weakestSide(m board.Move) (weakest int, exposed bool) {
	for side := range g.card(m).Ranks {
		cell := board.Neighbour(m.Cell, side)
		if cell != board.Wall && g.known.Cells[cell].Free() && (!exposed || g.strength(m, side) < g.strength(m, weakest)) {
			weakest, exposed = side, true
		}
	}
	return weakest, exposed
}

// guard returns the strength of the weakest side that a move shows to a free
// cell, or one more than an A if it shows none.
func (g *guess) guard(m board.Move) int {
	if side, exposed := g.weakestSide(m); exposed {
		return g.strength(m, side)
	}
	return board.Ace + 1
}

// strength returns a side's rank once its card is played, turned round under Reverse.
func (g *guess) strength(m board.Move, side int) int {
	after := g.known
	after.Cells[m.Cell].Card = g.card(m)
	rank := after.BattleRank(&after.Cells[m.Cell].Card, m.Cell, side)
	if after.Rules.Has(board.Reverse) {
		return board.Ace + 1 - rank
	}
	return rank
}
