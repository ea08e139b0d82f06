package triad

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/text"
)

// How much of its share of the sampled hands a move must give up to earn a verdict.
const (
	mistakeCost = 0.15
	blunderCost = 0.35
)

func hint(s sight) game.Hint {
	if s.View.Phase == Picking {
		best := s.View.offered()[0]
		return game.Hint{Move: takeMove(best), Why: text.New("triad.why.highest", text.Args{"card": best.Name()}), Exact: true}
	}
	g, search := newGuess(s), borrowSolver()
	defer solvers.Put(search)
	m := impossible(g, search)
	why, marks := g.merit(m)
	if g.certain() {
		why = both(why, g.promise(search.Values([]board.Move{m})[0].Score))
	}
	return game.Hint{Move: g.spell(m), Why: why, Highlights: marks, Exact: g.certain()}
}

func judge(s sight, move string) game.Judgement {
	if s.View.Phase == Picking {
		// Which card to take is a matter of taste, and the round is decided.
		j := game.Judgement{Verdict: game.Best, Formality: true, Best: s.Legal, Exact: true, Standing: make([]float64, 2)}
		j.Standing[s.Seat] = 1
		return j
	}
	g, search := newGuess(s), borrowSolver()
	defer solvers.Put(search)
	m := g.move(move)
	prospects := g.weigh(search, []board.Move{m})
	best, played := prospects[0], prospects[slices.IndexFunc(prospects, func(p prospect) bool { return p.Move == m })]

	j := game.Judgement{Exact: g.certain(), Standing: make([]float64, 2)}
	for _, p := range prospects {
		if p.compare(best) == 0 {
			j.Best = append(j.Best, g.spell(p.Move))
		}
	}
	standing := g.standing(played)
	j.Standing[s.Seat], j.Standing[1-s.Seat] = standing, 1-standing
	j.Cost = max(g.standing(best)-standing, 0)

	var l lesson
	switch j.Verdict = g.verdict(best, played); {
	case j.Verdict == game.Mistake || j.Verdict == game.Blunder:
		l = g.fault(search, prospects[:len(j.Best)], played)
	case j.Verdict == game.Best && g.certain() && len(prospects) > 2 && prospects[1].halves < best.halves:
		j.Only, l = true, g.praise(search, played)
	}
	j.Why, j.Highlights, j.Idea, j.Line, j.Depth = l.why, l.marks, l.idea, l.line, l.depth
	return j
}

// standing maps a prospect to the range from 0 to 1. The result counts most,
// and the margin tells a narrow win from a wide one.
func (g *guess) standing(p prospect) float64 {
	margin := float64(p.margins) / float64(p.samples*2*g.View.Dealt)
	return 0.8*p.share() + 0.1*(1+margin)
}

func (g *guess) verdict(best, played prospect) game.Verdict {
	cost := best.share() - played.share()
	if !g.certain() {
		// The best of many moves over few samples is partly luck, so a gap
		// counts for less the fewer there were.
		cost *= float64(best.samples) / float64(best.samples+8)
	}
	switch {
	case played.compare(best) == 0:
		return game.Best
	case cost >= blunderCost:
		return game.Blunder
	case cost >= mistakeCost, g.certain() && best.margins-played.margins > 2:
		return game.Mistake
	}
	return game.Good
}
