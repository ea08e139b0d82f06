package solver

import (
	"parlor/internal/games/triad/board"
)

type moveList [board.MaxHand * board.Cells]move

// What a move's priority is made of. The order of moves decides only how soon
// the search ends, never its answer.
const (
	basePriority = 1 << 16 // keeps the sum positive
	perFlip      = 4096
	ifSafe       = 4096 // no card in the other hand beats a side that it shows
	perOpenSide  = -1024
	historyShift = 4 // Jonathan Schaeffer's history heuristic, scaled down to settle close calls
)

// ordered lists the moves of n in buf, each with its priority.
func (s *Solver) ordered(n node, buf *moveList) []move {
	t, filled, moves := s.tablesAt(n), n.filled(), buf[:0]
	weak := s.weakSides(t, n)
	for free := allCells &^ filled; free != 0; free &= free - 1 {
		cell := lowest(free)
		r, exposed := s.reach(t, n, cell), uint(toward[cell][allCells&^filled])
		for hand := s.playable(n.mine); hand != 0; hand &= hand - 1 {
			card := hand.first()
			flips := r.flips(t, n, card, cell)
			priority := basePriority + size(flips)*perFlip + size(exposed)*perOpenSide + int(s.history[card][cell])>>historyShift
			if weak.of(card)&exposed == 0 {
				priority += ifSafe
			}
			moves = append(moves, newMove(card, cell, flips)|move(priority)<<priorityShift)
		}
	}
	return moves
}

// weakSides returns, for each card in the mover's hand, the sides that a card
// in the other hand beats.
func (s *Solver) weakSides(t *tables, n node) lanes {
	var weak lanes
	enemies := s.playable(n.theirs) * 15
	for hand := s.playable(n.mine); hand != 0; hand &= hand - 1 {
		card := hand.first()
		for side := range 4 {
			if t.plain[board.Opposite(side)][card]&enemies != 0 {
				weak |= lane(card, side)
			}
		}
	}
	return weak
}

// promote brings the best of moves to the front. Most searches end after one
// move, so sorting them all would be wasted.
func promote(moves []move) {
	best := moves[0]
	for i := 1; i < len(moves); i++ {
		best, moves[i] = max(best, moves[i]), min(best, moves[i])
	}
	moves[0] = best
}
