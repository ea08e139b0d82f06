package gomoku

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

// A move of which nothing is proved is a mistake if it gives up this share of the prospects.
const mistakeCost = 0.2

// estimated keeps an estimate's prospects between those of the furthest proved loss and win.
func estimated(value int) float64 { return 0.22 + 0.56*inarow.Prospects(value) }

func judge(s sight, move string) game.Judgement { return newCoach(s, reviewNodes).judge(move) }

func (c coach) judge(move string) game.Judgement {
	s := c.sight
	if s.View.Phase == phaseCentre || s.View.Black == undecided {
		return c.judgeOpening(move)
	}
	top, topValue := c.best()
	got, gotValue := top, topValue
	if move != top.Move {
		got = c.Foresee(move, c.nodes/2)
		gotValue = c.Search([]string{move}, 1, c.nodes/2)[0].Value
	}
	if got.Prospects() > top.Prospects() || got.Result == top.Result && (got.Sign != 0 || gotValue >= topValue) {
		top, topValue = got, gotValue
	}
	j := solved.Judge(s.Seat, top.Result, got.Result, []string{top.Move})
	if j.Exact = got.Sign > 0; got.Sign == 0 {
		j.Standing = solved.Standing(s.Seat, estimated(gotValue))
	}
	switch lost := inarow.Prospects(topValue) - inarow.Prospects(gotValue); {
	case move == top.Move:
		c.praise(&j, got)
	case top.Sign == 0 && got.Sign == 0 && lost >= mistakeCost:
		j.Verdict, j.Cost, j.Idea = game.Mistake, lost/2, ideaShape
		j.Why = text.New("gomoku.weaker", text.Args{"cell": top.Move, "who": c.rival, "gist": gist(c.Study, top.Move)})
		j.Highlights = highlights(top.Move, nil)
	case j.Verdict == game.Best:
		j.Verdict = game.Good
	case j.Verdict != game.Good:
		// A slower win may remain, or the round may have been lost already, beyond what can be proved.
		if got.Sign == 0 && gotValue > inarow.ValueScale || top.Sign == 0 && topValue < -inarow.Decisive {
			j.Verdict, j.Cost = game.Mistake, 0.1
		}
		c.fault(&j, got, top)
	}
	return j
}

// fault says why the move of got is worse than that of top, of which one is proved to win or lose.
func (c coach) fault(j *game.Judgement, got, top grid.Forced) {
	// Of a win missed and a loss allowed, the nearer is the easier to see.
	if got.Sign < 0 && (top.Sign <= 0 || got.Plies < top.Plies) {
		idea := ideaOf(c.Study, got)
		j.Idea, j.Line = defenceAgainst(idea), c.Line(got)
		j.Why = text.New("gomoku.allowed", text.Args{"who": c.rival, "cell": j.Line[1], "idea": idea, "moves": got.Moves()})
	} else {
		j.Idea, j.Line = ideaOf(c.Study, top), c.Line(top)
		j.Why = text.New("gomoku.missed", text.Args{"cell": top.Move, "idea": j.Idea, "moves": top.Moves()})
	}
	j.Highlights = highlights(top.Move, fiveOf(c.Position, j.Line))
}

// praise says what a best move achieved, if it took finding: it starts a win that
// no other threat is found to, or it is the one answer to a fork that is not proved to lose.
func (c coach) praise(j *game.Judgement, got grid.Forced) {
	others := slices.DeleteFunc(likely(c.Study, c.sight.Legal), func(move string) bool { return move == got.Move })
	switch {
	case got.Sign > 0 && got.Moves() > 2:
		j.Only = !slices.ContainsFunc(others, func(move string) bool {
			return c.Board.Threat(c.Mover, grid.At(move)) >= inarow.Three && c.WinWith(move, c.nodes/16, got.Moves()+1).Sign > 0
		})
		if j.Only {
			j.Why, j.Idea, j.Line = c.wins(got), ideaOf(c.Study, got), c.Line(got)
		}
	case got.Sign == 0 && len(others) > 0 && c.Board.AppendFours(nil, 1-c.Mover, inarow.Fork) != nil:
		j.Only = !slices.ContainsFunc(others, func(move string) bool { return c.LossAfter(move, c.nodes/4).Sign == 0 })
		if j.Only {
			j.Why, j.Idea = text.New("gomoku.onlyDefence", text.Args{"who": c.rival}), defenceAgainst(ideaOf(c.Study, c.LossAfter("", c.nodes/4)))
		}
	}
}

// judgeOpening weighs a choice of colour, and the last stone before one. The other stones can still be evened out.
func (c coach) judgeOpening(move string) game.Judgement {
	seat, phase, o := c.sight.Seat, c.sight.View.Phase, c.opener()
	j := game.Judgement{Verdict: game.Best, Best: []string{move}, Standing: solved.Standing(seat, 0.5)}
	var best string
	var top, got int // values for the seat
	switch n := stones(c.Position); {
	case phase == phaseChoose || phase == phaseChooseAgain:
		forWhite := o.value()
		values := map[string]int{colours[inarow.White]: forWhite, colours[inarow.Black]: -forWhite}
		best = choice(forWhite, phase)
		top, got = values[best], values[move]
		j.Why = text.New("gomoku.otherColour", text.Args{"colour": choice(forWhite, phaseChooseAgain)})
	case n == 2 || n == 4:
		best = o.move(phase)
		top, got = -o.lead(best, c.nodes/2), -o.lead(move, c.nodes/2)
		j.Why = text.New("gomoku.uneven", text.Args{"who": c.rival, "cell": best})
	default:
		j.Formality = true
		return j
	}
	j.Standing = solved.Standing(seat, estimated(got))
	if move != best && got < top {
		j.Verdict, j.Best = game.Good, []string{best}
	}
	if lost := inarow.Prospects(top) - inarow.Prospects(got); lost >= mistakeCost && move != best {
		j.Verdict, j.Cost, j.Idea, j.Highlights = game.Mistake, lost/2, ideaBalance, highlights(best, nil)
	} else {
		j.Why = text.Message{}
	}
	return j
}
