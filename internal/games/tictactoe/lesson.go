package tictactoe

import "parlor/internal/text"

// fault says why the move of got is worse than that of top.
func (c *coach) fault(got, top outcome) reason {
	switch {
	case top.Sign == 0 && got.Sign == 0:
		return reason{message: text.New("tictactoe.idle", text.Args{"cell": c.Name(top.cell)}), idea: ideaRoom}
	case got.Sign < 0 && top.Plies != 1 && (top.Sign <= 0 || got.Plies <= top.Plies+1):
		return c.allowed(got) // of a win missed and a loss allowed, the nearer is the easier to see
	}
	p, better := c.plan(top.line(), top.Moves()), c.Name(top.cell)
	switch p.idea {
	case ideaLine:
		return p.because(text.New("tictactoe.missedLine", text.Args{"cell": better}))
	case ideaFork:
		return p.because(text.New("tictactoe.missedFork", text.Args{"cell": better, "cells": c.and(p.threats)}))
	case ideaForcing:
		return p.because(text.New("tictactoe.missedForcing", text.Args{"cell": better, "block": c.Name(p.line[1]), "fork": c.Name(p.line[2])}))
	}
	return p.because(text.New("tictactoe.missedPlan", text.Args{"cell": better, "moves": p.moves}))
}

// punishment returns how the other side wins after a move that loses. Its line starts with that move.
func (c *coach) punishment(got outcome) plan {
	line := got.line()
	p := after(c.board, got.cell, func() plan { return c.plan(line[1:], got.Moves()) })
	if p.line = line; p.idea == ideaLine {
		p.idea = ideaBlock
	}
	return p
}

// allowed says how the other side wins after a move that loses.
func (c *coach) allowed(got outcome) reason {
	p := c.punishment(got)
	reply := c.Name(p.line[1])
	switch p.idea {
	case ideaBlock:
		return p.because(text.New("tictactoe.allowedLine", text.Args{"who": c.rival, "cell": reply}))
	case ideaFork:
		return p.because(text.New("tictactoe.allowedFork", text.Args{"who": c.rival, "cell": reply, "cells": c.and(p.threats)}))
	case ideaForcing:
		return p.because(text.New("tictactoe.allowedForcing", text.Args{"who": c.rival, "cell": reply, "block": c.Name(p.line[2]), "fork": c.Name(p.line[3])}))
	}
	return p.because(text.New("tictactoe.allowedPlan", text.Args{"who": c.rival, "cell": reply, "moves": p.moves}))
}

// praise says what the only good move achieved.
func (c *coach) praise(got outcome) reason {
	if got.Sign == 0 {
		return reason{message: text.New("tictactoe.onlyDraw", text.Args{"who": c.rival}), idea: c.danger().idea}
	}
	p := c.plan(got.line(), got.Moves())
	if p.idea == ideaFork {
		return p.because(text.New("tictactoe.onlyFork", text.Args{"cells": c.and(p.threats)}))
	}
	return p.because(text.New("tictactoe.onlyWin", text.Args{"moves": p.moves}))
}

// danger returns the other side's win after the losing move that is hardest to
// see through. The board is solvable, and has a move that loses.
func (c *coach) danger() plan {
	var slowest outcome
	for _, cell := range c.freeCells() {
		if got := c.foresee(cell); got.Sign < 0 && got.Plies > slowest.Plies {
			slowest = got
		}
	}
	return c.punishment(slowest)
}
