package memory

import (
	"math/rand/v2"

	"parlor/internal/game"
	"parlor/internal/text"
)

// A mind is how much a bot remembers, and what it does with that.
type mind struct {
	keeps retention
	strategy
}

// Like people, the forgetful bots hold on to a card for longer the more often they
// have seen it. Without that they would never finish a large board.
var (
	easy = mind{func(times int, dice *rand.Rand) int {
		if dice.IntN(times+4) >= times {
			return 0 // it was not looking
		}
		return 2 + times
	}, curious}
	medium = mind{func(times int, dice *rand.Rand) int { return times * (3 + dice.IntN(5)) }, curious}
	hard   = mind{nil, wary}
)

func (m mind) bot(name string) game.Bot[View, Event] {
	return game.Bot[View, Event]{Name: name, Choose: m.choose, Knows: m.knows}
}

func (m mind) choose(s sight) game.Decision {
	if s.View.Phase == Dealt {
		return game.Decision{Move: begin}
	}
	_, places := m.plan(remember(s, m.keeps), s)
	return game.Decision{Move: s.Pick(moves(places))}
}

func (m mind) knows(s sight) game.Knowledge {
	r := remember(s, m.keeps)
	var cards []text.Message
	for _, p := range r.known {
		cards = append(cards, text.New("memory.cardAt", text.Args{"card": r.name(p), "place": p}))
	}
	facts := []text.Message{text.New("memory.knew.nothing")}
	if len(cards) > 0 {
		facts[0] = text.New("memory.knew.cards", text.Args{"cards": text.And(cards...)})
	}
	if lost := len(remember(s, nil).known) - len(r.known); lost > 0 {
		facts = append(facts, text.New("memory.knew.forgotten", text.Args{"count": lost}))
	}
	return game.Knowledge{Facts: facts, Highlights: known(r.known...)}
}
