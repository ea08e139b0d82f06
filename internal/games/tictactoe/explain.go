package tictactoe

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/internal/say"
	"parlor/internal/text"
)

// A reason is a sentence and the cells that it is about.
type reason struct {
	phrase text.Message
	cells  []int
}

func because(cells []int, format string, args ...any) reason {
	return reason{text.Untranslated(format, args...), cells}
}

func (c *coach) marks(better int, r reason) []game.Highlight {
	cells := slices.Compact(slices.Sorted(slices.Values(r.cells)))
	return append(game.Highlights(game.HighlightBetter, c.name(better)), game.Highlights(game.HighlightThreat, c.names(cells)...)...)
}

func (c *coach) list(cells []int, conjunction string) string {
	return say.List(c.names(slices.Sorted(slices.Values(cells))), conjunction)
}

// linesAt returns the cells of a side's windows through any of cells that need so many marks.
func (c *coach) linesAt(side, need int, cells ...int) (lines []int) {
	for _, cell := range cells {
		for _, index := range c.through[cell] {
			if w := c.windows[index]; w.marks[side] == c.line-need && w.marks[1-side] == 0 {
				for i := range c.line {
					lines = append(lines, w.first+i*w.step)
				}
			}
		}
	}
	return lines
}

// recommend says why the first of best, which all lead to r, is the move to
// make. The sentence follows the move's name, so it does not repeat it.
func (c *coach) recommend(best []int, r solved.Result) reason {
	cell, other := best[0], 1-c.side
	threats := after(c.board, cell, func() []int { return c.wins(1 - c.side) })
	blocks, forks := c.wins(other), c.forks(other)
	switch {
	case r.Plies == 1:
		return because(c.linesAt(c.side, 1, cell), "It completes your line.")
	case len(blocks) > 1:
		left := without(blocks, cell)
		return because(c.linesAt(other, 1, blocks...), "It blocks one threat, but %s has another at %s.", c.rival, c.name(left[0]))
	case blocks != nil && r.Sign <= 0:
		return because(c.linesAt(other, 1, cell), "It blocks %s, who is about to complete a line.", c.rival)
	case r.Sign > 0:
		p := c.plan(cell, r)
		if blocks != nil {
			return because(p.cells, "It blocks %s, and lets you %s.", c.rival, p.words)
		}
		return because(p.cells, "It lets you %s.", p.words)
	case r.Sign < 0 && !c.solvable():
		return because(nil, "It looks as if %s can force a win, but this holds out longest.", c.rival)
	case r.Sign < 0:
		return because(nil, "With best play %s wins, but this holds out longest.", c.rival)
	case forks != nil && threats != nil:
		return because(forks, "It forces a block at %s, before %s can make two threats at once.", c.list(threats, "and"), c.rival)
	case slices.Contains(forks, cell):
		return because(c.linesAt(other, 2, cell), "It takes a cell where %s would make two threats at once.", c.rival)
	case forks != nil:
		return because(c.linesAt(other, 2, forks[0]), "It stops %s from making two threats at once with %s.", c.rival, c.list(forks, "or"))
	case c.solvable():
		return c.holdsDraw(best, threats)
	case threats != nil:
		return because(c.linesAt(c.side, 2, cell), "It forces %s to block at %s.", c.rival, c.list(threats, "and"))
	case c.left == c.area():
		return because(nil, "The middle has the most room for lines.")
	}
	if lines := c.linesAt(c.side, 3, cell); lines != nil {
		return because(lines, "It builds on the marked lines while they are open.")
	}
	if lines := c.linesAt(other, 3, cell); lines != nil {
		return because(lines, "It gets in the way of %s on the marked lines.", c.rival)
	}
	return because(nil, "It is close to the other marks, with room to grow.")
}

// holdsDraw recommends the first of the moves that draw, which makes the given threats.
func (c *coach) holdsDraw(best, threats []int) reason {
	switch losing := without(c.freeCells(), best...); {
	case len(losing) == 0 && threats != nil:
		return because(c.linesAt(c.side, 2, best[0]), "With best play every move draws, but this one makes %s find the block at %s.", c.rival, c.list(threats, "and"))
	case len(losing) == 0 && c.appeal()[best[0]] == 0:
		return because(nil, "Nobody can complete a line any more, so any cell will do.")
	case len(losing) == 0:
		return because(nil, "With best play every move draws, and this one has the most room for lines.")
	case len(best) == 1:
		return because(nil, "It is the only move that holds the draw: after any other, %s can force a win.", c.rival)
	case len(losing) > len(best):
		return because(nil, "It is one of only %s that hold the draw: after any other, %s can force a win.", say.Count(len(best), "move"), c.rival)
	default:
		return because(losing, "It holds the draw, while %s would let %s force a win.", c.list(losing, "or"), c.rival)
	}
}

func without(cells []int, out ...int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return slices.Contains(out, cell) })
}

// fault says why played, which leads to got, is worse than better, which leads to top.
func (c *coach) fault(played int, got solved.Result, better int, top solved.Result) reason {
	if top.Plies == 1 {
		return because(c.linesAt(c.side, 1, better), "Playing %s would have completed a line.", c.name(better))
	}
	if top.Sign == 0 && got.Sign == 0 {
		return because(nil, "This neither built on a line nor got in the way of one, as %s would have.", c.name(better))
	}
	// Of a win missed and a loss allowed, the nearer is the easier to see.
	if got.Sign < 0 && (top.Sign <= 0 || got.Plies <= top.Plies+1) {
		return after(c.board, played, func() reason {
			if wins := c.wins(c.side); wins != nil {
				return because(c.linesAt(c.side, 1, wins[0]), "This left %s free to complete a line at %s.", c.rival, c.name(wins[0]))
			}
			cells, r := c.best()
			p := c.plan(cells[0], r)
			return because(p.cells, "This let %s play %s and %s.", c.rival, c.name(cells[0]), p.words)
		})
	}
	p := c.plan(better, top)
	return because(p.cells, "Playing %s was the chance to %s.", c.name(better), p.words)
}
