package solver

import (
	"math"
	"math/bits"

	"parlor/internal/games/fourinarow/solver/network"
)

// A search is small when it tries a good move first, and smaller still when it
// tries the same moves everywhere, since its lines then run into positions that
// the table knows. So a move's rank has three parts: the network's opinion, a
// fixed liking for threats and for the middle, and the habits of this search.

// The weights of the parts, in the network's units: 3072 makes a move e times as likely.
const (
	threatRank = 2000 // for each threat that the mover has
	columnRank = 200  // for each step of centrality
	habitRank  = 2000 // at most, either way
	replyRank  = 2400 // likewise
	habitShift = 3    // a habit moves an eighth of the way to each new result
)

// centrality breaks ties between a column and its mirror image too.
var centrality = [8]int32{0, 2, 4, 6, 5, 3, 1}

// slowDepth is the number of discs from which a network in plain Go costs more than it saves.
const slowDepth = 22

// rank sets the ranks of n's children in f.
func (w *worker) rank(n *node, f *frame, own Cells, discs, target int) {
	if network.Fast || discs < slowDepth {
		describe(&w.query, n, f, own, discs, target)
		w.networks[discs&1].Rank(&w.query, &f.ranks)
	} else {
		f.ranks = [8]int32{}
	}
	cells, replies := w.habits.of(n, discs)
	for i := range f.count {
		child := &f.children[i&7]
		cell := child.last.index() & 63
		f.ranks[i&7] += threatRank*int32(child.threats.Count()) + columnRank*centrality[cell/across] +
			int32(cells[cell]) + int32(replies[cell])
	}
}

// highest returns the child of the highest rank in a set that is not empty.
func (f *frame) highest(set uint) uint {
	top := int32(math.MinInt32)
	for ; set != 0; set &= set - 1 {
		i := bits.TrailingZeros(set) & 7
		top = max(top, f.ranks[i]<<3|int32(i))
	}
	return uint(top & 7)
}

// habits are running averages, for each side, of how often a move in a cell was
// the one that reached its target: in all, and in reply to each other cell.
// These are Jonathan Schaeffer's history and Jos Uiterwijk's countermove heuristics.
type habits struct {
	cells   [2][64]int16
	replies [2][64][64]int16
}

func (h *habits) of(n *node, discs int) (cells, replies *[64]int16) {
	return &h.cells[discs&1], &h.replies[discs&1][n.last.index()&63]
}

// reinforce records that, of n's children, the chosen one reached the target.
func (h *habits) reinforce(n *node, f *frame, chosen uint, discs int) {
	cells, replies := h.of(n, discs)
	for i := range uint(f.count) {
		goal := int32(-1)
		if i == chosen {
			goal = 1
		}
		cell := f.children[i&7].last.index() & 63
		cells[cell] += int16((goal*habitRank - int32(cells[cell])) >> habitShift)
		replies[cell] += int16((goal*replyRank - int32(replies[cell])) >> habitShift)
	}
}
