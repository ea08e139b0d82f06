package gofish

import (
	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
	"parlor/internal/games/internal/say"
	"parlor/internal/text"
)

func easyKnows(s sight) game.Knowledge {
	t := newTeller(s)
	return game.Knowledge{Facts: []text.Message{t.ownHand(), text.Untranslated("It remembers nothing, and asks at random.")}}
}

func mediumKnows(s sight) game.Knowledge {
	t := newTeller(s)
	return t.knowledge(func(known *strategy.Hand) string {
		var names []string
		for rank, count := range known {
			if count > 0 {
				names = append(names, t.many(rank))
			}
		}
		return say.List(names, "and")
	})
}

func hardKnows(s sight) game.Knowledge {
	t := newTeller(s)
	k := t.knowledge(func(known *strategy.Hand) string { return "at least " + t.list(known) })
	lacks := make([][]string, t.turn.Seats)
	for a := range t.turn.Asks() {
		if t.odds.Hit(t.turn, a) == 0 {
			lacks[a.Seat] = append(lacks[a.Seat], t.many(a.Rank))
		}
	}
	for seat, names := range lacks {
		if len(names) > 0 {
			k.Facts = append(k.Facts, text.Untranslated("It had worked out that %s had no %s.", game.Who(seat), say.List(names, "or")))
		}
	}
	return k
}

func (t *teller) ownHand() text.Message { return text.Untranslated("It held %s.", t.list(t.turn.Hand)) }

// knowledge lists the bot's own hand and what the other seats have given away.
func (t *teller) knowledge(describe func(known *strategy.Hand) string) game.Knowledge {
	k := game.Knowledge{Facts: []text.Message{t.ownHand()}}
	for seat := range t.turn.Seats {
		known := &t.turn.Of[seat].Known
		if seat == t.Seat || *known == (strategy.Hand{}) {
			continue
		}
		k.Facts = append(k.Facts, text.Untranslated("From the asks so far, it knew that %s had %s.", game.Who(seat), describe(known)))
		for rank, count := range known {
			if count > 0 {
				k.Highlights = append(k.Highlights, mark(strategy.Ask{Rank: rank, Seat: seat}, game.HighlightKnown))
			}
		}
	}
	if len(k.Highlights) == 0 {
		k.Facts = append(k.Facts, text.Untranslated("It knew of no card in any other hand."))
	}
	return k
}

func mark(a strategy.Ask, kind game.HighlightKind) game.Highlight {
	return game.Highlight{At: formatAsk(a), Kind: kind}
}
