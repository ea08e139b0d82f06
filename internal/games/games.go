// Package games lists Parlor's games. Only commands and tests import it.
package games

import (
	"parlor/internal/game"
	"parlor/internal/games/fourinarow"
	"parlor/internal/games/gofish"
	"parlor/internal/games/gomoku"
	"parlor/internal/games/memory"
	"parlor/internal/games/tictactoe"
	"parlor/internal/games/triad"
)

// All returns every game, in the order of the home page.
func All() game.List {
	return game.List{
		tictactoe.Game,
		fourinarow.Game,
		gomoku.Game,
		gofish.Game,
		triad.Game,
		memory.Game,
	}
}
