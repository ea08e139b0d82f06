// Package tictactoe is tic-tac-toe on any board from 3×3 to 15×15.
//
// Two seats mark free cells in turn. The first to have "line" or more marks in a
// row, column or diagonal wins, and a full board is a draw. A move is a cell:
// its column as a letter, then its row from the top, from "a1" to "o15".
package tictactoe

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/text"
)

// The bounds of the options.
const (
	minSide, maxSide = 3, 15
	minLine, maxLine = 3, 5
	maxCells         = maxSide * maxSide
)

// Spec declares the game.
var Spec = game.Spec[View, Event]{
	ID:      "tictactoe",
	Name:    "Tic-tac-toe",
	Version: 1,
	Seats:   game.Range{Min: 2, Max: 2},
	Options: []game.Option{
		game.Number("width", text.Untranslated("Width"), 3, minSide, maxSide),
		game.Number("height", text.Untranslated("Height"), 3, minSide, maxSide),
		game.Number("line", text.Untranslated("Marks in a row to win"), 3, minLine, maxLine),
	},
	Prepare: func(options game.Options, _ []game.Seat) error { return shapeOf(options).check() },
	Start:   start,
	Legal:   legal,
	Bots:    bots,
	Hint:    hint,
	Judge:   judge,
	Analyse: analyse,
}

// Game is the game as tables know it.
var Game = game.Define(Spec)

type sight = game.Sight[View, Event]

func shapeOf(options game.Options) shape {
	return shape{options.Int("width"), options.Int("height"), options.Int("line")}
}

func (s shape) check() error {
	if s.line > max(s.width, s.height) {
		return fmt.Errorf("a line of %d does not fit a %d×%d board", s.line, s.width, s.height)
	}
	return nil
}
