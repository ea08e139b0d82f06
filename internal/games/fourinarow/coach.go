package fourinarow

import (
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// A coach explains the moves of one position.
type coach struct {
	solve solver.Solver
	p     solver.Position
	seat  int
	rival string // the other seat, as a phrase names it
}

func newCoach(s sight, budget int64) *coach {
	return &coach{solve: solver.Solver{Budget: budget}, p: s.View.position(), seat: s.Seat, rival: game.Who(1 - s.Seat)}
}

// result returns what a score means for the side to move in p.
func result(p solver.Position, score int) solved.Result {
	if score == 0 {
		return solved.Result{}
	}
	return solved.Result{Sign: max(-1, min(score, 1)), Plies: p.Plies(score)}
}

func hint(s sight) game.Hint { return newCoach(s, solveBudget).hint() }

func (c *coach) hint() game.Hint {
	column, score, err := bestMove(&c.solve, c.p, inward)
	if err != nil {
		column = c.estimate().best[0]
		return game.Hint{Move: moveName(column), Why: text.Untranslated("It looks best, as far as can be seen from here.")}
	}
	why := c.recommend(column, score)
	return game.Hint{Move: moveName(column), Why: why.phrase, Highlights: why.marks(column), Exact: true}
}

func judge(s sight, played string) game.Judgement {
	return newCoach(s, solveBudget).judge(columnNamed(played))
}

// A position can be lost for twenty moves, and between people such a one is still
// open. So it is a mistake to lose within collapse moves with as many more to be had.
const collapse = 4

func (c *coach) judge(played int) game.Judgement {
	// The move played goes first: a review has just solved the position after it.
	reply, err := c.solve.Score(c.p.Play(played))
	if err != nil {
		return c.guess(played)
	}
	columns, score, err := c.bestFrom(played, -reply)
	if err != nil {
		return c.guess(played)
	}
	best, got := result(c.p, score), result(c.p, -reply)
	j := solved.Judge(c.seat, best, got, namesOf(columns))
	if j.Verdict == game.Good && got.Sign < 0 && got.Moves() <= collapse && best.Moves() >= got.Moves()+collapse {
		j.Verdict, j.Cost = game.Mistake, best.Prospects()-got.Prospects()
	}
	if j.Verdict == game.Mistake || j.Verdict == game.Blunder {
		why := c.fault(played, -reply, columns[0], score)
		j.Why, j.Highlights = why.phrase, why.marks(columns[0])
	}
	return j
}

// bestFrom returns the best columns and their score, given the score of one
// column. Most of the others then cost a single search, which shows them worse.
func (c *coach) bestFrom(known, score int) (columns []int, top int, err error) {
	top = score
	for _, column := range inward {
		matches := score == top
		if column != known {
			if matches, err = c.solve.Achieves(c.p, column, top); err != nil {
				return nil, 0, err
			}
		}
		if !matches {
			continue
		}
		if column != known {
			beats, err := c.solve.Achieves(c.p, column, top+1)
			if beats {
				top, err = c.solve.Score(c.p.Play(column))
				top, columns = -top, nil
			}
			if err != nil {
				return nil, 0, err
			}
		}
		columns = append(columns, column)
	}
	return columns, top, nil
}

func namesOf(columns []int) []string {
	moves := make([]string, len(columns))
	for i, column := range columns {
		moves[i] = moveName(column)
	}
	return moves
}

// An estimate stands in for the solver when that runs out of nodes.
type estimate struct {
	values [solver.Width]int
	best   []int
}

func (c *coach) estimate() estimate {
	e := estimate{values: new(lookahead).values(c.p, hard.depth)}
	for _, column := range inward {
		if e.values[column] == slices.Max(e.values[:]) {
			e.best = append(e.best, column)
		}
	}
	return e
}

func (e estimate) prospects(column int) float64 {
	return 0.5 + 0.4*math.Tanh(float64(e.values[column])/100)
}

func (c *coach) guess(played int) game.Judgement {
	e := c.estimate()
	j := game.Judgement{
		Verdict: game.Good, Best: namesOf(e.best),
		Cost: e.prospects(e.best[0]) - e.prospects(played), Standing: solved.Standing(c.seat, e.prospects(played)),
	}
	if slices.Contains(e.best, played) {
		j.Verdict = game.Best
	} else if j.Cost > 0.25 {
		j.Verdict = game.Mistake
		j.Why = text.Untranslated("Column %d looks much stronger than column %d.", e.best[0]+1, played+1)
		j.Highlights = game.Highlights(game.HighlightBetter, moveName(e.best[0]))
	}
	return j
}
