// Puzzles writes Triad's built-in puzzles, which it finds in rounds between bots.
package main

import (
	"parlor/internal/game"
	"parlor/internal/game/puzzlemaker"
	"parlor/internal/games/triad"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
)

func main() {
	puzzlemaker.Main(triad.Game, puzzlemaker.Plan{
		Bots: []string{"medium", "hard"},
		Options: []game.Options{
			{}, {"same": true}, {}, {"plus": true}, {"reverse": true}, {},
			{"same": true, "plus": true}, {"elemental": true}, {"same": true, "same-wall": true, "ascension": true},
		},
		Rounds: 1500, Each: 7, Keep: hasOneAnswer,
	})
}

// hasOneAnswer keeps a puzzle that is past the opening, and that only one first move solves.
func hasOneAnswer(p game.Puzzle) bool {
	position, err := board.Parse([]byte(p.Position))
	if err != nil || position.Free() > 7 {
		return false
	}
	var search solver.Solver
	search.Load(position)
	answers := 0
	for _, v := range search.Values(position.Moves()) {
		if v.Score > 0 || v.Score == 0 && p.Goal == game.GoalSave {
			answers++
		}
	}
	return answers == 1
}
