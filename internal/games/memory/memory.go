// Package memory is the game of matching face-down cards.
//
// A turn opens as many cards as make a match, one move each; a move is a card's
// place, counted from 1. Cards that all show one face stay up, score a point and
// earn another turn. Otherwise they close again and the turn passes. With swaps,
// one of the cards just missed then trades places with another closed card, in
// plain sight. Most points wins.
//
// A lone seat can play against the clock, which the move "begin" starts. It wins
// by clearing the board in time.
//
// The faces are pictures of the game's own, or the pairs of a [game.Set]. The two
// sides of a pair are one face, and a match of three or four repeats them.
package memory

import "parlor/internal/game"

// Spec declares the game.
var Spec = game.Spec[View, Event]{
	ID:      "memory",
	Name:    "Memory",
	Seats:   game.Range{Min: 1, Max: 4},
	Options: options,
	Version: 1,
	Prepare: prepare,
	Traits: func(game.Options, []game.Seat) game.Traits {
		return game.Traits{NoTakebacks: true} // a card once seen cannot be unseen
	},
	Start:  start,
	Legal:  legal,
	Bots:   []game.Bot[View, Event]{easy.bot("easy"), medium.bot("medium"), hard.bot("hard")},
	Shares: []float64{0.963, 0.891},
	Hint:   hint,
	Judge:  judge,
	Ideas:  ideas,
	Keeper: keeper,
	Pairs:  func(o game.Options) int { return o.Int("faces") },
}

// Game is [Spec] with its types erased.
var Game = game.Define(Spec)

type sight = game.Sight[View, Event]
