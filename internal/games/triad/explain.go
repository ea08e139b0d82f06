package triad

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
)

// merit says what a move does, from what the seat can see.
func (g *guess) merit(m board.Move) (string, []game.Mark) {
	next, flips := g.known.After(m)
	marks := append(threats(flips), game.Mark{At: cellNames[m.Cell], Kind: game.MarkBetter})
	if len(flips) > 0 {
		return "It takes " + taken(next, flips), marks
	}
	switch _, danger := g.retort(m); {
	case len(danger) == 0 && len(g.hidden) == 0:
		return "It leaves nothing to take next move", marks
	case g.certain():
		return "It takes nothing yet", marks
	}
	return "It does best against the cards that may come", marks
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

// fault says in one sentence why played is worse than best.
func (g *guess) fault(search *solver.Solver, best, played prospect) (string, []game.Mark) {
	afterBest, gains := g.known.After(best.Move)
	_, got := g.known.After(played.Move)
	better := game.Mark{At: cellNames[best.Cell], Kind: game.MarkBetter}
	instead := placed(g.card(best.Move), best.Cell)

	var why string
	var marks []game.Mark
	switch {
	case len(gains) > len(got):
		why, marks = instead+" would have taken "+taken(afterBest, gains), threats(gains)
		if g.certain() {
			why += ", for " + g.result(best.margins)
		}
	case g.certain():
		why, marks = g.refute(search, best, played)
	default:
		why, marks = g.exposure(played.Move, best.Move)
	}
	return why, append(marks, better)
}

// refute follows best play after a move that took enough, to where it goes wrong.
func (g *guess) refute(search *solver.Solver, best, played prospect) (string, []game.Mark) {
	other, result := game.Who(1-g.Seat), "turning "+g.result(best.margins)+" into "+g.result(played.margins)
	line := bestLine(search, &g.known, played.Move)
	if reply := line[1]; len(reply.flips) > 0 {
		return fmt.Sprintf("This let %s play %s and take %s, %s", other, reply, taken(reply.after, reply.flips), result), reply.marks()
	}
	for i, step := range bestLine(search, &g.known, best.Move) {
		if i > 0 && i%2 == 0 && step.card == g.card(played.Move) && len(step.flips) > 0 {
			return fmt.Sprintf("This used up %s, which best play saves to take %s later, for %s",
				nameOf(step.card), taken(step.after, step.flips), g.result(best.margins)), g.inSight(step.flips)
		}
	}
	for i, step := range line {
		if i%2 == 1 && len(step.flips) > 0 {
			return fmt.Sprintf("This let %s answer with %s and later take %s, %s", other, line[1], taken(step.after, step.flips), result),
				append(line[1].marks(), g.inSight(step.flips)...)
		}
	}
	return fmt.Sprintf("This let %s shut the way with %s, %s", other, line[1], result), line[1].marks()
}

// inSight marks the cards of some later flips that are on the grid already.
func (g *guess) inSight(flips []board.Flip) []game.Mark {
	return threats(slices.DeleteFunc(slices.Clone(flips), func(f board.Flip) bool { return g.known.Cells[f.Cell].Free() }))
}

// exposure finds fault with a move without a word about cards that the seat could not see.
func (g *guess) exposure(m, better board.Move) (string, []game.Mark) {
	next, _ := g.known.After(m)
	if reply, flips := g.retort(m); len(flips) > 0 {
		return fmt.Sprintf("This left %s open to %s, a card that was in plain sight",
			named(next, flips), placed(next.Hands[next.Turn][reply.Card], reply.Cell)), append(threats(flips), game.Mark{At: cellNames[reply.Cell], Kind: game.MarkThreat})
	}
	instead := placed(g.card(better), better.Cell)
	card := g.card(m)
	for side, rank := range card.Ranks {
		weak := (rank <= slices.Max(card.Ranks[:])/2) != next.Rules.Has(board.Reverse)
		if cell := board.Neighbour(m.Cell, side); weak && cell != board.Wall && next.Cells[cell].Free() {
			return fmt.Sprintf("This showed the %s of %s to the free cell %s, and %s was safer against most hands",
				board.RankName(int(rank)), nameOf(card), places[cell], instead), []game.Mark{{At: cellNames[cell], Kind: game.MarkThreat}}
		}
	}
	return instead + " would have done better against most of the cards that could still come", nil
}

// A step is one move of a line of play.
type step struct {
	card  board.Card
	cell  int
	flips []board.Flip
	after *board.Position
}

func (s step) String() string { return placed(s.card, s.cell) }

func (s step) marks() []game.Mark {
	return append(threats(s.flips), game.Mark{At: cellNames[s.cell], Kind: game.MarkThreat})
}

// bestLine plays m and then perfect moves to the end. Of equal moves it takes
// those that flip the most, as they are the easiest to follow.
func bestLine(search *solver.Solver, p *board.Position, m board.Move) []step {
	var line []step
	for {
		next, flips := p.After(m)
		line = append(line, step{p.Hands[p.Turn][m.Card], m.Cell, flips, next})
		if p = next; p.Free() == 0 {
			return line
		}
		search.Load(p)
		score := search.Score()
		moves := ranked(p.Moves(), func(m board.Move) float64 { _, flips := p.After(m); return float64(len(flips)) })
		m = moves[slices.IndexFunc(moves, func(m board.Move) bool { return search.Secures(m, score) })]
	}
}

// score spells out the seat's margin as a final score.
func (g *guess) score(margin int) string {
	return fmt.Sprintf("%d–%d", g.View.Dealt+margin/2, g.View.Dealt-margin/2)
}

func (g *guess) result(margin int) string {
	article := "a "
	if own := g.View.Dealt + margin/2; own == 8 || own == 11 {
		article = "an "
	}
	return article + g.score(margin) + []string{" loss", " draw", " win"}[1+cmp.Compare(margin, 0)]
}

func (g *guess) promise(margin int) string {
	return fmt.Sprintf([]string{"holds the loss to %s", "draws %s with best play", "wins %s with best play"}[1+cmp.Compare(margin, 0)], g.score(margin))
}
