package inarow

// ordering is what a search has learnt about which moves refute others.
type ordering struct {
	killers [mostHeight + 1][2]Cell
	history [2][gridCells]int16 // from -fullHistory to fullHistory
	bonus   [2][gridCells]int16 // history as a logit

	cells []Cell
	moves [mostHeight + 1][]Candidate
}

// likelyMoves returns the moves other than tried that have a chance of being
// searched at this depth, the highest logit, and whether no move was left out.
func (s *Searcher) likelyMoves(depth, height int, tried Cell) (moves []Candidate, top int, all bool) {
	b, t := s.board, s.tuning
	cells, situation := b.appendMoves(s.cells[:0])
	bonus, killers := &s.bonus[b.side], s.killers[height]
	bonus[killers[0]] += t[killerBonus]
	bonus[killers[1]] += t[killerBonus] / 2
	moves = b.appendRated(s.moves[height][:0], cells, situation, bonus)
	bonus[killers[0]] -= t[killerBonus]
	bonus[killers[1]] -= t[killerBonus] / 2
	s.cells, s.moves[height] = cells, moves

	top = -infinite
	for _, c := range moves {
		top = max(top, int(c.Logit))
	}
	least := -infinite
	if situation == calm {
		least = top - (depth+int(t[lostSlack])/2)*LogitScale/int(t[gapReduction]+t[rankReduction]/2)
	}
	n := 0
	for _, c := range moves {
		moves[n] = c
		if c.Cell == tried {
			continue
		}
		if int(c.Logit) >= least {
			n++
		}
	}
	return moves[:n], top, situation != calm
}

// pickLikeliest moves the likeliest of moves to the front and returns it. Most
// searches end after a few moves, so this is cheaper than sorting.
func pickLikeliest(moves []Candidate) Candidate {
	best := int32(-1 << 31)
	for i, c := range moves {
		best = max(best, int32(c.Logit)<<16|int32(i))
	}
	at := best & 0xffff
	moves[0], moves[at] = moves[at], moves[0]
	return moves[0]
}

// reward notes that c refuted a position in which the moves of failed did not.
func (s *Searcher) reward(c Cell, failed []Candidate, depth, height int) {
	side := s.board.side
	if s.board.has(1-side, forks) {
		return // the few answers to a threat say little about other positions
	}
	if killers := &s.killers[height]; killers[0] != c {
		killers[0], killers[1] = c, killers[0]
	}
	amount := min(fullHistory/4, 32+depth)
	nudge := func(c Cell, by int) {
		h := int(s.history[side][c])
		h += by - h*amount/fullHistory
		s.history[side][c], s.bonus[side][c] = int16(h), int16(h*int(s.tuning[historyBonus])/fullHistory)
	}
	nudge(c, amount)
	for _, f := range failed {
		nudge(f.Cell, -amount)
	}
}
