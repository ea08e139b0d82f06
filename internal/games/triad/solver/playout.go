package solver

import "math/rand/v2"

// Playout returns the final margin for the side to move if the next few moves
// are those that look best at a glance, and the rest are perfect. It is far
// quicker than Score, since the first moves have the most branches.
//
// The seed chooses among moves that look alike. A fixed choice would always open
// in one corner, and so favour the cards that suit it.
func (s *Solver) Playout(glanced int, seed uint64) int {
	dice := rand.NewPCG(seed, 0)
	n, free := s.root, s.free
	for ; free > 0 && s.free-free < glanced; free-- {
		var buf moveList
		var best move
		for _, m := range s.ordered(n, &buf) {
			best = max(best, m+move(dice.Uint64()%-perOpenSide)<<priorityShift)
		}
		n = s.play(n, best)
	}
	cells := s.cells(n, free, n.mine.count()+(free+1)/2)
	if (s.free-free)%2 == 1 {
		cells = size(allCells) - cells
	}
	return s.margin(cells)
}
