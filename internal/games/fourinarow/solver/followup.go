package solver

// This file and the next bound a score without search, by Victor Allis' rules
// of zugzwang ("A Knowledge-based Approach of Connect-Four", 1988).
//
// The side that has just moved, the follower, pairs up empty cells and answers
// each disc of the leader with the other cell of its pair. If one cell stands
// on the other and the follower never plays the lower, it is sure to get the
// upper: it claims that cell. The leader can make no four through a claimed cell.

// followUp reports whether the side that has just moved to p is sure of target
// or more by claiming every other row, and if so returns the score that it is
// sure of. Threats are the follower's.
//
// This is Allis' claimeven. A column with an odd number of empty cells has one
// left over at its foot. The follower answers one of those with another, so it
// never runs out of answers as long as their number is even.
func followUp(p Position, threats Cells, discs, target int) (score int, ok bool) {
	above := p.Empty() &^ p.Playable()
	evens := above & EvenRows
	if discs&1 == 0 {
		return claimAll(p, evens, threats, discs, target)
	}
	// The first player follows, so the number is odd, unless it claims the odd
	// rows of one column and has a threat there that ends the game before the top.
	odds := above & OddRows
	for rest := threats & odds; rest != 0; {
		column := Column(rest.index() / across)
		if score, ok = claimAll(p, evens&^column|odds&column, threats, discs, target); ok {
			return score, true
		}
		rest &^= column
	}
	return 0, false
}

// maxLoose is the most fours that claimAll tries to refute in other ways.
const maxLoose = 4

// claimAll is followUp for one choice of claimed cells.
func claimAll(p Position, claimed, threats Cells, discs, target int) (score int, ok bool) {
	// No disc ever lands above a claimed threat.
	closed := (threats & claimed).upward()
	open := Board &^ (p.Other() | claimed | closed)
	loose := open.fours(up) | open.fours(falling) | open.fours(across) | open.fours(rising)
	if loose.Count() > maxLoose {
		return 0, false
	}
	// Each claimed cell from a threat up is a disc that the follower does not need.
	score = (closed & claimed).Count()
	if discs&1 == 0 && score < max(target, 1) {
		score = max(score, afterEven(p, claimed))
	}
	if score < target {
		return 0, false
	}
	if loose == 0 {
		return score, true
	}
	d := newDefence(p, threats, discs, 0)
	return score, d.cover(plan{claimed: claimed, paired: claimed | claimed>>up})
}

// afterEven returns the score that a four of the follower's discs and claimed
// even cells is sure of. The lower it lies, the more cells stay empty above its last disc.
func afterEven(p Position, claimed Cells) (score int) {
	for ; score < Height/2 && (p.Other() | claimed).HasFour(); score++ {
		claimed &= bottom * 0b1111 >> (2 * score) & (bottom * 0b1111)
	}
	return score
}

// ClaimedThreats returns threats of the side that has just moved with which it
// wins by zugzwang alone, or none if these rules cannot prove that. They lie on
// odd rows for the first player, and on even rows for the second.
func (p Position) ClaimedThreats() Cells {
	threats, discs := p.OtherThreats(), p.Discs()
	if p.Over() || (threats|p.OwnThreats())&p.Playable() != 0 {
		return 0
	}
	evens := p.Empty() &^ p.Playable() & EvenRows
	if discs&1 == 0 {
		if _, ok := claimAll(p, evens, threats, discs, 1); !ok {
			return 0
		}
		claimed := threats & evens
		return claimed &^ (claimed.upward() << up) // the lowest of each column
	}
	odds := p.Empty() &^ p.Playable() & OddRows
	for rest := threats & odds; rest != 0; rest &= rest - 1 {
		column := Column(rest.index() / across)
		if _, ok := claimAll(p, evens&^column|odds&column, threats, discs, 1); ok {
			return rest & -rest
		}
	}
	return 0
}
