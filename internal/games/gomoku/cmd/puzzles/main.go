// Puzzles writes Gomoku's built-in puzzles.
package main

import (
	"parlor/internal/game"
	"parlor/internal/game/puzzlemaker"
	"parlor/internal/games/gomoku"
)

func main() {
	puzzlemaker.Main(gomoku.Game, puzzlemaker.Plan{
		Bots:    []string{"casual", "medium", "keen", "sharp"},
		Options: []game.Options{{"opening": "pro"}, {"opening": "swap2"}, {}},
		Rounds:  700,
		Each:    24,
	})
}
