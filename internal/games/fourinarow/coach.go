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
	rival text.Seat
}

func newCoach(s sight, budget int64) *coach {
	return &coach{solve: solver.Solver{Budget: budget}, p: s.View.position(), seat: s.Seat, rival: text.Seat(1 - s.Seat)}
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
		return game.Hint{Move: moveName(column), Why: text.New("fourinarow.looksBest")}
	}
	r := c.recommend(column, score)
	return game.Hint{Move: moveName(column), Why: r.why, Highlights: r.highlights(column), Exact: true}
}

func judge(s sight, played string) game.Judgement {
	return newCoach(s, solveBudget).judge(columnNamed(played))
}

// collapses reports whether got throws away most of the defence that best had. A
// position can be lost for twenty moves, and between people such a one is still
// open. So it is a mistake to lose within five that could have taken twice as many.
func collapses(best, got solved.Result) bool {
	return got.Sign < 0 && got.Moves() <= 5 && best.Moves() >= max(2*got.Moves(), got.Moves()+2)
}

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
	if j.Verdict == game.Good && collapses(best, got) {
		j.Verdict, j.Cost = game.Mistake, best.Prospects()-got.Prospects()
	}
	var r reason
	switch j.Verdict {
	case game.Good:
		return j
	case game.Best:
		r = c.recommend(played, score)
		if j.Only = len(columns) == 1 && c.onlyGoodMove(played, best.Sign); j.Only {
			j.Idea = r.idea
			r.why = then(r.why, text.New("fourinarow.onlyMove", text.Args{"wins": best.Sign > 0 && r.idea != ideaBlock}))
		}
		j.Highlights = r.threats()
	default:
		r = c.fault(played, -reply, columns[0], score)
		j.Idea, j.Depth, j.Highlights = r.idea, r.depth, r.highlights(columns[0])
	}
	if j.Why = r.why; len(r.line) > 0 {
		j.Line = namesOf(r.line)
	}
	return j
}

// onlyGoodMove reports whether there was a choice, and every column but one
// would have made the outcome worse.
func (c *coach) onlyGoodMove(only, outcome int) bool {
	if outcome < 0 || c.p.Playable().Count() == 1 {
		return false
	}
	for _, column := range inward {
		if column == only {
			continue
		}
		if keeps, err := c.solve.Achieves(c.p, column, outcome); keeps || err != nil {
			return false
		}
	}
	return true
}

// achieving returns the playable cells that score target or more.
func (c *coach) achieving(target int) (cells solver.Cells, err error) {
	for column := range solver.Width {
		achieves, err := c.solve.Achieves(c.p, column, target)
		if err != nil {
			return 0, err
		}
		if achieves {
			cells |= c.p.Landing(column)
		}
	}
	return cells, nil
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
		j.Why = text.New("fourinarow.looksStronger", text.Args{"better": e.best[0] + 1, "played": played + 1})
		j.Highlights = game.Highlights(game.HighlightBetter, moveName(e.best[0]))
	}
	return j
}
