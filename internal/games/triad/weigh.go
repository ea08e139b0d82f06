package triad

import (
	"cmp"
	"slices"

	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
)

// A prospect is how a move does over the positions that were drawn for it.
type prospect struct {
	board.Move
	samples int
	margins int // summed
	halves  int // two for a win and one for a draw, summed
}

// share returns the part of the samples that the move wins, a draw being half.
func (p prospect) share() float64 { return float64(p.halves) / float64(2*p.samples) }

// compare orders prospects over the same samples, best first.
func (p prospect) compare(q prospect) int { return cmp.Or(q.halves-p.halves, q.margins-p.margins) }

// weigh returns the prospects of the seat's moves, best first. When the
// position is certain that is every move, solved once. Otherwise each sample is
// solved as if it were open (Matthew Ginsberg's perfect-information Monte
// Carlo), and while solving is dear only likely moves and the given ones are.
func (g *guess) weigh(search *solver.Solver, also []board.Move) []prospect {
	const maxSamples = 60
	moves, samples := g.greedy(), 1
	if !g.certain() {
		samples = maxSamples
		if free := g.known.Free(); free > 6 && !g.known.Rules.Has(board.Order) {
			moves = g.lookAhead(search, 2)[:min(len(moves), 6*(board.Cells+1-free))]
		}
	}
	for _, m := range also {
		if !slices.Contains(moves, m) {
			moves = append(moves, m)
		}
	}

	prospects := make([]prospect, len(moves))
	for n := 0; n < samples && (n == 0 || search.Nodes < thinkingBudget); n++ {
		search.Load(g.draw())
		for i, v := range search.Values(moves) {
			p := prospects[i]
			prospects[i] = prospect{v.Move, n + 1, p.margins + v.Score, p.halves + 1 + cmp.Compare(v.Score, 0)}
		}
	}
	slices.SortStableFunc(prospects, prospect.compare)
	return prospects
}
