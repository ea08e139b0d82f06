package inarow

import (
	"math"
	"math/bits"
	"slices"
)

// A Searcher estimates the best moves. What it learns in one search helps the
// next, provided that the rules are the same. It is not safe for concurrent use.
type Searcher struct {
	ordering
	table table
	age   uint8

	board     *Board
	tuning    *Tuning
	limits    Limits
	start     int64 // the board's nodes when the search began
	nextCheck int64
	stopped   bool
}

// NewSearcher returns a searcher with a table that suits searches of so many nodes. It takes at most 12 MB.
func NewSearcher(nodes int64) *Searcher {
	return &Searcher{table: make(table, 1<<min(20, max(8, bits.Len64(uint64(nodes/2)))))}
}

// Limits say what to search and for how long.
type Limits struct {
	Nodes int64

	// Spent, optional, returns how much of some other allowance is used, in
	// thousandths. The search ends soon after it reaches 1000.
	Spent func() int

	// Moves, optional, are the only moves to consider.
	Moves []Cell

	// Lines is how many of the best moves get a value of their own. The least is 1.
	Lines int

	// Tuning, optional, replaces that of the board's model.
	Tuning *Tuning
}

// A Choice is a move and its value for the side that makes it.
type Choice struct {
	Cell  Cell
	Value int
}

// Prospects turns a value into an expected score, from 0 to 1.
func Prospects(value int) float64 { return 1 / (1 + math.Exp(-float64(value)/ValueScale)) }

const (
	checkEvery = 512 // nodes between two looks at the limits
	mostDepth  = 60
	aspiration = 40 // half the first window around the last value
)

// spent returns how much of the limits is used, in thousandths.
func (s *Searcher) spent() int {
	share := int((s.board.nodes - s.start) * 1000 / max(1, s.limits.Nodes))
	if s.limits.Spent != nil {
		share = max(share, s.limits.Spent())
	}
	return share
}

func (s *Searcher) mustStop() bool {
	if s.board.nodes >= s.nextCheck && !s.stopped {
		s.nextCheck, s.stopped = s.board.nodes+min(checkEvery, s.limits.Nodes/16), s.spent() >= 1000
	}
	return s.stopped
}

// Search returns the best moves of a board that is not full, the best first, by
// ever deeper searches. It leaves the board as it was.
func (s *Searcher) Search(b *Board, limits Limits) []Choice {
	s.board, s.limits, s.tuning = b, limits, limits.Tuning
	if s.tuning == nil {
		s.tuning = &b.model.Tuning
	}
	s.start, s.stopped = b.nodes, false
	s.nextCheck = math.MaxInt64 // the first depth is always finished
	s.age++
	s.killers = [mostHeight + 1][2]Cell{}

	candidates := b.Candidates()
	if limits.Moves != nil {
		candidates = b.Rate(limits.Moves)
	}
	r := root{Searcher: s, top: int(candidates[0].Logit), lines: min(max(1, limits.Lines), len(candidates))}
	for _, c := range candidates {
		r.moves = append(r.moves, rootMove{Candidate: c})
	}
	r.deepen()
	choices := make([]Choice, r.lines)
	for i := range choices {
		choices[i] = Choice{r.moves[i].Cell, r.moves[i].value}
	}
	return choices
}

type rootMove struct {
	Candidate
	value int
}

// root is the top of a search. Its first lines moves are the best so far, in order.
type root struct {
	*Searcher
	moves []rootMove
	top   int // the highest logit
	lines int
}

func (r *root) deepen() {
	steady, decided := 0, 0 // depths since the best move changed, and with a win or a loss
	for depth := 1; depth <= mostDepth && decided < 3; depth++ {
		before, finished := r.moves[0], slices.Clone(r.moves[:r.lines])
		low, high := -infinite, infinite
		if depth > 3 && r.lines == 1 && max(before.value, -before.value) < mostEstimate {
			low, high = before.value-aspiration, before.value+aspiration
		}
		for widen := 2 * aspiration; ; widen *= 3 {
			value := r.pass(depth*ply, low, high)
			if r.stopped {
				if r.lines > 1 {
					r.moves = finished // values from two depths cannot be ranked together
				}
				return
			}
			if value <= low {
				low = max(-infinite, value-widen)
			} else if value >= high {
				high = min(infinite, value+widen)
			} else {
				break
			}
		}
		if steady++; r.moves[0].Cell != before.Cell || r.moves[0].value < before.value-aspiration {
			steady = 0
		}
		if r.moves[r.lines-1].value > Decisive || r.moves[0].value < -Decisive {
			decided++
		}
		// Against a clock, time that an easy move does not need is kept for the others.
		if r.limits.Spent != nil && (len(r.moves) == 1 || r.spent() > max(250, 700-90*steady)) {
			return
		}
		r.nextCheck = min(r.nextCheck, r.board.nodes)
	}
}

// pass searches every move once, and returns the best value.
func (r *root) pass(depth, low, high int) int {
	b, best := r.board, -infinite
	for i := range r.moves {
		m, alpha, reduction := r.moves[i], low, 0
		if i >= r.lines {
			alpha = max(low, min(best, r.moves[r.lines-1].value))
			reduction = r.tuning.reduction(depth, i, r.top-int(m.Logit)) * 2 / 3
			if reduction > depth+2*ply && alpha > -mostEstimate {
				continue
			}
		}
		if m.value = won - 1; b.Threat(b.side, m.Cell) != Five {
			m.value = r.try(m.Cell, depth-ply, reduction, alpha, high, 0, i < r.lines)
		}
		if r.stopped {
			break
		}
		if best = max(best, m.value); m.value > alpha || i < r.lines {
			at := min(i, r.lines)
			for at > 0 && r.moves[at-1].value < m.value {
				at--
			}
			r.moves = slices.Insert(slices.Delete(r.moves, i, i+1), at, m)
		}
		if best >= high {
			break
		}
	}
	return best
}
