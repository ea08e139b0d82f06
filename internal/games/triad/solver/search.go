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
		return s.takes(n, lowest(n.empty()), target-n.mine.count()-1)
	case 2:
		return s.reachesInTwo(n, target)
	case 3:
		return s.reachesInThree(n, target)
	}
	s.Nodes++
	if sure, reached := s.settled(n, free, target); sure {
		return reached
	}
	if free < minRemembered {
		return s.someMoveReaches(n, free, target)
	}
	known := s.memo.find(n)
	if target <= known.atLeast() || target > known.atMost() {
		return target <= known.atLeast()
	}
	if s.someMoveReaches(n, free, target) {
		s.memo.store(known.withAtLeast(target))
		return true
	}
	s.memo.store(known.withAtMost(target - 1))
	return false
}

// settled reports whether the cells that can no longer change hands decide the
// question, and which way. The last card played is never lost, nor, without
// combos, is a card that no free cell touches.
func (s *Solver) settled(n node, free, target int) (sure, reached bool) {
	safe := seat(buried[n.empty()]) & s.buriable
	reached = (n.mine&safe).count()+free&1 >= target
	return reached || (n.theirs&safe).count()+1-free&1 > board.Cells-target, reached
}

// someMoveReaches is the search proper, for four free cells or more.
func (s *Solver) someMoveReaches(n node, free, target int) bool {
	const maxKillerFirst = 5 // free cells; with more, sorting the moves pays
	rest := board.Cells + 1 - target

	// The answer to one card on a cell is most often the answer to the next
	// card there, and trying it first saves listing the moves.
	killer := &s.killers[free&15][s.lastCell[free&15]&15]
	var tried move
	if k := move(*killer); free <= maxKillerFirst && s.playable(n.mine)>>k.card()&(n.empty()>>k.cell())&1 != 0 {
		s.lastCell[free-1], tried = uint8(k.cell()), k
		if !s.reaches(s.place(n, k.card(), k.cell(), s.tablesAt(n).flips(n, k.card(), k.cell())), free-1, rest) {
			return true
		}
	}

	var buf moveList
	moves := s.ordered(n, &buf)
	if free > minRemembered {
		for _, m := range moves { // Plaat's enhanced transposition cutoff
			if s.memo.find(s.play(n, m)).atMost() < rest {
				return true
			}
		}
	}
	for i := range moves {
		// Once a few have failed, most likely all will, in whatever order.
		if i < free-2 {
			promote(moves[i:])
		}
		m := moves[i]
		s.lastCell[free-1] = uint8(m.cell())
		if uint8(m) != uint8(tried) && !s.reaches(s.play(n, m), free-1, rest) {
			s.history[m.card()][m.cell()] += int32(free * free)
			*killer = uint8(m)
			return true
		}
	}
	return false
}
