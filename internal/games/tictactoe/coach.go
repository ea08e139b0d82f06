package tictactoe

import (
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
)

func hint(s sight) game.Hint {
	c := newCoach(s, moveBudget)
	cells, r := c.best()
	why := c.recommend(cells, r)
	return game.Hint{Move: c.name(cells[0]), Why: why.phrase, Highlights: c.marks(cells[0], why), Exact: c.solvable() || r.Plies == 1}
}

func judge(s sight, move string) game.Judgement {
	c := newCoach(s, reviewBudget)
	played, _ := c.cell(move)
	cells, top := c.best()

	var j game.Judgement
	var got solved.Result
	if c.solvable() {
		got = c.exact.result(c.exact.score(played))
		j = solved.Judge(s.Seat, top, got, c.names(cells))
	} else {
		if got = top; played != cells[0] {
			got = c.foresee(played, c.budget)
		}
		j = c.estimate(played, got, cells[0], top)
	}
	if j.Verdict == game.Mistake || j.Verdict == game.Blunder {
		why := c.fault(played, got, cells[0], top)
		j.Why, j.Highlights = why.phrase, c.marks(cells[0], why)
	}
	return j
}

// A coach explains the moves of one position.
type coach struct {
	*board
	sight  sight
	exact  exact
	budget int64
	rival  string // the other seat, as a phrase names it
}

func newCoach(s sight, budget int64) *coach {
	b := newBoard(s.View, s.Seat)
	return &coach{board: b, sight: s, exact: newExact(b), budget: budget, rival: game.Who(1 - s.Seat)}
}

// best returns the best moves, the most natural first, and where they lead. On a
// board too large to solve there is one, and the zero result means "unclear".
func (c *coach) best() ([]int, solved.Result) {
	if !c.solvable() {
		cell, r := c.think(c.sight.Dice, c.budget)
		return []int{cell}, r
	}
	cells, score := c.exact.best()
	appeal := c.appeal()
	slices.SortStableFunc(cells, func(a, b int) int { return appeal[b] - appeal[a] })
	return cells, c.exact.result(score)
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
func (c *coach) estimate(played int, got solved.Result, better int, top solved.Result) game.Judgement {
	if played == better || got.Prospects() > top.Prospects() || (got == top && got.Sign != 0) {
		better, top = played, got
	}
	j := solved.Judge(c.side, top, got, []string{c.name(better)})
	j.Exact = got.Plies == 1
	switch {
	case top.Sign == 0 && got.Sign == 0 && c.idle(played) && !c.idle(better):
		j.Verdict, j.Cost = game.Mistake, idleCost
	case j.Verdict == game.Best && played != better:
		j.Verdict = game.Good
	case j.Verdict == game.Blunder && got.Sign == 0:
		j.Verdict = game.Mistake // a slower win may remain
	}
	if got.Sign == 0 {
		// Whoever has just moved looks better, so take the mean of an odd and an even depth.
		ahead := lookahead{c.board, c.nodes + c.budget}
		value := ahead.value(played, 2, -2*won, 2*won) + ahead.value(played, 3, -2*won, 2*won)
		j.Standing = solved.Standing(c.side, 0.5+0.25*math.Tanh(float64(value)/3000))
	}
	return j
}
