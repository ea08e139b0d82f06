package triad

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
	"parlor/internal/text"
)

// A step is one move of a line of play.
type step struct {
	board.Move
	card  board.Card
	flips []board.Flip
	after *board.Position
}

func (s step) name() text.Message { return placed(s.card, s.Cell) }

func (s step) taken() any { return taken(s.after, s.flips) }

// takesBack reports whether the step flips only cards that steps before it flipped.
func (s step) takesBack(before []step) bool {
	var flipped [board.Cells]bool
	for _, earlier := range before {
		for _, f := range earlier.flips {
			flipped[f.Cell] = true
		}
	}
	return len(s.flips) > 0 && !slices.ContainsFunc(s.flips, func(f board.Flip) bool { return !flipped[f.Cell] })
}

// spelt returns the moves of a line.
func spelt(line []step) []string {
	moves := make([]string, len(line))
	for i, s := range line {
		moves[i] = placeMove(s.card, s.Cell)
	}
	return moves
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
		moves := byFlips(p, p.Moves())
		m = moves[slices.IndexFunc(moves, func(m board.Move) bool { return search.Secures(m, score) })]
	}
}

// byFlips sorts moves by how many cards they take, most first.
func byFlips(p *board.Position, moves []board.Move) []board.Move {
	return ranked(moves, func(m board.Move) float64 {
		_, flips := p.After(m)
		return float64(len(flips))
	})
}
