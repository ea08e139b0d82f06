package gomoku

import (
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
)

// Run it with -benchtime 10x, for 10 rounds.
func BenchmarkImpossible(b *testing.B) {
	var watch gametest.Stopwatch
	for n := 0; b.Loop(); n++ {
		watch.Duel(b, Game, gametest.Case{Options: game.Options{"opening": swapTwo}}, n, [2]string{"impossible", "hard"})
	}
	watch.Report(b)
}
