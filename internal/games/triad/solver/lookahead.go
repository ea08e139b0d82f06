package solver

import (
	"math/bits"

	"parlor/internal/games/triad/board"
)

// Lookahead returns the margin that a legal move leads to if both seats play
// for the score as it stands after depth moves, counting this one.
func (s *Solver) Lookahead(m board.Move, depth int) int {
	const beyond = 2*board.MaxHand + 1
	return -s.lookahead(s.after(m), min(depth, s.free)-1, -beyond, beyond)
}

// lookahead is negamax with alpha-beta pruning.
func (s *Solver) lookahead(n node, depth, alpha, beta int) int {
	if depth == 0 {
		return bits.OnesCount64(uint64(n.mine)) - bits.OnesCount64(uint64(n.theirs))
	}
	s.Nodes++
	var buf moveList
	moves := s.ordered(n, &buf)
	promote(moves)
	for _, m := range moves {
		if alpha = max(alpha, -s.lookahead(s.play(n, m), depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}
