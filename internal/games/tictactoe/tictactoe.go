// Package tictactoe is tic-tac-toe on any board from 3×3 to 15×15.
//
// Two seats mark free cells in turn. The first to have "line" or more marks in a
// row, column or diagonal wins, and a full board is a draw. A move is a cell:
// its column as a letter, then its row from the top, from "a1" to "o15".
package tictactoe

import (
	_ "embed" // for the puzzles

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/text"
)

const maxCells = grid.MaxSide * grid.MaxSide

//go:embed puzzles.jsonl
var puzzleList []byte

// Spec declares the game.
var Spec = game.Spec[View, Event]{
	ID:      "tictactoe",
	Name:    "Tic-tac-toe",
	Version: 1,
	Seats:   game.Range{Min: 2, Max: 2},
	Options: []game.Option{
		game.Number("width", text.New("tictactoe.width"), 3, grid.MinSide, grid.MaxSide),
		game.Number("height", text.New("tictactoe.height"), 3, grid.MinSide, grid.MaxSide),
		game.Number("line", text.New("tictactoe.line"), 3, grid.MinLine, grid.MaxLine),
	},
	Prepare: func(options game.Options, _ []game.Seat) error { return shapeOf(options).Check() },
	Start:   start,
	Legal:   legal,
	Bots:    bots,
	Shares:  []float64{0.75, 0.791, 0.581},
	Rated:   func(o game.Options) bool { return o.Int("width") == 3 && o.Int("height") == 3 },
	Hint:    hint,
	Judge:   judge,
	Analyse: analyse,
	Ideas:   ideas,
	Puzzles: &game.Puzzles[View, Event]{List: puzzleList, Make: makePuzzle, Open: openPuzzle, Check: checkTry, Key: puzzleKey},
}

// Game is the game as tables know it.
var Game = game.Define(Spec)

type sight = game.Sight[View, Event]

func shapeOf(options game.Options) grid.Shape {
	return grid.Shape{Width: options.Int("width"), Height: options.Int("height"), Line: options.Int("line")}
}
