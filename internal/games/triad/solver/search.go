package solver

import (
	"parlor/internal/games/triad/board"
)

// cells returns how many cells the mover ends with under best play. It walks
// there from a guess by yes-or-no searches, as in Aske Plaat's MTD(f).
func (s *Solver) cells(n node, free, guess int) int {
	if s.reaches(n, free, guess) {
		for s.reaches(n, free, guess+1) {
			guess++
		}
		return guess
	}
	for guess--; !s.reaches(n, free, guess); {
		guess--
	}
	return guess
}

// reaches reports whether the mover can end with at least target cells. That
// is so if some move keeps the other seat from reaching all the rest and one.
func (s *Solver) reaches(n node, free, target int) bool {
	switch free {
	case 0:
		return n.mine.count() >= target
	case 1:
		return s.takes(n, lowest(^n.filled()), target-n.mine.count()-1)
	case 2:
		return s.reachesInTwo(n, target)
	}
	s.Nodes++

	// The last card played is never lost, nor, without combos, is a card
	// that no free cell touches.
	var safe seat
	if !s.rules.Has(board.Same | board.Plus) {
		safe = seat(buried[n.filled()])
	}
	if (n.mine&safe).count()+free%2 >= target {
		return true
	}
	if board.Cells-(n.theirs&safe).count()-(1-free%2) < target {
		return false
	}
	if free == 3 {
		return s.reachesInThree(n, target)
	}

	known := s.memo.find(n)
	if atLeast, atMost := known.bounds(); target <= atLeast || target > atMost {
		return target <= atLeast
	}
	var buf moveList
	moves := s.ordered(n, &buf)
	for i := range moves {
		// Once a few have failed, most likely all will, in whatever order.
		if i < free {
			promote(moves[i:])
		}
		m := moves[i]
		if !s.reaches(s.play(n, m), free-1, board.Cells+1-target) {
			s.history[m.card()][m.cell()] += int32(free * free)
			s.memo.store(known.withAtLeast(target))
			return true
		}
	}
	s.memo.store(known.withAtMost(target - 1))
	return false
}
