package fourinarow

import (
	"parlor/internal/game"
	"parlor/internal/text"
)

// checkPuzzle has no budget: the answer must be exact, and only positions that
// makePuzzle has accepted come here.
func checkPuzzle(puzzle game.Puzzle, s sight, made int, move string) game.Check {
	c, column := newCoach(s, 0), columnNamed(move)
	if puzzle.Goal == game.GoalSave {
		return c.checkSave(column, puzzle.Within)
	}
	return c.checkWin(column, puzzle.Within-made)
}

// checkWin answers a move that has to win within the given number of moves.
func (c *coach) checkWin(column, moves int) game.Check {
	if c.p.Wins(column) {
		four := reason{cells: linesAt(c.p.Own(), c.p.Landing(column))}
		return game.Check{Right: true, Solved: true, Why: text.New("fourinarow.makesFour"), Highlights: four.threats()}
	}
	next := c.p.Play(column)
	if next.Over() {
		return game.Check{Why: text.New("fourinarow.tryNoFour")}
	}
	reply, score, _ := bestMove(&c.solve, next, inward)
	got := result(c.p, -score)
	check := game.Check{Reply: moveName(reply)}
	switch {
	case got.Sign > 0 && got.Moves() <= moves:
		check.Right = true
	case moves == 1 && !next.Wins(reply):
		check.Why = text.New("fourinarow.tryNoFour")
	case got.Sign > 0:
		check.Why = text.New("fourinarow.trySlower", text.Args{"column": reply + 1, "moves": got.Moves(), "wanted": moves})
	case got.Sign == 0 || got.Moves() > longestPuzzle: // a loss so far off would explain nothing
		check.Why = text.New("fourinarow.tryStops", text.Args{"column": reply + 1})
	default:
		return c.refute(column, -score)
	}
	return check
}

// checkSave answers a move that must not lose within the given number of the
// other side's moves, or with 0 not at all.
func (c *coach) checkSave(column, within int) game.Check {
	next := c.p.Play(column)
	// In a puzzle with no limit, every move but the answer loses within longestPuzzle.
	if moves, _ := c.quickWin(next); moves > 0 && (within == 0 || moves <= within) {
		return c.refute(column, -winScore(next, moves))
	}
	check := game.Check{Right: true, Solved: true}
	switch cell := c.p.Landing(column); {
	case c.p.OtherThreats()&cell != 0:
		check.Why, check.Highlights = text.New("fourinarow.tryBlocks"), reason{cells: linesAt(c.p.Other(), cell)}.threats()
	case within == 0:
		check.Why = text.New("fourinarow.trySaves")
	default:
		check.Why = text.New("fourinarow.tryHolds", text.Args{"moves": within})
	}
	return check
}

// refute shows how column, which scores got, loses. A puzzle's seats have no
// names, so its sentences speak of the other side.
func (c *coach) refute(column, got int) game.Check {
	next := c.p.Play(column)
	reply, _ := firstToKeep(&c.solve, next, -got, inward)
	w := c.win(next, reply, -got)
	r := w.told(text.New("fourinarow.tryLoses", text.Args{"column": reply + 1, "moves": w.moves}))
	check := game.Check{Reply: moveName(reply), Why: r.why, Highlights: r.threats()}
	if w.line != nil {
		check.Line = append([]string{moveName(column)}, namesOf(w.line)...)
	}
	return check
}
