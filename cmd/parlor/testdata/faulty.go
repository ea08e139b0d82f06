package main

import (
	"os"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/tictactoe"
)

// The fault tests build this file into a copy of the program, to give its
// tic-tac-toe the faults that no real game has.
func init() {
	type (
		sight = game.Sight[tictactoe.View, tictactoe.Event]
		bot   = game.Bot[tictactoe.View, tictactoe.Event]
	)
	spec := tictactoe.Spec
	spec.Start = func(setup game.Setup) (state, []game.Event[tictactoe.Event], error) {
		s, events, err := tictactoe.Spec.Start(setup)
		return fragile{s}, events, err
	}
	spec.Bots = append(slices.Clone(spec.Bots),
		bot{Name: "panicky", Choose: func(sight) game.Decision { panic("a fault in a bot") }},
		bot{Name: "dreamy", Choose: func(s sight) game.Decision {
			if os.Getenv("BOTS_DREAM") != "" {
				select {}
			}
			return game.AtRandom(s)
		}},
	)
	tictactoe.Game = game.Define(spec)
}

type state = game.State[tictactoe.View, tictactoe.Event]

// fragile panics on d4, once it has changed the board.
type fragile struct{ state }

func (f fragile) Play(move string, at time.Duration) ([]game.Event[tictactoe.Event], error) {
	events, err := f.state.Play(move, at)
	if move == "d4" {
		panic("a fault in the rules")
	}
	return events, err
}
