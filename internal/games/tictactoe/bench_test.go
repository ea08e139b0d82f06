package tictactoe

import (
	"testing"

	"parlor/internal/game/gametest"
)

// Run it with -benchtime 20x, for 20 rounds.
func BenchmarkImpossibleOnALargeBoard(b *testing.B) {
	var watch gametest.Stopwatch
	for n := 0; b.Loop(); n++ {
		rival := []string{"hard", "impossible"}[n/2%2]
		watch.Duel(b, Game, gametest.Case{Options: optionsOf(large)}, n, [2]string{"impossible", rival})
	}
	watch.Report(b)
}
