package tictactoe

import (
	"slices"

	"parlor/internal/game"
)

var bots = []game.Bot[View, Event]{
	{Name: "easy", Choose: game.AtRandom[View, Event]},
	{Name: "medium", Choose: func(s sight) game.Decision { return game.Decision{Move: s.Pick(urgent(s))} }},
}

// urgent returns the moves that win, or else those that block, or else all.
func urgent(s sight) []string {
	shape, cells := s.View.shape(), []byte(s.View.Cells)
	for _, seat := range []int{s.Seat, 1 - s.Seat} {
		moves := slices.DeleteFunc(slices.Clone(s.Legal), func(move string) bool {
			cell, _ := shape.cell(move)
			cells[cell] = tokens[seat]
			defer func() { cells[cell] = free }()
			return shape.linesThrough(cells, cell) == nil
		})
		if len(moves) > 0 {
			return moves
		}
	}
	return s.Legal
}

func hint(s sight) game.Hint {
	return game.Hint{Move: s.Pick(urgent(s)), Why: "Complete a line if you can, and otherwise block one."}
}

func judge(s sight, played string) game.Judgement {
	best := urgent(s)
	if slices.Contains(best, played) {
		return game.Judgement{Verdict: game.Best, Best: best}
	}
	return game.Judgement{Verdict: game.Mistake, Best: best, Cost: 0.5, Why: game.Phrase("A line could be completed at " + best[0] + ".")}
}
