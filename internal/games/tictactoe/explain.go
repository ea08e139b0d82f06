package tictactoe

import (
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
)

// A reason is a sentence and the cells that it is about.
type reason struct {
	phrase game.Phrase
	cells  []int
}

func because(cells []int, format string, args ...any) reason {
	return reason{solved.Say(format, args...), cells}
}

func (c *coach) marks(better int, r reason) []game.Mark {
	cells := slices.Compact(slices.Sorted(slices.Values(r.cells)))
	return append(solved.Marks(game.MarkBetter, c.name(better)), solved.Marks(game.MarkThreat, c.names(cells)...)...)
}

func (c *coach) list(cells []int, conjunction string) string {
	return solved.List(c.names(slices.Sorted(slices.Values(cells))), conjunction)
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

// recommend says why cell, which leads to r, is the move to make. The
// sentence follows the move's name, so it does not repeat it.
func (c *coach) recommend(cell int, r solved.Result) reason {
	other := 1 - c.side
	threats := after(c.board, cell, func() []int { return c.wins(1 - c.side) })
	forks := c.forks(other)
	switch {
	case r.Plies == 1:
		return because(c.linesAt(c.side, 1, cell), "It completes your line.")
	case slices.Contains(c.wins(other), cell):
		return because(c.linesAt(other, 1, cell), "It blocks %s, who is about to complete a line.", c.rival)
	case r.Sign > 0:
		p := c.plan(cell, r)
		return because(p.cells, "It lets you %s.", p.words)
	case r.Sign < 0 && !c.solvable():
		return because(nil, "It looks as if %s can force a win, but this holds out longest.", c.rival)
	case r.Sign < 0:
		return because(nil, "With best play %s wins, but this holds out longest.", c.rival)
	case forks != nil && threats != nil:
		return because(forks, "It forces a block at %s, before %s can make two threats at once.", c.list(threats, "and"), c.rival)
	case forks != nil:
		return because(c.linesAt(other, 2, forks[0]), "It stops %s from making two threats at once with %s.", c.rival, c.list(forks, "or"))
	case c.solvable():
		return because(nil, "It keeps the game level: with best play this is a draw.")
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

// fault says why played, which leads to got, is worse than better, which leads to top.
func (c *coach) fault(played int, got solved.Result, better int, top solved.Result) reason {
	if top.Plies == 1 {
		return because(c.linesAt(c.side, 1, better), "Playing %s would have completed a line.", c.name(better))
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

// A plan is how a side wins. Its words start with a verb.
type plan struct {
	words string
	cells []int
}

// plan describes the win r, which the side to move starts at cell.
func (c *coach) plan(cell int, r solved.Result) plan {
	side := c.side
	return after(c.board, cell, func() plan {
		threats := c.wins(side)
		switch {
		case len(threats) == 2:
			return plan{"make two threats at once, at " + c.list(threats, "and"), c.linesAt(side, 1, threats...)}
		case len(threats) > 2:
			return plan{"make several threats at once, at " + c.list(threats, "and"), c.linesAt(side, 1, threats...)}
		case len(threats) == 1 && r.Moves() == 3:
			next := after(c.board, threats[0], func() int { cells, _ := c.best(); return cells[0] })
			words := fmt.Sprintf("force a block at %s, then make two threats at once from %s", c.name(threats[0]), c.name(next))
			return plan{words, []int{cell, threats[0], next}}
		case len(threats) == 1:
			return plan{fmt.Sprintf("start a run of threats that wins in %d moves", r.Moves()), c.linesAt(side, 1, cell)}
		}
		return plan{fmt.Sprintf("force a win in %d moves, starting along the marked lines", r.Moves()), append(c.linesAt(side, 2, cell), cell)}
	})
}
