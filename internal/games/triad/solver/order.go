package solver

import (
	"math/bits"

	"parlor/internal/games/triad/board"
)

type moveList [board.MaxHand * board.Cells]move

// What a move's priority is made of. The order of moves decides only how soon
// the search ends, never its answer.
const (
	basePriority  = 1 << 16 // keeps the sum positive
	perFlip       = 4096
	perBuriedFlip = 2048  // more, for a card that no free cell touches afterwards
	ifBeatable    = -4096 // a card in the other hand beats a side that it shows
	perOpenSide   = -1024
	historyShift  = 2 // Jonathan Schaeffer's history heuristic, scaled down to settle close calls
)

// ordering is what the search knows about which moves to try first.
type ordering struct {
	beaters  [16][4]uint16 // by card and side: the set of cards that beat it
	history  [16][16]int32 // by card and cell: how often that move has been enough
	killers  [16][16]uint8 // by free cells and lastCell: the move that was last enough
	lastCell [16]uint8     // by free cells: the cell that the line being searched has just filled
}

// ordered lists the moves of n in buf, each with its priority.
func (s *Solver) ordered(n node, buf *moveList) []move {
	t, empty, count := s.tablesAt(n), n.empty(), 0
	enemies := uint16(s.playable(n.theirs))
	var weak [16]uint8 // by card: its sides that an enemy beats
	for hand := s.playable(n.mine); hand != 0; hand &= hand - 1 {
		card := lowest(hand)
		b := &s.beaters[card]
		weak[card] = uint8(min(b[0]&enemies, 1) | min(b[1]&enemies, 1)<<1 | min(b[2]&enemies, 1)<<2 | min(b[3]&enemies, 1)<<3)
	}
	for free := empty; free != 0; free &= free - 1 {
		cell := lowest(free)
		r, exposed, closed := n.around(cell), toward(cell, empty), uint(buried[empty&^(1<<cell)])
		base := basePriority + bits.OnesCount(exposed)*perOpenSide
		for hand := s.playable(n.mine); hand != 0; hand &= hand - 1 {
			card := lowest(hand)
			c := t.of(card, cell).against(r)
			flips := c.beaten(cell) & uint(n.theirs)
			if c&twoOrMore != 0 {
				flips = t.combo(n, card, cell, c)
			}
			priority := base + size(flips)*perFlip + size(flips&closed)*perBuriedFlip +
				int(min(uint(weak[card])&exposed, 1))*ifBeatable + int(s.history[card][cell])>>historyShift
			buf[count] = newMove(card, cell, flips) | move(priority)<<priorityShift
			count++
		}
	}
	return buf[:count]
}

func (s *Solver) findBeaters() {
	t := s.tablesAt(s.root)
	for card := firstCard; card < len(s.cards); card++ {
		for other := firstCard; other < len(s.cards); other++ {
			for side := range 4 {
				s.beaters[card][side] |= uint16(min(t.plain[other][board.Opposite(side)][card]&15, 1)) << other
			}
		}
	}
}

// promote brings the best of moves to the front. Most searches end after one
// move, so sorting them all would be wasted.
func promote(moves []move) {
	best := moves[0]
	for i := 1; i < len(moves); i++ {
		best, moves[i] = max(best, moves[i]), min(best, moves[i])
	}
	moves[0] = best
}

// likeliest returns the moves of the root, the most promising first.
func (s *Solver) likeliest() []board.Move {
	var buf moveList
	var moves []board.Move
	for rest := s.ordered(s.root, &buf); len(rest) > 0; rest = rest[1:] {
		promote(rest)
		moves = append(moves, board.Move{Card: int(rest[0].card()) - firstCard, Cell: boardCell(rest[0].cell())})
	}
	return moves
}
