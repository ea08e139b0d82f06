package gomoku

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

// The nodes that the engine's search may spend for a hint, and for each move of a review.
const hintNodes, reviewNodes = 100_000, 24_000

// A coach explains the moves of one position.
type coach struct {
	*grid.Study
	sight sight
	nodes int64
	rival text.Seat
}

func newCoach(s sight, nodes int64) coach {
	return coach{s.View.position().Study(), s, nodes, text.Seat(1 - s.Seat)}
}

func (c coach) opener() opener { return opener{c.Study, c.sight.Dice, c.nodes} }

// best is [grid.Study.Best] among the moves that the opening rule allows.
func (c coach) best() (grid.Forced, int) {
	if c.sight.View.Phase == phasePlay {
		return c.Best(c.nodes)
	}
	top := c.Search(likely(c.Study, c.sight.Legal), 1, c.nodes)[0]
	return grid.Forced{Move: grid.NameOf(top.Cell)}, top.Value
}

func highlights(better string, threats []string) []game.Highlight {
	return append(game.Highlights(game.HighlightBetter, better), game.Highlights(game.HighlightThreat, threats...)...)
}

func hint(s sight) game.Hint { return newCoach(s, hintNodes).hint() }

func (c coach) hint() game.Hint {
	s := c.sight
	if s.View.Black == undecided {
		move := c.opener().move(s.View.Phase)
		return game.Hint{Move: move, Why: c.openingReason(move), Highlights: highlights(move, nil)}
	}
	best, _ := c.best()
	why, about := c.recommend(best)
	return game.Hint{Move: best.Move, Why: why, Highlights: highlights(best.Move, about), Exact: best.Sign > 0, Line: winningLine(c.Study, best)}
}

// winningLine returns the moves of a win that takes more than one, or else nil.
func winningLine(s *grid.Study, f grid.Forced) []string {
	if f.Sign <= 0 || f.Plies == 1 {
		return nil
	}
	return s.Line(f)
}

func (c coach) openingReason(move string) text.Message {
	switch {
	case move == add:
		return text.New("gomoku.hintAdd")
	case slices.Contains(colours, move):
		return text.New("gomoku.hintColour", text.Args{"colour": move})
	case stones(c.Position) < 2:
		return text.New("gomoku.hintAnyStart")
	}
	return text.New("gomoku.hintEven", text.Args{"who": c.rival})
}

// recommend says why best's move is the one to make, and which crossings that is
// about. The sentence follows the move's name, so it does not repeat it.
func (c coach) recommend(best grid.Forced) (text.Message, []string) {
	fours := grid.NamesOf(c.Board.AppendFours(nil, 1-c.Mover, inarow.Five))
	switch {
	case best.Sign > 0:
		return c.wins(best), fiveOf(c.Position, c.Line(best))
	case len(fours) > 1:
		return text.New("gomoku.hintTooLate", text.Args{"who": c.rival, "cells": text.And(fours...)}), fours
	case len(fours) == 1:
		return text.New("gomoku.hintBlock", text.Args{"who": c.rival}), nil
	case best.Sign < 0:
		return text.New("gomoku.hintLost", text.Args{"who": c.rival}), nil
	case stones(c.Position) == 0:
		return text.New("gomoku.hintCentre"), nil
	}
	does := gist(c.Study, best.Move)
	if danger := c.LossAfter("", c.nodes/4); danger.Sign < 0 && does != "four" {
		start := grid.NameOf(danger.Proof.First)
		return text.New("gomoku.hintGuards", text.Args{"who": c.rival, "idea": ideaOf(c.Study, danger), "cell": start}), []string{start}
	}
	return text.New("gomoku.hintQuiet", text.Args{"who": c.rival, "gist": does}), nil
}

// wins says how a move wins.
func (c coach) wins(f grid.Forced) text.Message {
	return text.New("gomoku.wins", text.Args{"idea": ideaOf(c.Study, f), "moves": f.Moves()})
}
