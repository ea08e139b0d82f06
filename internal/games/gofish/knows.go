package gofish

import (
	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
	"parlor/internal/text"
)

func easyKnows(s sight) game.Knowledge {
	return game.Knowledge{Facts: []text.Message{newTeller(s).ownHand(), text.New("gofish.knew.random")}}
}

func mediumKnows(s sight) game.Knowledge {
	t := newTeller(s)
	return t.knowledge(func(who text.Seat, known *strategy.Hand) text.Message {
		var names []text.Message
		for rank, count := range known {
			if count > 0 {
				names = append(names, t.many(rank))
			}
		}
		return text.New("gofish.knew.ranks", text.Args{"who": who, "ranks": text.And(names...)})
	})
}

func hardKnows(s sight) game.Knowledge {
	t := newTeller(s)
	k := t.knowledge(func(who text.Seat, known *strategy.Hand) text.Message {
		return text.New("gofish.knew.cards", text.Args{"who": who, "cards": t.list(known)})
	})
	lacks := make([][]text.Message, t.turn.Seats)
	for a := range t.turn.Asks() {
		if t.odds.Hit(t.turn, a) == 0 {
			lacks[a.Seat] = append(lacks[a.Seat], t.many(a.Rank))
		}
	}
	for seat, names := range lacks {
		if len(names) > 0 {
			k.Facts = append(k.Facts, text.New("gofish.knew.lacks", text.Args{"who": text.Seat(seat), "ranks": text.Or(names...)}))
		}
	}
	return k
}

func (t *teller) ownHand() text.Message {
	return text.New("gofish.knew.hand", text.Args{"cards": t.list(t.turn.Hand)})
}

// knowledge lists the bot's own hand and what the other seats have given away.
func (t *teller) knowledge(describe func(who text.Seat, known *strategy.Hand) text.Message) game.Knowledge {
	k := game.Knowledge{Facts: []text.Message{t.ownHand()}}
	for seat := range t.turn.Seats {
		known := &t.turn.Of[seat].Known
		if seat == t.Seat || *known == (strategy.Hand{}) {
			continue
		}
		k.Facts = append(k.Facts, describe(text.Seat(seat), known))
		for rank, count := range known {
			if count > 0 {
				k.Highlights = append(k.Highlights, mark(strategy.Ask{Rank: rank, Seat: seat}, game.HighlightKnown))
			}
		}
	}
	if len(k.Highlights) == 0 {
		k.Facts = append(k.Facts, text.New("gofish.knew.nothing"))
	}
	return k
}

func mark(a strategy.Ask, kind game.HighlightKind) game.Highlight {
	return game.Highlight{At: formatAsk(a), Kind: kind}
}
