// Package triad is a card battle for two on a grid of three by three.
//
// Each seat holds five or six cards, with a rank on each side. Seats take turns
// to place a card, which flips every enemy neighbour whose touching rank is
// lower. When the grid is full, the seat that owns more cards, on the grid and
// in hand, wins, and may take cards from the loser for good.
//
// The optional rules are those of Triple Triad. Package board has the ones that
// decide captures, and this package those of chance, secrecy and trade.
//
// A move is a card and a cell, as in "1A53@b2" or "2345:fire@a1". The winner's
// choice of a card is a move too, as in "take-1A53".
package triad

import "parlor/internal/game"

// Game is Triad.
var Game = game.Define(spec)

var spec = game.Spec[View, Event]{
	ID:      "triad",
	Name:    "Triad",
	Seats:   game.Range{Min: 2, Max: 2},
	Options: declareOptions(),
	Version: 1,
	Prepare: prepare,
	Traits:  traits,
	Cast:    cast,
	Start:   start,
	Legal:   legal,
	Bots: []game.Bot[View, Event]{
		{Name: "easy", Choose: game.AtRandom[View, Event], Knows: knows},
		{Name: "medium", Choose: orTakeBest(medium), Knows: knows},
		{Name: "hard", Choose: orTakeBest(hard), Knows: knows},
		{Name: "impossible", Choose: orTakeBest(impossible), Knows: knows},
	},
	Shares:  []float64{0.95, 0.647, 0.721},
	Hint:    hint,
	Judge:   judge,
	Analyse: analyse,
	Ideas:   ideas,
	Puzzles: puzzles,
	Keeper: &game.Keeper[View]{
		Show: show, Edit: edit, Advise: advise, Enter: enter, Settle: settle, Release: release,
		Shapes: []any{Collection{}, DeckChange{}, AdviceRequest{}, Advice{}},
	},
}

type (
	sight = game.Sight[View, Event]
	event = game.Event[Event]
)
