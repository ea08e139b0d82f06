package triad

import (
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
)

// merit says what a move does, from what the seat can see.
func (g *guess) merit(m board.Move) (string, []game.Highlight) {
	next, flips := g.known.After(m)
	marks := append(threats(flips), game.Highlight{At: cellNames[m.Cell], Kind: game.HighlightBetter})
	_, danger := g.retort(m)
	switch side, exposed := g.weakestSide(m); {
	case len(flips) > 0:
		return "It takes " + taken(next, flips), marks
	case next.Free() == 0:
		return "It fills the grid", marks
	case !exposed:
		return "It fills a cell that no later card can touch", marks
	case len(danger) == 0 && len(g.hidden) == 0:
		return "It leaves " + game.Who(1-g.Seat) + " nothing to take next move", marks
	case len(danger) > 0 && g.certain():
		return "It can afford to leave " + named(next, danger) + " open", marks
	default:
		return "It exposes nothing weaker than " + g.side(m, side, "its"), marks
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

// fault says in one sentence why played is worse than the first of tied, the best moves.
func (g *guess) fault(search *solver.Solver, tied []prospect, played prospect) (string, []game.Highlight) {
	best := tied[0]
	afterBest, gains := g.known.After(best.Move)
	_, got := g.known.After(played.Move)
	better := game.Highlight{At: cellNames[best.Cell], Kind: game.HighlightBetter}
	instead := placed(g.card(best.Move), best.Cell)

	var why string
	var marks []game.Highlight
	switch {
	case len(gains) > len(got):
		why, marks = instead+" would have taken "+taken(afterBest, gains), threats(gains)
		if g.certain() {
			why += ", for " + g.result(best.margins) + " instead of " + g.result(played.margins)
		}
	case g.certain():
		why, marks = g.refute(search, tied, played)
	default:
		why, marks = g.exposure(played.Move, best.Move)
	}
	return why, append(marks, better)
}

// refute follows best play after a move that took enough, to where it goes wrong.
func (g *guess) refute(search *solver.Solver, tied []prospect, played prospect) (string, []game.Highlight) {
	best := tied[0]
	other, result := game.Who(1-g.Seat), "turning "+g.result(best.margins)+" into "+g.result(played.margins)
	line := bestLine(search, &g.known, played.Move)
	if reply := line[1]; len(reply.flips) > g.flipsAfter(best.Move, reply.Move) {
		return fmt.Sprintf("This let %s play %s and %s, %s", other, reply, reply.takes(line[:1]), result), reply.marks()
	}
	saved := !slices.ContainsFunc(tied, func(p prospect) bool { return p.Card == played.Card })
	for i, step := range bestLine(search, &g.known, best.Move) {
		if saved && i%2 == 0 && step.card == g.card(played.Move) && len(step.flips) > 0 {
			return fmt.Sprintf("This used up %s, which best play saves to take %s later, for %s",
				nameOf(step.card), taken(step.after, step.flips), g.result(best.margins)), g.inSight(step.flips)
		}
	}
	for i, step := range line {
		if i > 1 && i%2 == 1 && len(step.flips) > 0 {
			return fmt.Sprintf("This let %s answer with %s and later %s, %s", other, line[1], step.takes(line[:i]), result),
				append(line[1].marks(), g.inSight(step.flips)...)
		}
	}
	return fmt.Sprintf("This let %s answer with %s, %s", other, line[1], result), line[1].marks()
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
func (g *guess) exposure(m, better board.Move) (string, []game.Highlight) {
	next, _ := g.known.After(m)
	if reply, flips := g.retort(m); len(flips) > 0 && len(flips) > g.flipsAfter(better, reply) {
		why := fmt.Sprintf("%s held %s in plain sight, and this left %s open to it %s",
			game.Who(1-g.Seat), nameOf(next.Hands[next.Turn][reply.Card]), named(next, flips), places[reply.Cell])
		return why, append(threats(flips), game.Highlight{At: cellNames[reply.Cell], Kind: game.HighlightThreat})
	}
	instead := placed(g.card(better), better.Cell)
	if side, _ := g.weakestSide(m); g.guard(m) < g.guard(better) {
		why := fmt.Sprintf("This exposed %s, while %s would have shown no side as weak", g.side(m, side, nameOf(g.card(m))+"’s"), instead)
		return why, game.Highlights(game.HighlightThreat, cellNames[board.Neighbour(m.Cell, side)])
	}
	return instead + " would have done better against most of the cards that could still come", nil
}
