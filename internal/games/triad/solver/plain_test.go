package solver

import "parlor/internal/games/triad/board"

// plain is textbook alpha-beta on the rules of package board, with no table
// and no ordering. It is the tests' oracle and the benchmark's baseline.
type plain struct {
	pos    board.Position
	played [2][board.MaxHand]bool
	flips  [board.Cells + 1][board.Cells]board.Flip
}

func plainScore(p *board.Position) int {
	const beyond = 2*board.MaxHand + 1
	s := plain{pos: *p}
	return s.search(p.Turn, p.Free(), p.Score(p.Turn)-p.Score(1-p.Turn), -beyond, beyond)
}

func (s *plain) search(seat, free, margin, alpha, beta int) int {
	if free == 0 {
		return margin
	}
	for i, card := range s.pos.Hands[seat] {
		if s.played[seat][i] {
			continue
		}
		for cell := range board.Cells {
			if !s.pos.Cells[cell].Free() {
				continue
			}
			s.played[seat][i] = true
			flips := s.pos.Place(card, cell, seat, s.flips[free][:0])
			alpha = max(alpha, -s.search(1-seat, free-1, -margin-2*len(flips), -beta, -alpha))
			for _, f := range flips {
				s.pos.Cells[f.Cell].Owner = 1 - seat
			}
			s.pos.Cells[cell], s.played[seat][i] = board.Cell{}, false
			if alpha >= beta {
				return alpha
			}
		}
		if s.pos.Rules.Has(board.Order) {
			break
		}
	}
	return alpha
}
