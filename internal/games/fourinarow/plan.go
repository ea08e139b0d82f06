package fourinarow

import (
	"fmt"
	"slices"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/internal/say"
)

// A plan is how a side wins. Its words start with a verb.
type plan struct {
	words string
	cells solver.Cells // none if the win is too far off to show
}

// farOff is the most moves for which a win that starts from no threat is followed
// to its end. Any line that a longer one ends on is only one of many.
const farOff = 12

// plan follows best play from a winning column of p to the last move but one
// of the winner, and tells what kind of win that is.
func (c *coach) plan(p solver.Position, column, score int) plan {
	moves := result(p, score).Moves()
	first := p.Play(column)
	if moves == 2 {
		return finish(first)
	}
	distant := plan{words: "force a win in " + say.Count(moves, "move")}
	if moves > farOff && first.OtherThreats() == 0 {
		return distant
	}
	end, forcing := first, true
	for ply := range 2 * (moves - 2) {
		if score = -score; ply%2 == 0 {
			forcing = forcing && end.OtherThreats()&end.Playable() != 0
		}
		next, err := firstToKeep(&c.solve, end, score, inward)
		if err != nil {
			return distant
		}
		end = end.Play(next)
	}
	last := finish(end)
	if forcing {
		return plan{fmt.Sprintf("win in %s, each a threat that has to be blocked", say.Count(moves, "move")), last.cells}
	}
	if waiting := first.OtherThreats() & last.cells &^ end.Other() &^ first.Playable(); waiting != 0 {
		words := fmt.Sprintf("win in %s, thanks to the threat waiting in column %d", say.Count(moves, "move"), columnOf(waiting)+1)
		return plan{words, linesAt(first.Other(), waiting&-waiting)}
	}
	goal := end.OtherThreats() & last.cells
	line := slices.Collect(foursAt(end.Other(), goal&-goal))[0]
	return plan{fmt.Sprintf("%s, finishing on the marked %s", distant.words, line.slant), line.cells}
}

// finish describes p, in which the side to move loses at once whatever it plays.
func finish(p solver.Position) plan {
	threats := p.OtherThreats()
	now := threats & p.Playable()
	switch now.Count() {
	case 0:
		next := threats & above(p.Playable())
		return plan{"leave only " + columnList(next) + " to play, right under a threat", linesAt(p.Other(), next)}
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
	return "columns " + say.List(moves, "and")
}
