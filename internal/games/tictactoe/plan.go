package tictactoe

import (
	"fmt"

	"parlor/internal/game/solved"
	"parlor/internal/games/internal/say"
)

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
			return plan{fmt.Sprintf("force a block at %s and go on to win in %s", c.name(threats[0]), say.Count(r.Moves(), "move")), c.linesAt(side, 1, cell)}
		}
		words, lines := "force a win in "+say.Count(r.Moves(), "move"), c.linesAt(side, 2, cell)
		if lines == nil {
			return plan{words, []int{cell}}
		}
		return plan{words + ", starting along the marked lines", lines}
	})
}
