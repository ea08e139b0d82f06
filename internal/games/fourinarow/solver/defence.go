package solver

// Most of the work for an exact score is to show that the winner cannot win any
// sooner. For that the follower need not have an answer to every disc, only to
// enough of them. So it claims just the cells that it takes to refute each of
// the leader's fours, and spends its spare moves elsewhere. It is stuck when
// every playable cell lies right under a claim, and the number of cells that
// are empty by then bounds the leader's score.

// maxSteps bounds the search for one plan.
const maxSteps = 40

// holds reports whether the side that has just moved to p can keep the leader
// to a score of allowed, which is 0 or more. Threats are the follower's.
func holds(p Position, threats, leaderThreats Cells, discs, allowed int) bool {
	// Only a claim refutes a four that lacks one disc.
	claimed := leaderThreats &^ ((leaderThreats & threats).upward() << up)
	if claimed&(claimed>>up) != 0 {
		return false
	}
	d := newDefence(p, threats, discs, allowed)
	return d.affords(claimed) && d.cover(plan{claimed: claimed, paired: claimed | claimed>>up})
}

// A defence is the search for a plan that refutes all of the leader's fours.
type defence struct {
	empty, playable   Cells
	follower, threats Cells // the follower's discs and threats
	parity            int   // of the number of empty cells when the follower is to move
	allowed           int   // the most that the leader may score
	steps             int   // left
}

func newDefence(p Position, threats Cells, discs, allowed int) defence {
	return defence{p.Empty(), p.Playable(), p.Other(), threats, (discs + 1) & 1, allowed, maxSteps}
}

// A plan is a set of disjoint pairs of empty cells.
type plan struct {
	claimed Cells
	paired  Cells // every cell of every pair
	// The first cells of the fours that are refuted other than by a claim.
	falling, across Cells
	rising          Cells
}

// affords reports whether the leader scores no more than allowed if it wins
// right after the follower gets stuck under these claims.
func (d *defence) affords(claimed Cells) bool {
	// Under a claim, the follower is glad to play only its own threat.
	under := claimed >> up &^ d.threats
	left := under.upward()
	if empty := left.Count(); empty&1 == d.parity {
		return empty>>1 <= d.allowed
	}
	// It is the leader who is to move there, and who must use up a claim that
	// has an odd number of cells from the one under it to the top: three at least.
	odd := under & EvenRows
	if odd == 0 {
		return true
	}
	if column := Column(odd.index() / across); odd == under&column {
		return claimed&d.threats&column != 0 || (left&^column).Count()>>1 <= d.allowed
	}
	return (left.Count()-3)>>1 <= d.allowed
}

// cover reports whether s can be extended to refute every four of the leader.
func (d *defence) cover(s plan) bool {
	open := Board &^ (d.follower | s.claimed | (s.claimed & d.threats).upward())
	for {
		line := s.takeLowest(open)
		if line == 0 {
			// Each vertical four needs two adjacent cells that are free to be a pair.
			free := d.empty &^ s.paired
			free &= free >> up
			return open.fours(up)&^(free|free>>up|free>>(2*up)) == 0
		}
		// A four is harmless if filling the cells under it takes too long, or
		// gives the follower a four first (Allis' aftereven).
		needed := (line & d.empty).downward()
		if (d.empty&^needed).Count() >= 2*d.allowed && !(d.follower | s.claimed&needed).HasFour() {
			d.steps--
			return d.steps >= 0 && d.refute(&s, line)
		}
	}
}

// refute tries each way to add a pair to s that stops line, and to cover the rest.
func (d *defence) refute(s *plan, line Cells) bool {
	free := d.empty &^ s.paired
	// Of two playable cells, the follower gets one (Allis' baseinverse).
	if both := line & free & d.playable; both&(both-1) != 0 {
		first := both & -both
		both ^= first
		if d.cover(s.pairing(first, both&-both)) {
			return true
		}
	}
	for options := line & free & (free << up); options != 0; {
		// The nearer a cell is to the middle, the more other fours it stops.
		cell := options & Column(Width/2)
		if cell == 0 {
			cell = options & (Column(2) | Column(4))
		}
		if cell == 0 {
			cell = options
		}
		cell &= -cell
		options ^= cell
		if d.affords(s.claimed | cell) {
			next := *s
			next.claimed |= cell
			next.paired |= cell | cell>>up
			if d.cover(next) {
				return true
			}
		}
	}
	return false
}

// pairing returns s with the playable cells a and b as a pair.
func (s plan) pairing(a, b Cells) plan {
	s.paired |= a | b
	s.falling |= a.starts(falling) & b.starts(falling)
	s.across |= a.starts(across) & b.starts(across)
	s.rising |= a.starts(rising) & b.starts(rising)
	return s
}

// takeLowest returns the lowest four within open that is not vertical and not
// yet marked as refuted, and marks it. Low fours have the fewest refutations,
// so a hopeless plan fails early.
func (s *plan) takeLowest(open Cells) Cells {
	a, r := open.fours(across)&^s.across, open.fours(rising)&^s.rising
	f := open.fours(falling) &^ s.falling >> (3 * up) // by the row of its lowest cell
	all := a | r | f
	if all == 0 {
		return 0
	}
	row := bottom
	for all&row == 0 {
		row <<= up
	}
	first := all & row
	first &= -first
	switch {
	case a&first != 0:
		s.across |= first
		return first * (1 | 1<<across | 1<<(2*across) | 1<<(3*across))
	case r&first != 0:
		s.rising |= first
		return first * (1 | 1<<rising | 1<<(2*rising) | 1<<(3*rising))
	}
	first <<= 3 * up
	s.falling |= first
	return first * (1 | 1<<falling | 1<<(2*falling) | 1<<(3*falling))
}
