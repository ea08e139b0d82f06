package triad

import (
	"math/rand/v2"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games/triad/cards"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite[View, Event]{
		Spec: spec,
		Cases: []gametest.Case{
			{Name: "closed", Options: game.Options{"reveal": "none", "same": true, "same-wall": true, "plus": true, "swap": true, "trade": "diff"}},
			{Name: "chaos", Options: game.Options{"reveal": "three", "chaos": true, "elemental": true, "sudden-death": true, "trade": "direct"}},
			{Name: "order", Options: game.Options{"hand": 6, "order": true, "reverse": true, "fallen-ace": true, "ascension": true, "trade": "one"}},
		},
		Thoughts: 2,
		Disguise: disguise,
	})
}

// disguise replaces every card that eyes has not seen.
func disguise(round game.State[View, Event], eyes int, dice *rand.Rand) {
	s := round.(*state)
	if s.phase != Playing && s.trade != nil {
		return // the trade lays every card on the table
	}
	for seat, hand := range s.hands {
		for i, h := range hand {
			if !h.public && eyes != seat && eyes != h.broughtBy {
				id := cards.ID(1 + dice.IntN(cards.Count))
				hand[i].card = id.Face()
				if s.trade != nil {
					s.trade.staked[h.broughtBy] = append(cards.Without(s.trade.staked[h.broughtBy], []cards.ID{cards.Find(h.card)}), id)
				}
			}
		}
	}
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// setUp returns the nth seeded set-up for the given seats and options.
func setUp(t testing.TB, n int, seats []game.Seat, options ...string) game.Setup {
	t.Helper()
	chosen, err := game.ParseOptions(options...)
	if err == nil {
		chosen, err = Game.Prepare(chosen, seats)
	}
	if err != nil {
		t.Fatal(err)
	}
	return game.Setup{Version: 1, Options: chosen, Seats: seats, First: n % 2, Seed: game.Seed{}.Derive("test", n)}
}

func begin(t testing.TB, setup game.Setup) game.Position {
	t.Helper()
	p, _, err := Game.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// deal starts the nth seeded round between two people with even hands.
func deal(t testing.TB, n int, options ...string) game.Position {
	t.Helper()
	return begin(t, setUp(t, n, make([]game.Seat, 2), options...))
}
