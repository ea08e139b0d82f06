package fourinarow

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/game/gametest"
)

// Run it with -benchtime 200x, for 200 rounds against every other level in turn.
func BenchmarkImpossible(b *testing.B) {
	var watch gametest.Stopwatch
	for n := 0; b.Loop(); n++ {
		rival := bots[n/2%(len(bots)-1)].Name
		moves, winners := watch.Duel(b, Game, gametest.Case{}, n, [2]string{"impossible", rival})
		if n%2 == 0 && !slices.Equal(winners, []int{0}) {
			b.Errorf("impossible started and did not beat %s: %v", rival, moves)
		}
	}
	watch.Report(b)
}

// Run it with -benchtime 50x, for 50 rounds between neighbouring levels. Their
// bots never use the solver, so they leave nothing in its table for the review.
func BenchmarkReview(b *testing.B) {
	var watch gametest.Stopwatch
	for n := 0; b.Loop(); n++ {
		level := 1 + n%(len(bots)-2)
		moves, _ := new(gametest.Stopwatch).Duel(b, Game, gametest.Case{}, n, [2]string{bots[level].Name, bots[level-1].Name})
		watch.Time(func() {
			for ply, move := range slices.Backward(moves) {
				if !judge(sightOf(b, strings.Join(moves[:ply], ""), 0), move).Exact {
					b.Errorf("move %d of %v was only estimated", ply+1, moves)
				}
			}
		})
	}
	watch.Report(b)
}
