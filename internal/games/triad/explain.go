package triad

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
	"parlor/internal/text"
)

// merit says what a move does, from what the seat can see.
func (g *guess) merit(m board.Move) (text.Message, []game.Highlight) {
	next, flips := g.known.After(m)
	marks := append(threats(flips), game.Highlight{At: cellNames[m.Cell], Kind: game.HighlightBetter})
	_, danger := g.retort(m)
	switch side, exposed := g.weakestSide(m); {
	case len(flips) > 0:
		return text.New("triad.why.takes", text.Args{"cards": taken(next, flips)}), marks
	case next.Free() == 0:
		return text.New("triad.why.fills"), marks
	case !exposed:
		return text.New("triad.why.untouched"), marks
	case len(danger) == 0 && len(g.hidden) == 0:
		return text.New("triad.why.nothingToTake"), marks
	case len(danger) > 0 && g.certain():
		return text.New("triad.why.affords", text.Args{"cards": named(next, danger)}), marks
	default:
		return text.New("triad.why.weakest", text.Args{"rank": g.rank(m, side), "side": sideNames[side]}), marks
	}
}

// retort returns the reply to m that takes the most with a card that the seat can see.
func (g *guess) retort(m board.Move) (reply board.Move, most []board.Flip) {
	next, _ := g.known.After(m)
	if g.chaos {
		next.Rules &^= board.Order
	}
	for _, r := range next.Moves() {
		if _, flips := next.After(r); len(flips) > len(most) && !slices.Contains(g.hidden, r.Card) {
			reply, most = r, flips
		}
	}
	return reply, most
}

// A lesson is what there is to learn from a move. Its fields are those of [game.Judgement].
type lesson struct {
	why   text.Message
	marks []game.Highlight
	idea  string
	line  []string
	depth int
}

// fault says why played is worse than the first of tied, the best moves.
func (g *guess) fault(search *solver.Solver, tied []prospect, played prospect) (l lesson) {
	best := tied[0]
	afterBest, gains := g.known.After(best.Move)
	_, got := g.known.After(played.Move)
	switch {
	case len(gains) > len(got):
		l = lesson{marks: threats(gains), idea: ideaOf(gains, ideaCapture), line: []string{g.spell(best.Move)}, depth: 1}
		l.why = text.New("triad.why.missed", text.Args{"move": placed(g.card(best.Move), best.Cell), "cards": taken(afterBest, gains)})
		if g.certain() {
			l.line = spelt(bestLine(search, &g.known, best.Move))
		}
	case g.certain():
		l = g.refute(search, tied, played)
	default:
		l = g.exposure(played.Move, best.Move)
	}
	if g.certain() {
		l.why = both(l.why, text.New("triad.why.cost", text.Args{"best": g.result(best.margins), "played": g.result(played.margins)}))
	}
	l.marks = append(l.marks, game.Highlight{At: cellNames[best.Cell], Kind: game.HighlightBetter})
	return l
}

// refute follows best play after a move that took enough, to where it goes wrong.
func (g *guess) refute(search *solver.Solver, tied []prospect, played prospect) lesson {
	line, better := bestLine(search, &g.known, played.Move), bestLine(search, &g.known, tied[0].Move)
	reply := line[1]
	if len(reply.flips) > g.flipsAfter(better[0].Move, reply.Move) {
		l := lesson{marks: reply.marks(), idea: ideaOf(reply.flips, ideaWeakSide), line: spelt(line), depth: 2}
		switch {
		case l.idea != ideaWeakSide:
		case reply.takesBack(line[:1]):
			l.idea = ideaTakeBack
		case reply.Cell == better[0].Cell && g.blocks(reply.Cell):
			l.idea = ideaBlock
		}
		l.why = text.New("triad.why.allowed", text.Args{"reply": reply.name(), "cards": reply.taken()})
		return l
	}
	saved := !slices.ContainsFunc(tied, func(p prospect) bool { return p.Card == played.Card })
	for i, step := range better {
		if saved && i%2 == 0 && step.card == g.card(played.Move) && len(step.flips) > 0 {
			why := text.New("triad.why.usedUp", text.Args{"card": nameOf(step.card), "cards": step.taken()})
			return lesson{why, g.inSight(step.flips), ideaSaveCard, spelt(better), i + 1}
		}
	}
	for i, step := range line {
		if i > 1 && i%2 == 1 && len(step.flips) > 0 {
			why := text.New("triad.why.allowedLater", text.Args{"reply": reply.name(), "later": step.name(), "cards": step.taken()})
			return lesson{why, append(reply.marks(), g.inSight(step.flips)...), ideaOf(step.flips, ideaWeakSide), spelt(line), i + 1}
		}
	}
	why := text.New("triad.why.answered", text.Args{"reply": reply.name()})
	return lesson{why, reply.marks(), g.point(better), spelt(line), len(line)}
}

// flipsAfter returns how many cards a reply would have taken after m, which is
// none if m fills its cell.
func (g *guess) flipsAfter(m, reply board.Move) int {
	if m.Cell == reply.Cell {
		return 0
	}
	next, _ := g.known.After(m)
	_, flips := next.After(reply)
	return len(flips)
}

// inSight marks the cards of some later flips that are on the grid already.
func (g *guess) inSight(flips []board.Flip) []game.Highlight {
	return threats(slices.DeleteFunc(slices.Clone(flips), func(f board.Flip) bool { return g.known.Cells[f.Cell].Free() }))
}

// exposure finds fault with a move without a word about cards that the seat could not see.
func (g *guess) exposure(m, better board.Move) lesson {
	next, _ := g.known.After(m)
	if reply, flips := g.retort(m); len(flips) > 0 && len(flips) > g.flipsAfter(better, reply) {
		card := next.Hands[next.Turn][reply.Card]
		l := lesson{idea: ideaOf(flips, ideaWeakSide), depth: 2}
		l.why = text.New("triad.why.inSight", text.Args{"card": nameOf(card), "place": board.Where(reply.Cell), "cards": named(next, flips)})
		l.marks = append(threats(flips), game.Highlight{At: cellNames[reply.Cell], Kind: game.HighlightThreat})
		if !g.chaos { // which may not let that card be played
			l.line = []string{g.spell(m), placeMove(card, reply.Cell)}
		}
		return l
	}
	instead := placed(g.card(better), better.Cell)
	if side, _ := g.weakestSide(m); g.guard(m) < g.guard(better) {
		why := text.New("triad.why.exposed", text.Args{"rank": g.rank(m, side), "side": sideNames[side], "move": instead})
		return lesson{why, game.Highlights(game.HighlightThreat, cellNames[board.Neighbour(m.Cell, side)]), ideaWeakSide, []string{g.spell(better)}, 2}
	}
	return lesson{why: text.New("triad.why.sampled", text.Args{"move": instead})}
}

// praise says what the only good move achieved, in a certain position.
func (g *guess) praise(search *solver.Solver, only prospect) lesson {
	why, marks := g.merit(only.Move)
	line := bestLine(search, &g.known, only.Move)
	return lesson{why: both(why, text.New("triad.why.only", text.Args{"result": g.result(only.margins)})), marks: marks, idea: g.point(line), line: spelt(line)}
}
