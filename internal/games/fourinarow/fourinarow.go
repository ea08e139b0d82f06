// Package fourinarow is Four in a Row on seven columns of six.
//
// Two seats drop discs in turn, and each falls to the lowest free cell of its
// column. Four in a row, column or diagonal win, and a full board is a draw.
// A move is a column, "1" to "7" from the left. A cell is its column as a letter
// and its row from the bottom, "a1" to "g6".
package fourinarow

import "parlor/internal/game"

// Spec declares the game.
var Spec = game.Spec[View, Event]{
	ID:      "fourinarow",
	Name:    "Four in a Row",
	Version: 1,
	Seats:   game.Range{Min: 2, Max: 2},
	Start:   start,
	Legal:   legal,
	Bots:    bots,
	Shares:  []float64{0.735, 0.748, 0.774, 0.738, 0.775, 0.744, 0.765, 0.787, 0.998},
	Hint:    hint,
	Judge:   judge,
	Ideas:   ideas,
	Puzzles: puzzles,
	Analyse: analyse,
}

// Game is the game as tables know it.
var Game = game.Define(Spec)

type sight = game.Sight[View, Event]
