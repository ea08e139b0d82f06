package solver

// Playout returns the final margin for the side to move if the next few moves
// are those that look best at a glance, and the rest are perfect. It is far
// quicker than Score, since the first moves have the most branches.
func (s *Solver) Playout(glanced int) int {
	n, free := s.root, s.free
	for ; free > 0 && s.free-free < glanced; free-- {
		var buf moveList
		moves := s.ordered(n, &buf)
		promote(moves)
		n = s.play(n, moves[0])
	}
	cells := s.cells(n, free, n.mine.count()+(free+1)/2)
	if (s.free-free)%2 == 1 {
		cells = size(allCells) - cells
	}
	return s.margin(cells)
}
