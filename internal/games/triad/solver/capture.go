package solver

import "parlor/internal/games/triad/board"

// A reach tells, for every card, the sides that it would take from one cell if
// the neighbours there were enemies.
type reach struct {
	plain   lanes // by beating them
	matched lanes // by Same or Plus
}

func (d *deal) reach(t *tables, n node, cell uint) reach {
	r := reach{plain: t.beats[cell&15].against(n.around(cell))}
	if d.rules.Has(board.Same | board.Plus) {
		r.matched = d.matched(t, n.around(cell))
	}
	return r
}

// A ring holds the cards around a cell, each in the low four bits of a byte.
type ring struct{ top, right, bottom, left uint8 }

func (n node) around(cell uint) ring {
	shift := &shifts[cell&15]
	return ring{uint8(n.grid >> (shift[0] & 63)), uint8(n.grid >> (shift[1] & 63)), uint8(n.grid >> (shift[2] & 63)), uint8(n.grid >> (shift[3] & 63))}
}

// against returns the sides on which each card beats the ring.
func (t *duels) against(r ring) lanes {
	return t[0][r.top&15] | t[1][r.right&15] | t[2][r.bottom&15] | t[3][r.left&15]
}

// matched returns the sides on which each card fires Same or Plus in the ring.
func (d *deal) matched(t *tables, r ring) (sides lanes) {
	a, b, c, e := r.top&15, r.right&15, r.bottom&15, r.left&15
	if d.rules.Has(board.Same) {
		w, x, y, z := t.equal[0][a], t.equal[1][b], t.equal[2][c], t.equal[3][e]
		twice := w&x | y&z | (w|x)&(y|z)
		sides = (w | x<<1 | y<<2 | z<<3) & (twice * 15)
	}
	if d.rules.Has(board.Plus) {
		// Two sums are equal when the card's ranks differ by as much as the
		// ranks that they touch, the other way round.
		w, x, y, z := t.facing[0][a], t.facing[1][b], t.facing[2][c], t.facing[3][e]
		sides |= *t.gap(1, 0, w, x) | *t.gap(2, 0, w, y) | *t.gap(2, 1, x, y) |
			*t.gap(3, 0, w, z) | *t.gap(3, 1, x, z) | *t.gap(3, 2, y, z)
	}
	return sides
}

// flips returns the cells that a card takes from the cell whose reach is r.
func (r reach) flips(t *tables, n node, card, cell uint) uint {
	plain := uint(spread[cell&15][r.plain.of(card)]) & uint(n.theirs)
	if r.matched.of(card) == 0 {
		return plain
	}
	return combo(t, n, plain, uint(spread[cell&15][r.matched.of(card)])&uint(n.theirs))
}

// combo returns all the flips of a move, given those that the card makes itself.
func combo(t *tables, n node, plain, matched uint) uint {
	flips := plain | matched
	for active := matched; active != 0; {
		cell := lowest(active)
		beaten := t.beats[cell].against(n.around(cell))
		taken := uint(spread[cell][beaten.of(n.at(cell))]) & uint(n.theirs) &^ flips
		flips |= taken
		active = active&(active-1) | taken
	}
	return flips
}

// playable returns the cards of a hand that the rules let its owner play.
func (d *deal) playable(s seat) lanes {
	hand := s.hand()
	if d.rules.Has(board.Order) {
		return hand & -hand
	}
	return hand
}
