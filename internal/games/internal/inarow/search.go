package inarow

// Values are for the side to move. A win in n plies is worth won-n, and so more
// than Decisive. The search leaves out moves, so only a [Prover]'s win is certain.
const (
	Decisive = 29_000
	won      = 30_000
	infinite = won + 1

	// hopeless is the value of a position whose likely moves all lose.
	hopeless = -mostEstimate - 1000
)

const (
	mostHeight   = 120
	mostLeafFour = 10 // fours in a chain at a leaf
	fullHistory  = 1 << 12
)

// search is a principal-variation search (Tony Marsland and Murray Campbell, 1982)
// that fails soft. After the search is stopped its values mean nothing.
func (s *Searcher) search(depth, alpha, beta, height int) int {
	b := s.board
	switch other := b.now.tallies[1-b.side&1] & fives; {
	case b.has(b.side, fives):
		return won - height - 1
	case other > tallyOf[Five]:
		return height + 2 - won
	case other != 0:
		b.Play(b.first(1-b.side, Five)) // no choice, so it uses up no depth
		value := -s.search(depth, -beta, -alpha, height+1)
		b.Undo()
		return value
	case b.left == 0:
		return 0
	}
	if plies := b.quickWin(); plies > 0 {
		return won - height - plies
	}
	if depth <= 0 || height >= mostHeight {
		return s.leaf(b.Evaluate(), beta, height)
	}
	if s.mustStop() {
		return 0
	}
	if soonest := won - height - 5; alpha >= soonest {
		return soonest
	}

	known, narrow := s.table.find(b.now.hash, height), beta-alpha == 1
	if value := int(known.value); narrow && (int(known.depth) >= depth || value > Decisive || value < -Decisive) &&
		(known.bound&atLeast != 0 && value >= beta || known.bound&atMost != 0 && value <= alpha) {
		return value
	}
	estimate := b.Evaluate()
	if known.bound == 0 {
		if plies := b.winsByFours(NoCell, mostLeafFour); plies > 0 && won-height-plies >= beta {
			return won - height - plies
		}
	}
	if narrow {
		if value, ok := s.shortcut(depth, estimate, beta, height); ok {
			return value
		}
	}
	if known.move == NoCell && depth > 3*ply {
		depth -= int(s.tuning[unknownDiscount])
	}
	best, move := s.tryMoves(depth, alpha, beta, height, known.move)
	if s.stopped {
		return 0
	}
	found := entry{move: move, value: int16(best), depth: int16(depth), age: s.age}
	if best > alpha {
		found.bound |= atLeast
	}
	if best < beta {
		found.bound |= atMost
	}
	s.table.keep(b.now.hash, height, found)
	return best
}

// leaf returns the estimate of a position, unless a chain of fours wins it.
func (s *Searcher) leaf(estimate, beta, height int) int {
	if estimate < beta {
		if plies := s.board.winsByFours(NoCell, mostLeafFour); plies > 0 {
			return won - height - plies
		}
	}
	return estimate
}

// shortcut settles a search with a narrow window without trying moves, if the
// estimate is far from beta or the position is good enough even after a pass.
// A stone never harms its owner, so a pass is never better than the best move.
func (s *Searcher) shortcut(depth, estimate, beta, height int) (value int, ok bool) {
	b, t := s.board, s.tuning
	if beta > mostEstimate || beta < -mostEstimate {
		return 0, false
	}
	if estimate+int(t[razorMargin])*(depth+ply/2)/ply < beta {
		return estimate, true
	}
	threatened := b.has(1-b.side, forks|fourThrees)
	if threatened {
		depth += ply
	}
	if estimate-int(t[futilityMargin])*depth/ply >= beta {
		return (estimate + beta) / 2, true
	}
	if threatened || estimate < beta || depth < 2*ply || b.now.move == NoCell {
		return 0, false
	}
	b.Pass()
	value = -s.search(depth*3/4-int(t[passReduction]), -beta, 1-beta, height+1)
	b.Undo()
	return min(value, mostEstimate), value >= beta
}

// tryMoves searches the table's move, and then the others in the policy's order.
// The move that it returns is NoCell unless one is better than alpha.
func (s *Searcher) tryMoves(depth, alpha, beta, height int, first Cell) (best int, move Cell) {
	b, t := s.board, s.tuning
	threatened := b.has(1-b.side, forks)
	best, rank := height+4-won, 0
	if b.IsFree(first) {
		rank, best = 1, s.try(first, depth-t.step(b.Threat(b.side, first), threatened), 0, alpha, beta, height, true)
		if best > alpha {
			alpha, move = best, first
		}
		if best >= beta {
			s.reward(first, nil, depth, height)
			return best, move
		}
	}
	moves, top, all := s.likelyMoves(depth, height, first)
	if rank == 0 && len(moves) == 0 && !threatened {
		return 0, NoCell // the only free cells are far from every stone
	}
	for i := 0; i < len(moves) && !s.stopped; i, rank = i+1, rank+1 {
		c := pickLikeliest(moves[i:])
		reduction, slack := 0, t[pruneSlack]
		if rank > 0 {
			reduction = t.reduction(depth, rank, top-int(c.Logit))
		}
		if best <= hopeless {
			slack = t[lostSlack]
		}
		made := b.Threat(b.side, c.Cell)
		if threatened && made < Four {
			reduction /= 2 // there are few of these, and one of them must hold
		} else if reduction > depth+int(slack) {
			if all = false; threatened {
				continue
			}
			break
		}
		if beta-alpha > 1 {
			reduction = reduction * 3 / 4
		}
		value := s.try(c.Cell, depth-t.step(made, threatened), reduction, alpha, beta, height, rank == 0)
		if best = max(best, value); value > alpha {
			alpha, move = value, c.Cell
		}
		if value >= beta {
			s.reward(c.Cell, moves[:i], depth, height)
			return best, move
		}
	}
	if !all {
		best = max(best, hopeless)
	}
	return best, move
}

// try returns the value of a move. Unless it is the first, it must beat alpha in
// a reduced search and then in a narrow one before it gets the whole window.
func (s *Searcher) try(c Cell, depth, reduction, alpha, beta, height int, first bool) (value int) {
	s.board.Play(c)
	if !first {
		value = -s.search(depth-reduction, -alpha-1, -alpha, height+1)
		if value > alpha && reduction > 0 && depth > 0 {
			value = -s.search(depth, -alpha-1, -alpha, height+1)
		}
	}
	if first || value > alpha && value < beta {
		value = -s.search(depth, -beta, -alpha, height+1)
	}
	s.board.Undo()
	return value
}
