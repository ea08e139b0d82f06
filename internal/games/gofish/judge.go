package gofish

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
	"parlor/internal/text"
)

const (
	deals = 300 // imagined for each estimate

	asGood = 0.25 // the net's scores that differ by less are a tie

	// The parts of the win that an ask must lose to be a mistake or a blunder.
	mistakeCost = 0.04
	blunderCost = 0.12

	// subtleDepth puts an error that only odds can show after any plain oversight,
	// among a review's lessons.
	subtleDepth = 12
)

func hint(s sight) game.Hint {
	t := newTeller(s)
	a := strategy.Weigh(t.turn, s.Dice)
	return game.Hint{Move: formatAsk(a), Why: t.merit(a), Highlights: []game.Highlight{mark(a, game.HighlightBetter)}}
}

// merit says why an ask is worth making.
func (t *teller) merit(a strategy.Ask) text.Message {
	who, rank, own := text.Seat(a.Seat), t.many(a.Rank), t.turn.Hand[a.Rank]
	switch hit := t.odds.Hit(t.turn, a); {
	case t.turn.Sure(a):
		return text.New("gofish.hint.sure", text.Args{"who": who, "rank": rank, "ago": t.clueAge(a)})
	case hit > 0.99:
		return text.New("gofish.hint.nearlySure", text.Args{"who": who, "rank": rank})
	case hit == 0 && t.exposed(a):
		return text.New("gofish.hint.safeMiss", text.Args{"rank": rank})
	case hit == 0:
		return text.New("gofish.hint.cheapMiss", text.Args{"rank": rank})
	case t.exposed(a):
		return text.New("gofish.hint.noSecret", text.Args{"who": who, "rank": rank, "chance": t.chance(a)})
	case own > 1:
		return text.New("gofish.hint.several", text.Args{"who": who, "cards": t.amount(own, a.Rank), "chance": t.chance(a)})
	}
	return text.New("gofish.hint.chance", text.Args{"who": who, "rank": rank, "chance": t.chance(a)})
}

// judge compares an ask with the one that hard prefers. A plain oversight is a
// mistake however little it cost. Any other ask must be shown to lose ground, by
// two standard errors, in deals imagined from what the seat knew.
func judge(s sight, move string) game.Judgement {
	t := newTeller(s)
	played, _ := parseAsk(move)
	rated := t.turn.Rate()
	best := rated[0].Ask
	j := game.Judgement{Verdict: game.Best, Standing: t.turn.Prospects(s.Seat, played, deals, s.Dice)}
	for _, r := range rated {
		// A hit keeps the turn, so sure asks may be made in any order.
		if r.Score > rated[0].Score-asGood || (t.turn.Sure(best) && t.turn.Sure(r.Ask)) {
			j.Best = append(j.Best, formatAsk(r.Ask))
		}
	}
	if t.turn.Sure(played) {
		j.Why = text.New("gofish.why.sure", text.Args{"who": text.Seat(played.Seat), "rank": t.many(played.Rank), "ago": t.clueAge(played)})
	}
	if slices.Contains(j.Best, move) {
		if t.turn.Sure(played) && len(j.Best) == 1 && len(s.Legal) > 1 {
			j.Only, j.Idea = true, ideaListen
		}
		return j
	}

	j.Verdict = game.Good
	if t.turn.Sure(played) {
		return j
	}
	cost, stderr := t.turn.Compare(best, played, deals, strategy.Remember, s.Dice)
	j.Cost = max(0, cost)
	f := t.fault(played, best)
	oversight := f.idea == ideaListen || f.idea == ideaRuledOut
	switch proven := cost - 2*stderr; {
	case proven > blunderCost || (oversight && proven > 0 && cost > blunderCost):
		j.Verdict = game.Blunder
	case proven > mistakeCost || oversight:
		j.Verdict = game.Mistake
	default:
		return j
	}
	j.Why, j.Idea, j.Highlights = f.why, f.idea, []game.Highlight{mark(best, game.HighlightBetter)}
	j.Depth = subtleDepth
	if oversight {
		j.Depth = 1
	}
	if f.idea == ideaListen { // any other ask would show cards that the seat could not know of
		j.Line = []string{formatAsk(best)}
	}
	return j
}

// fault is why another ask was better, and the idea behind that if it has a name.
type fault struct {
	why  text.Message
	idea string
}

func (t *teller) fault(played, best strategy.Ask) fault {
	hit, bestHit := t.odds.Hit(t.turn, played), t.odds.Hit(t.turn, best)
	own, who, rank := t.turn.Hand[best.Rank], text.Seat(best.Seat), t.many(best.Rank)
	switch known := t.turn.Of[best.Seat].Known[best.Rank]; {
	case hit > 0.99:
	case known > 0 && int(own+known) >= t.turn.Book:
		return fault{text.New("gofish.why.missedBook", text.Args{"who": who, "rank": rank, "ago": t.clueAge(best), "book": t.turn.Book}), ideaListen}
	case known > 0:
		return fault{text.New("gofish.why.missedCards", text.Args{"who": who, "rank": rank, "ago": t.clueAge(best)}), ideaListen}
	case hit == 0 && bestHit > 0:
		return fault{t.hopeless(played), ideaRuledOut}
	case bestHit > hit+0.1:
		return fault{text.New("gofish.why.likelier", text.Args{"who": who, "rank": rank, "chance": t.chance(best), "played": t.chance(played)}), ideaOdds}
	}
	switch {
	case t.exposed(best) && !t.exposed(played):
		return fault{text.New("gofish.why.gaveAway", text.Args{"played": t.many(played.Rank), "rank": rank}), ideaSecret}
	case own > t.turn.Hand[played.Rank]:
		return fault{text.New("gofish.why.nearerBook", text.Args{"cards": t.amount(own, best.Rank)}), ideaNearBook}
	}
	return fault{why: text.New("gofish.why.wonMore", text.Args{"who": who, "rank": rank})}
}

// exposed reports whether the others already know that the asker holds the rank.
func (t *teller) exposed(a strategy.Ask) bool { return t.turn.Of[t.Seat].Known[a.Rank] > 0 }
