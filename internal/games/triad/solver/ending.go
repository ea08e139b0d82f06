package solver

import "parlor/internal/games/triad/board"

// Nearly all nodes lie in the last three moves, where sorting and remembering
// cost more than they save. These functions are Solver.reaches without either.
// They spell out tables.flips, which is too long for the compiler to inline.

func (s *Solver) reachesInThree(n node, target int) bool {
	s.Nodes++
	if sure, reached := s.settled(n, 3, target); sure {
		return reached
	}
	t, hand, rest := s.tablesAt(n), s.playable(n.mine), board.Cells+1-target
	var later [16]uint8 // the moves that flip nothing
	quiet := 0
	for free := n.empty(); free != 0; free &= free - 1 {
		cell := lowest(free)
		r := n.around(cell)
		for cards := hand; cards != 0; cards &= cards - 1 {
			card := lowest(cards)
			c := t.of(card, cell).against(r)
			flips := c.beaten(cell) & uint(n.theirs)
			if c&twoOrMore != 0 {
				flips = t.combo(n, card, cell, c)
			}
			if flips == 0 {
				later[quiet&15] = uint8(newMove(card, cell, 0))
				quiet++
			} else if !s.reachesInTwo(s.place(n, card, cell, flips), rest) {
				return true
			}
		}
	}
	for _, m := range later[:quiet] {
		if !s.reachesInTwo(s.place(n, move(m).card(), move(m).cell(), 0), rest) {
			return true
		}
	}
	return false
}

func (s *Solver) reachesInTwo(n node, target int) bool {
	s.Nodes++
	t, hand, replies := s.tablesAt(n), s.playable(n.mine), s.playable(n.theirs)
	pair := lastTwo[n.empty()]
	for range 2 {
		cell, last := uint(pair&15), uint(pair>>4)
		pair = pair<<4 | pair>>4
		r := n.around(cell)
	cards:
		for cards := hand; cards != 0; cards &= cards - 1 {
			card := lowest(cards)
			c := t.of(card, cell).against(r)
			own := uint(n.mine) | c.beaten(cell) | 1<<cell
			if c&twoOrMore != 0 {
				own |= t.combo(n, card, cell, c)
			}
			if size(own) < target { // the reply can only take cells away
				continue
			}
			next := node{grid: n.grid | uint64(card)<<(4*cell&63), theirs: seat(own), kin: n.kin + s.kinStep[card]}
			t, r := s.tablesAt(next), next.around(last)
			for left := replies; left != 0; left &= left - 1 {
				reply := lowest(left)
				c := t.of(reply, last).against(r)
				if size(own&^c.beaten(last)) < target || c&twoOrMore != 0 && size(own^t.combo(next, reply, last, c)) < target {
					continue cards
				}
			}
			return true
		}
	}
	return false
}

// takes reports whether the mover has a card that flips at least need cards from a cell.
func (d *deal) takes(n node, cell uint, need int) bool {
	t, r := d.tablesAt(n), n.around(cell)
	for cards := d.playable(n.mine); cards != 0; cards &= cards - 1 {
		card := lowest(cards)
		c := t.of(card, cell).against(r)
		if size(c.beaten(cell)&uint(n.theirs)) >= need || c&twoOrMore != 0 && size(t.combo(n, card, cell, c)) >= need {
			return true
		}
	}
	return false
}
