package triad

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
)

// A step is one move of a line of play.
type step struct {
	board.Move
	card  board.Card
	flips []board.Flip
	after *board.Position
}

func (s step) String() string { return placed(s.card, s.Cell) }

// takes words the step's flips. It takes cards back if steps before it flipped them all.
func (s step) takes(before []step) string {
	var flipped [board.Cells]bool
	for _, earlier := range before {
		for _, f := range earlier.flips {
			flipped[f.Cell] = true
		}
	}
	if slices.ContainsFunc(s.flips, func(f board.Flip) bool { return !flipped[f.Cell] }) {
		return "take " + taken(s.after, s.flips)
	}
	return "take back " + taken(s.after, s.flips)
}

func (s step) marks() []game.Highlight {
	return append(threats(s.flips), game.Highlight{At: cellNames[s.Cell], Kind: game.HighlightThreat})
}

// bestLine plays m and then perfect moves to the end. Of equal moves it takes
// those that flip the most, as they are the easiest to follow.
func bestLine(search *solver.Solver, p *board.Position, m board.Move) []step {
	var line []step
	for {
		next, flips := p.After(m)
		line = append(line, step{m, p.Hands[p.Turn][m.Card], flips, next})
		if p = next; p.Free() == 0 {
			return line
		}
		search.Load(p)
		score := search.Score()
		moves := ranked(p.Moves(), func(m board.Move) float64 { _, flips := p.After(m); return float64(len(flips)) })
		m = moves[slices.IndexFunc(moves, func(m board.Move) bool { return search.Secures(m, score) })]
	}
}
