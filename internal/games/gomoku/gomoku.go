// Package gomoku is five in a row on the crossings of a 15×15 board.
//
// Black and White place stones in turn, Black first. Five in a row win, and a
// full board is a draw. With the option five=exactly, six or more win for nobody.
// A move is a crossing, from "a1" at the top left to "o15".
//
// Black wins with best play, so two openings even the game out. In Pro, Black
// starts in the centre, and Black's second stone lies outside the central 5×5. In
// Swap2, the first seat places three stones. The other answers "black" or "white"
// to take that colour, or "add" to place two more and leave the choice to the
// first. Stones alternate in colour throughout, so White moves next.
package gomoku

import (
	_ "embed" // for the puzzles

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/text"
)

const (
	side   = 15
	centre = "h8"
)

// The values of the options.
const (
	orMore, exactly    = "or-more", "exactly"
	free, pro, swapTwo = "free", "pro", "swap2"
)

//go:embed puzzles.jsonl
var puzzleList []byte

// Spec declares the game.
var Spec = game.Spec[View, Event]{
	ID:      "gomoku",
	Name:    "Gomoku",
	Version: 1,
	Seats:   game.Range{Min: 2, Max: 2},
	Options: []game.Option{
		game.Choice("five", text.New("gomoku.five"), orMore, orMore, exactly),
		game.Choice("opening", text.New("gomoku.opening"), free, free, pro, swapTwo),
	},
	Start:   start,
	Legal:   legal,
	Bots:    bots,
	Shares:  []float64{0.769, 0.759, 0.798, 0.802, 0.77, 0.781, 0.76, 0.78, 0.8},
	Hint:    hint,
	Judge:   judge,
	Analyse: analyse,
	Ideas:   ideas,
	Puzzles: &game.Puzzles[View, Event]{List: puzzleList, Make: makePuzzle, Open: openPuzzle, Check: checkTry, Key: puzzleKey},
}

// Game is the game as tables know it.
var Game = game.Define(Spec)

type sight = game.Sight[View, Event]

func shape(exactlyFive bool) grid.Shape {
	return grid.Shape{Width: side, Height: side, Line: 5, Exactly: exactlyFive}
}

func shapeOf(options game.Options) grid.Shape { return shape(options.Text("five") == exactly) }
