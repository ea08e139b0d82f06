package fourinarow

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/fourinarow/solver"
)

// A reason is a sentence and the cells that it is about.
type reason struct {
	phrase game.Phrase
	cells  solver.Cells
}

func because(cells solver.Cells, format string, args ...any) reason {
	return reason{solved.Say(format, args...), cells}
}

func (r reason) marks(better int) []game.Mark {
	return append(solved.Marks(game.MarkBetter, moveName(better)), solved.Marks(game.MarkThreat, cellNames(r.cells)...)...)
}

// recommend says why column, which scores score, is the move to make. The
// sentence follows the move's name, so it does not repeat it.
func (c *coach) recommend(column, score int) reason {
	p := c.p
	cell, moves := p.Landing(column), result(p, score).Moves()
	switch {
	case p.Wins(column):
		return because(linesAt(p.Own(), cell), "It makes four in a row.")
	case p.OtherThreats()&cell != 0:
		return because(linesAt(p.Other(), cell), "It blocks %s, who is about to make four.", c.rival)
	case score > 0:
		plan := c.plan(p, column, score)
		return because(plan.cells, "It lets you %s.", plan.words)
	case score < 0:
		return because(0, "With perfect play %s wins, but this holds out longest: %s.", c.rival, count(moves))
	}
	if trap := c.trap(); trap.cells != 0 {
		return because(trap.cells, "It keeps the game level, before %s can %s.", c.rival, trap.words)
	}
	return because(0, "It keeps the game level: with best play this is a draw.")
}

// trap returns a double threat that the other side is ready to make, if it has one.
func (c *coach) trap() plan {
	for _, idle := range inward {
		if c.p.Safe()&solver.Column(idle) == 0 {
			continue
		}
		next := c.p.Play(idle)
		for cell := range each(next.Safe()) {
			if after := next.Play(columnOf(cell)); (after.OtherThreats() & after.Playable()).Count() > 1 {
				return finish(after)
			}
		}
	}
	return plan{}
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

	// Of a win missed and a loss allowed, the nearer is the easier to see.
	if got < 0 && (top <= 0 || p.Plies(got) <= p.Plies(top)+1) {
		reply, err := firstToKeep(&c.solve, next, -got, inward)
		if err != nil {
			return because(0, "This let %s force a win; column %d was better.", c.rival, better+1)
		}
		plan := c.plan(next, reply, -got)
		return because(plan.cells, "This let %s play column %d and %s.", c.rival, reply+1, plan.words)
	}
	if p.OwnThreats()&onTop != 0 && p.Plies(top) > 3 {
		return because(linesAt(p.Own(), onTop), "This let %s block the four that was waiting in column %d, while column %d would have won in %s.",
			c.rival, played+1, better+1, count(result(p, top).Moves()))
	}
	plan := c.plan(p, better, top)
	return because(plan.cells, "Column %d was the chance to %s.", better+1, plan.words)
}

// A plan is how a side wins. Its words start with a verb.
type plan struct {
	words string
	cells solver.Cells
}

// plan follows best play from a winning column of p to the last move but one
// of the winner, and tells what kind of win that is.
func (c *coach) plan(p solver.Position, column, score int) plan {
	moves := result(p, score).Moves()
	first := p.Play(column)
	if moves == 2 {
		return finish(first)
	}
	end, forcing := first, true
	for ply := range 2 * (moves - 2) {
		if score = -score; ply%2 == 0 {
			forcing = forcing && end.OtherThreats()&end.Playable() != 0
		}
		next, err := firstToKeep(&c.solve, end, score, inward)
		if err != nil {
			return plan{words: "force a win in " + count(moves)}
		}
		end = end.Play(next)
	}
	last := finish(end)
	if forcing {
		return plan{fmt.Sprintf("win in %s, each a threat that has to be blocked", count(moves)), last.cells}
	}
	if waiting := first.OtherThreats() & last.cells &^ end.Other() &^ first.Playable(); waiting != 0 {
		words := fmt.Sprintf("win in %s, thanks to the four waiting in column %d", count(moves), columnOf(waiting)+1)
		return plan{words, linesAt(first.Other(), waiting&-waiting)}
	}
	goal := end.OtherThreats() & last.cells
	return plan{fmt.Sprintf("force a win in %s, heading for the marked line", count(moves)), linesAt(end.Other(), goal&-goal)}
}

// finish describes p, in which the side to move loses at once whatever it plays.
func finish(p solver.Position) plan {
	threats := p.OtherThreats()
	now := threats & p.Playable()
	switch now.Count() {
	case 0:
		next := threats & above(p.Playable())
		return plan{"leave no move but under a waiting four, in " + columnList(next), linesAt(p.Other(), next)}
	case 1:
		return plan{"make two threats, one above the other, in " + columnList(now), linesAt(p.Other(), now|above(now))}
	case 2:
		return plan{"make two threats at once, in " + columnList(now), linesAt(p.Other(), now)}
	}
	return plan{"make several threats at once, in " + columnList(now), linesAt(p.Other(), now)}
}

func columnList(cells solver.Cells) string {
	moves := moveNames(cells)
	if len(moves) == 1 {
		return "column " + moves[0]
	}
	return "columns " + solved.List(moves, "and")
}

func count(moves int) string {
	if moves == 1 {
		return "1 move"
	}
	return fmt.Sprint(moves, " moves")
}
