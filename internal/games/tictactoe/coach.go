package tictactoe

import (
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

func hint(s sight) game.Hint {
	c := newCoach(s, moveBudget)
	cells, top := c.best()
	why := c.recommend(cells, top)
	return game.Hint{Move: c.Name(top.cell), Why: why.message, Highlights: c.highlights(top.cell, why), Exact: c.solvable() || top.Sign > 0}
}

func judge(s sight, move string) game.Judgement {
	c := newCoach(s, reviewBudget)
	cells, top := c.best()
	got := top
	if played := c.number(move); played != top.cell {
		got = c.foresee(played)
	}
	j := solved.Judge(s.Seat, top.Result, got.Result, c.Names(cells))
	if !c.solvable() {
		j = c.estimate(got, top)
	} else if !slices.Contains(cells, got.cell) && j.Verdict == game.Best {
		j.Verdict = game.Good
	}
	var why reason
	if j.Verdict == game.Mistake || j.Verdict == game.Blunder {
		why = c.fault(got, top)
	} else if j.Only = j.Verdict == game.Best && c.onlyGood(got); j.Only {
		why = c.praise(got)
	} else {
		return j
	}
	j.Why, j.Idea, j.Line, j.Highlights = why.message, why.idea, c.Names(why.line), c.highlights(top.cell, why)
	return j
}

// A coach explains the moves of one position.
type coach struct {
	*board
	exact  exact
	study  *grid.Study // nil if the board is solvable
	budget int64
	rival  text.Seat
}

func newCoach(s sight, budget int64) *coach {
	b := newBoard(s.View, s.Seat)
	c := &coach{board: b, exact: newExact(b), budget: budget, rival: text.Seat(1 - s.Seat)}
	if !b.solvable() {
		c.study = b.study()
	}
	return c
}

// An outcome is where a move leads. On a board too large to solve, the zero result means "unclear".
type outcome struct {
	solved.Result
	cell int
	line func() []int // the move and both sides' best after it, to the end; only for a win or a loss
}

func (c *coach) proved(f grid.Forced) outcome {
	return outcome{f.Result, c.number(f.Move), func() (cells []int) {
		for _, move := range c.study.Line(f) {
			cells = append(cells, c.number(move))
		}
		return cells
	}}
}

// best returns the best moves, the most natural first, and where that one leads.
// On a board too large to solve there is one.
func (c *coach) best() ([]int, outcome) {
	if c.study != nil {
		f, _ := c.study.Best(c.budget)
		return []int{c.number(f.Move)}, c.proved(f)
	}
	cells, _ := c.exact.natural()
	return cells, c.foresee(cells[0])
}

func (c *coach) foresee(cell int) outcome {
	if c.study != nil {
		return c.proved(c.study.Foresee(c.Name(cell), c.budget/2))
	}
	return outcome{c.exact.result(c.exact.score(cell)), cell, func() []int { return c.exact.line(cell) }}
}

// onlyGood reports whether every other move has a worse outcome, though there was no line to complete or to block.
func (c *coach) onlyGood(got outcome) bool {
	if c.study != nil || got.Sign < 0 || c.left < 3 || c.wins(0) != nil || c.wins(1) != nil {
		return false
	}
	return !slices.ContainsFunc(without(c.freeCells(), got.cell), func(cell int) bool { return c.foresee(cell).Sign >= got.Sign })
}

// idleCost is less than that of any move that is seen to change the outcome.
const idleCost = 0.05

// idle reports whether a cell lies in no open window that has a mark in it.
func (c *coach) idle(cell int) bool {
	return !slices.ContainsFunc(c.through[cell], func(index int) bool {
		marks := c.windows[index].marks
		return (marks[0] == 0) != (marks[1] == 0)
	})
}

// estimate judges a move on a board too large to solve, by the forced wins found.
func (c *coach) estimate(got, top outcome) game.Judgement {
	if got.Prospects() > top.Prospects() || (got.Result == top.Result && got.Sign != 0) {
		top = got
	}
	j := solved.Judge(c.side, top.Result, got.Result, []string{c.Name(top.cell)})
	j.Exact = got.Plies == 1
	switch {
	case top.Sign == 0 && got.Sign == 0 && c.idle(got.cell) && !c.idle(top.cell):
		j.Verdict, j.Cost = game.Mistake, idleCost
	case j.Verdict == game.Best && got.cell != top.cell:
		j.Verdict = game.Good
	case j.Verdict == game.Blunder && got.Sign == 0:
		j.Verdict = game.Mistake // a slower win may remain
	}
	if got.Sign == 0 {
		// Between the prospects of the furthest proved loss and those of the furthest win.
		value := c.study.Search([]string{c.Name(got.cell)}, 1, c.budget/4)[0].Value
		j.Standing = solved.Standing(c.side, 0.5+0.25*math.Tanh(float64(value)/(3*inarow.ValueScale)))
	}
	return j
}
