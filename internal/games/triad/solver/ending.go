package solver

import "parlor/internal/games/triad/board"

// Nearly all nodes lie in the last three moves, where sorting and remembering
// cost more than they save. These functions are Solver.reaches without either.

func (s *Solver) reachesInThree(n node, target int) bool {
	t := s.tablesAt(n)
	var later [3 * board.MaxHand]uint8 // the moves that flip nothing
	quiet := later[:0]
	for free := allCells &^ n.filled(); free != 0; free &= free - 1 {
		cell := lowest(free)
		r := s.reach(t, n, cell)
		for hand := s.playable(n.mine); hand != 0; hand &= hand - 1 {
			card := hand.first()
			if flips := r.flips(t, n, card, cell); flips == 0 {
				quiet = append(quiet, uint8(newMove(card, cell, 0)))
			} else if !s.reachesInTwo(s.place(n, card, cell, flips), board.Cells+1-target) {
				return true
			}
		}
	}
	for _, m := range quiet {
		if !s.reachesInTwo(s.place(n, move(m).card(), move(m).cell(), 0), board.Cells+1-target) {
			return true
		}
	}
	return false
}

func (s *Solver) reachesInTwo(n node, target int) bool {
	s.Nodes++
	t, hand := s.tablesAt(n), s.playable(n.mine)
	need := target - n.mine.count() - 1 // flips; the reply can only take cells away
	free := allCells &^ n.filled()
	cell, last := lowest(free), lowest(free&(free-1))
	// Filling the cell that touches more cards leaves the reply less to take.
	if size(uint(spread[cell][15])&^free) < size(uint(spread[last][15])&^free) {
		cell, last = last, cell
	}
	for range 2 {
		ring := n.around(cell) // reach and flips are spelt out here, as neither inlines
		r := reach{plain: t.beats[cell].against(ring)}
		if s.rules.Has(board.Same | board.Plus) {
			r.matched = s.matched(t, ring)
		}
		cards := hand
		if need > 0 {
			cards &= ((r.plain | r.matched) & (hand * lanes(toward[cell][n.theirs.cells()]))).cards()
		}
		for ; cards != 0; cards &= cards - 1 {
			card := cards.first()
			flips := uint(spread[cell][r.plain.of(card)]) & uint(n.theirs)
			if r.matched.of(card) != 0 {
				flips = r.flips(t, n, card, cell)
			}
			if spare := size(flips) - need; spare >= 0 && !s.takes(s.place(n, card, cell, flips), last, spare+1) {
				return true
			}
		}
		cell, last = last, cell
	}
	return false
}

// takes reports whether the mover has a card that flips at least need cards from a cell.
func (d *deal) takes(n node, cell uint, need int) bool {
	if need <= 0 || need >= board.Cells {
		return need <= 0
	}
	t, ring := d.tablesAt(n), n.around(cell)
	attacks := d.playable(n.mine) * lanes(toward[cell&15][n.theirs.cells()])
	r := reach{plain: t.beats[cell&15].against(ring)}
	if (r.plain & attacks).anyHas(need) {
		return true
	}
	if !d.rules.Has(board.Same | board.Plus) {
		return false
	}
	r.matched = d.matched(t, ring)
	for cards := (r.matched & attacks).cards(); cards != 0; cards &= cards - 1 {
		if size(r.flips(t, n, cards.first(), cell)) >= need {
			return true
		}
	}
	return false
}
