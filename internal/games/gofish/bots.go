package gofish

import (
	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
)

type sight = game.Sight[View, Event]

var bots = []game.Bot[View, Event]{
	{Name: "easy", Choose: game.AtRandom[View, Event], Knows: easyKnows},
	{Name: "medium", Choose: following(strategy.Remember), Knows: mediumKnows},
	{Name: "hard", Choose: following(strategy.Weigh), Knows: hardKnows},
}

// following returns the Choose of a bot that follows a strategy.
func following(choose strategy.Strategy) func(sight) game.Decision {
	return func(s sight) game.Decision {
		return game.Decision{Move: formatAsk(choose(recall(s), s.Dice))}
	}
}

// recall works out all that a seat knows from what it has seen.
func recall(s sight) strategy.Turn {
	ledger := strategy.NewLedger(len(s.View.Hands), s.Options.Int("book"))
	for _, e := range s.Events {
		enter(&ledger, e)
	}
	hand := countRanks(s.View.Hands[s.Seat].Cards)
	return strategy.Turn{Ledger: &ledger, Seat: s.Seat, Hand: &hand}
}

// enter notes the public part of an event.
func enter(l *strategy.Ledger, e Event) {
	rank := rankNamed(e.Rank)
	switch e.Type {
	case Dealt, Refilled, Alone:
		l.Drew(e.Seat, e.Count)
	case Asked:
		l.Asked(e.Seat, strategy.Ask{Rank: rank, Seat: e.Other})
	case Gave, Refused:
		l.Answered(e.Seat, e.Other, rank, len(e.Cards))
	case Drew, Caught:
		l.Fished(e.Seat, e.Type == Caught)
	case Booked:
		l.Booked(e.Seat, rank)
	case Skipped:
	}
}
