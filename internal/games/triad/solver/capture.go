package solver

import "parlor/internal/games/triad/board"

// A clash is what a card meets on one side, written so that adding up its four
// sides applies every rule at once. The lowest four bits are the sides on which
// it beats its neighbour. Above them lie twenty counters of three bits: one for
// equal ranks, and one for each sum from 2 to 20. A counter that reaches two is
// a Same or a Plus.
type clash uint64

const (
	counterUnits clash = 0o11111111111111111111 << 4
	twoOrMore          = 6 * counterUnits
	equalRanks   clash = 1 << 4
)

func sumOfRanks(sum int) clash { return equalRanks << (3 * (sum - 1)) }

// clashes tells what one card meets, by its side and by the card that lies there.
type clashes [4][16]clash

func (c *clashes) against(r ring) clash {
	return c[board.Top][r>>48&15] + c[board.Right][r>>4&15] + c[board.Bottom][r>>16&15] + c[board.Left][r>>60]
}

// beaten returns the cells round a cell whose cards lose a clash.
func (c clash) beaten(cell uint) uint { return uint(spread[cell&15][c&15]) }

// flips returns the cells that the mover takes by playing a card.
func (t *tables) flips(n node, card, cell uint) uint {
	c := t.of(card, cell).against(n.around(cell))
	if c&twoOrMore != 0 {
		return t.combo(n, card, cell, c)
	}
	return c.beaten(cell) & uint(n.theirs)
}

// combo is flips for a move whose clash, c, fires Same or Plus.
func (t *tables) combo(n node, card, cell uint, c clash) uint {
	fired, r, own := (c>>1|c>>2)&counterUnits, n.around(cell), t.of(card, cell)
	sides := min(own[board.Top][r>>48&15]&fired, 1)<<board.Top | min(own[board.Right][r>>4&15]&fired, 1)<<board.Right |
		min(own[board.Bottom][r>>16&15]&fired, 1)<<board.Bottom | min(own[board.Left][r>>60]&fired, 1)<<board.Left
	active := sides.beaten(cell) & uint(n.theirs)
	left := uint(n.theirs) &^ (active | c.beaten(cell))
	for active != 0 {
		from := lowest(active)
		taken := t.of(n.at(from), from).against(n.around(from)).beaten(from) & left
		left ^= taken
		active = active&(active-1) | taken
	}
	return uint(n.theirs) ^ left
}

// playable returns the cards of a hand that the rules let its owner play.
func (d *deal) playable(s seat) uint {
	hand := s.hand()
	return hand & (-hand | d.anyCard)
}
