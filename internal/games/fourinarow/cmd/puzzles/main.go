// Puzzles makes the built-in puzzles of Four in a Row. Run it with go generate.
package main

import (
	"parlor/internal/game/puzzlemaker"
	"parlor/internal/games/fourinarow"
)

func main() {
	puzzlemaker.Main(fourinarow.Game, puzzlemaker.Plan{
		Bots:   []string{"learner", "casual", "medium", "keen", "sharp", "strong"},
		Rounds: 3000,
		Each:   45,
		Keep:   fourinarow.HasOneAnswer,
	})
}
