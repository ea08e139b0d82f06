// Puzzles writes tic-tac-toe's built-in puzzles.
package main

import (
	"parlor/internal/game"
	"parlor/internal/game/puzzlemaker"
	"parlor/internal/games/tictactoe"
)

func main() {
	board := func(width, height, line int) game.Options {
		return game.Options{"width": width, "height": height, "line": line}
	}
	puzzlemaker.Main(tictactoe.Game, puzzlemaker.Plan{
		Bots:        []string{"easy", "medium", "hard"},
		Options:     []game.Options{board(3, 3, 3), board(4, 3, 3), board(3, 3, 3), board(4, 4, 4), board(5, 4, 4), board(5, 5, 4)},
		Rounds:      700,
		Each:        25,
		RandomMoves: 1,
	})
}
