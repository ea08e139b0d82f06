package tictactoe

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/text"
)

// A reason is a sentence and the cells that it is about. A lesson also has an idea, and may have a line.
type reason struct {
	message text.Message
	cells   []int
	idea    string
	line    []int
}

func because(cells []int, message text.Message) reason { return reason{message: message, cells: cells} }

func (c *coach) highlights(better int, r reason) []game.Highlight {
	return append(game.Highlights(game.HighlightBetter, c.Name(better)), game.Highlights(game.HighlightThreat, c.sorted(r.cells)...)...)
}

func (b *board) and(cells []int) text.List { return text.And(b.sorted(cells)...) }
func (b *board) or(cells []int) text.List  { return text.Or(b.sorted(cells)...) }

// recommend says why top's move, the first of best, is the one to make. The
// sentence follows the move's name, so it does not repeat it.
func (c *coach) recommend(best []int, top outcome) reason {
	cell, other := top.cell, 1-c.side
	threats := after(c.board, cell, func() []int { return c.wins(1 - c.side) })
	blocks, forks := c.wins(other), c.forks(other)
	switch {
	case top.Sign > 0:
		return c.recommendWin(c.plan(top.line(), top.Moves()))
	case len(blocks) > 1:
		return because(c.linesAt(other, 1, blocks...), text.New("tictactoe.hintBlocksOne", text.Args{"who": c.rival, "cell": c.Name(without(blocks, cell)[0])}))
	case blocks != nil:
		return because(c.linesAt(other, 1, cell), text.New("tictactoe.hintBlocks", text.Args{"who": c.rival}))
	case top.Sign < 0 && !c.solvable():
		return because(nil, text.New("tictactoe.hintSeemsLost", text.Args{"who": c.rival}))
	case top.Sign < 0:
		return because(nil, text.New("tictactoe.hintLost", text.Args{"who": c.rival}))
	case forks != nil && threats != nil:
		return because(forks, text.New("tictactoe.hintForcesFirst", text.Args{"who": c.rival, "cell": c.Name(threats[0])}))
	case slices.Contains(forks, cell):
		return because(c.linesAt(other, 2, cell), text.New("tictactoe.hintTakesFork", text.Args{"who": c.rival}))
	case forks != nil:
		return because(c.linesAt(other, 2, forks[0]), text.New("tictactoe.hintStopsFork", text.Args{"who": c.rival, "cells": c.or(forks)}))
	case c.solvable():
		return c.holdsDraw(best, threats)
	case threats != nil:
		return because(c.linesAt(c.side, 2, cell), text.New("tictactoe.hintForces", text.Args{"who": c.rival, "cell": c.Name(threats[0])}))
	case c.left == c.Area():
		return because(nil, text.New("tictactoe.hintMiddle"))
	}
	if lines := c.linesAt(c.side, 3, cell); lines != nil {
		return because(lines, text.New("tictactoe.hintBuilds"))
	}
	if lines := c.linesAt(other, 3, cell); lines != nil {
		return because(lines, text.New("tictactoe.hintHinders", text.Args{"who": c.rival}))
	}
	return because(nil, text.New("tictactoe.hintGrows"))
}

func (c *coach) recommendWin(p plan) reason {
	switch p.idea {
	case ideaLine:
		return p.because(text.New("tictactoe.hintLine"))
	case ideaFork:
		return p.because(text.New("tictactoe.hintFork", text.Args{"cells": c.and(p.threats)}))
	case ideaForcing:
		return p.because(text.New("tictactoe.hintForcing", text.Args{"block": c.Name(p.line[1]), "fork": c.Name(p.line[2])}))
	}
	return p.because(text.New("tictactoe.hintPlan", text.Args{"moves": p.moves}))
}

// holdsDraw recommends the first of the moves that draw, which makes the given threats.
func (c *coach) holdsDraw(best, threats []int) reason {
	switch losing := without(c.freeCells(), best...); {
	case len(losing) == 0 && threats != nil:
		return because(c.linesAt(c.side, 2, best[0]), text.New("tictactoe.hintDrawnButTests", text.Args{"who": c.rival, "cell": c.Name(threats[0])}))
	case len(losing) == 0 && c.appeal()[best[0]] == 0:
		return because(nil, text.New("tictactoe.hintDead"))
	case len(losing) == 0:
		return because(nil, text.New("tictactoe.hintDrawn"))
	case len(best) == 1:
		return because(nil, text.New("tictactoe.onlyDraw", text.Args{"who": c.rival}))
	case len(losing) > len(best):
		return because(nil, text.New("tictactoe.hintFewDraw", text.Args{"who": c.rival, "moves": len(best)}))
	default:
		return because(losing, text.New("tictactoe.hintMostDraw", text.Args{"who": c.rival, "cells": c.or(losing)}))
	}
}
