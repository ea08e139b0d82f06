package fourinarow

import (
	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/internal/say"
	"parlor/internal/text"
)

// A reason is a sentence and the cells that it is about.
type reason struct {
	phrase text.Message
	cells  solver.Cells
}

func because(cells solver.Cells, format string, args ...any) reason {
	return reason{text.Untranslated(format, args...), cells}
}

func (r reason) marks(better int) []game.Highlight {
	return append(game.Highlights(game.HighlightBetter, moveName(better)), game.Highlights(game.HighlightThreat, cellNames(r.cells)...)...)
}

// recommend says why column, which scores score, is the move to make. The
// sentence follows the move's name, so it does not repeat it.
func (c *coach) recommend(column, score int) reason {
	p, next := c.p, c.p.Play(column)
	cell, left := p.Landing(column), next.OwnThreats()&next.Playable()
	blocks := p.OtherThreats()&cell != 0
	switch {
	case p.Wins(column):
		return because(linesAt(p.Own(), cell), "It makes four in a row.")
	case blocks && left&^above(cell) != 0:
		left &^= above(cell)
		return because(linesAt(p.Other(), cell|left), "It blocks one threat, but %s has another in column %d.", c.rival, columnOf(left)+1)
	case blocks && left != 0:
		return because(linesAt(p.Other(), cell|left), "It blocks one threat, but %s has another right above it.", c.rival)
	case blocks:
		return because(linesAt(p.Other(), cell), "It blocks %s, who is about to make four.", c.rival)
	case score > 0:
		plan := c.plan(p, column, score)
		if plan.cells == 0 {
			return because(0, "With perfect play it lets you %s.", plan.words)
		}
		return because(plan.cells, "It lets you %s.", plan.words)
	case left != 0:
		return because(linesAt(p.Other(), left), "Wherever you play, %s can make four right on top.", c.rival)
	case score < 0:
		return because(0, "With perfect play %s wins in %s, and nothing holds out longer.", c.rival, say.Count(result(p, score).Moves(), "move"))
	}
	return c.holdsDraw(column)
}

// holdsDraw recommends a column that draws by what the others lead to, the
// plainest danger first.
func (c *coach) holdsDraw(column int) reason {
	p := c.p
	for cell := range each(p.Safe()) {
		next := p.Play(columnOf(cell))
		for reply := range each(next.Safe()) {
			if after := next.Play(columnOf(reply)); after.Safe() == 0 && after.Empty() != 0 {
				trap := finish(after)
				return because(trap.cells, "It holds the draw, while column %d would let %s %s.", columnOf(cell)+1, c.rival, trap.words)
			}
		}
	}
	if under := p.Playable() &^ p.Safe(); under != 0 {
		return because(linesAt(p.Other(), above(under)), "It holds the draw, while a disc in column %s would let %s make four on top of it.",
			say.List(moveNames(under), "or"), c.rival)
	}
	drawing, _, err := c.bestFrom(column, 0)
	losing := p.Playable()
	for _, column := range drawing {
		losing &^= solver.Column(column)
	}
	switch {
	case err != nil || losing == 0:
		return because(0, "With best play this is a draw.")
	case len(drawing) == 1:
		return because(0, "It is the only move that holds the draw: after any other, %s can force a win.", c.rival)
	}
	return because(0, "It holds the draw, while column %s would let %s force a win.", say.List(moveNames(losing), "or"), c.rival)
}

// fault says why played, which scores got, is worse than better, which scores top.
func (c *coach) fault(played, got, better, top int) reason {
	p, next := c.p, c.p.Play(played)
	wins, onTop := next.OwnThreats()&next.Playable(), above(p.Landing(played))
	switch {
	case p.Wins(better):
		return because(linesAt(p.Own(), p.Landing(better)), "Column %d would have made four in a row.", better+1)
	case wins&^onTop != 0:
		wins &^= onTop
		return because(linesAt(p.Other(), wins), "This left %s free to make four in column %d.", c.rival, columnOf(wins)+1)
	case wins != 0:
		return because(linesAt(p.Other(), wins), "This let %s make four right on top of it, in column %d.", c.rival, played+1)
	}

	// A win too far off to show is put down to room for lines, where that differs plainly.
	had, missed := room(p, played), room(p, better)
	cramped := func(plan plan) bool { return plan.cells == 0 && missed >= had+2 }

	// Of a win missed and a loss allowed, the nearer is the easier to see.
	if got < 0 && (top <= 0 || p.Plies(got) <= p.Plies(top)+1) {
		reply, err := firstToKeep(&c.solve, next, -got, inward)
		if err != nil {
			return because(0, "This let %s force a win; column %d was better.", c.rival, better+1)
		}
		plan := c.plan(next, reply, -got)
		if cramped(plan) {
			return because(0, "This disc had room for %s, against %s in column %d, and it let %s %s.",
				say.Count(had, "line"), say.Number(missed), better+1, c.rival, plan.words)
		}
		return because(plan.cells, "This let %s play column %d and %s.", c.rival, reply+1, plan.words)
	}
	if p.OwnThreats()&onTop != 0 && p.Plies(top) > 3 {
		return because(linesAt(p.Own(), onTop), "This let %s block the threat that was waiting in column %d, while column %d would have won in %s.",
			c.rival, played+1, better+1, say.Count(result(p, top).Moves(), "move"))
	}
	plan := c.plan(p, better, top)
	if cramped(plan) {
		return because(0, "This disc had room for %s, against %s in column %d, which was the chance to %s.",
			say.Count(had, "line"), say.Number(missed), better+1, plan.words)
	}
	return because(plan.cells, "Column %d was the chance to %s.", better+1, plan.words)
}
