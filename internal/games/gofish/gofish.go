// Package gofish is Go Fish for two to six seats, with 52 cards.
//
// Each seat is dealt five or seven cards, and the rest are the stock. The seat
// to move asks another that has cards for a rank that it holds itself. If that
// seat has any it hands them all over, and the asker goes again. Otherwise the
// asker draws a card, and goes again only if it is of the rank asked for. Four
// of a rank (or two, for children) are laid down at once as a book. When every
// book is down, most books wins.
//
// A seat that is to ask with an empty hand first draws up to five cards, and is
// skipped if there are none. A seat with nobody to ask draws one and passes.
//
// A card is written as its rank and suit, such as 10H. The move 7@1 asks seat 1
// for sevens. A mark is at a move, at a rank (7) or at a seat (@1).
package gofish

import (
	"parlor/internal/game"
	"parlor/internal/text"
)

// Game is Go Fish.
var Game = game.Define(Spec)

// Spec declares Go Fish.
var Spec = game.Spec[View, Event]{
	ID:      "gofish",
	Name:    "Go Fish",
	Version: 1,
	Seats:   game.Range{Min: 2, Max: 6},
	Options: []game.Option{
		game.Choice("deal", text.New("gofish.option.deal"), 5, 5, 7),
		game.Choice("book", text.New("gofish.option.bookSize"), 4, 4, 2),
		game.Switch("pictures", text.New("gofish.option.pictures"), false),
		game.Switch("spoken", text.New("gofish.option.spoken"), false),
	},
	Traits: func(game.Options, []game.Seat) game.Traits {
		return game.Traits{HiddenHands: true, NoTakebacks: true}
	},
	Start:  start,
	Legal:  legal,
	Bots:   bots,
	Shares: []float64{0.638, 0.604},
	Hint:   hint,
	Judge:  judge,
	Ideas:  ideas,
	Cast:   func(_ game.Options, seat int) game.Character { return pondLife[seat] },
}

// pondLife gives each seat's bot a face of its own, for players who cannot read names.
var pondLife = []game.Character{
	{Name: text.New("gofish.cast.swan"), Avatar: "swan"},
	{Name: text.New("gofish.cast.raccoon"), Avatar: "raccoon"},
	{Name: text.New("gofish.cast.chick"), Avatar: "chick"},
	{Name: text.New("gofish.cast.beaver"), Avatar: "beaver"},
	{Name: text.New("gofish.cast.hamster"), Avatar: "hamster"},
	{Name: text.New("gofish.cast.hippo"), Avatar: "hippo"},
}
