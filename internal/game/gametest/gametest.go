// Package gametest checks that a game keeps the contract of package game.
package gametest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"testing"

	"parlor/internal/game"
)

// Suite describes a game to [Run].
type Suite[V, E any] struct {
	Spec game.Spec[V, E]

	// Cases are set-ups that matter, beyond the defaults and the single changes
	// to them that Run derives from the declared options. Each also has a golden
	// round in testdata/golden, which -update writes if it is missing.
	Cases []Case

	// Rounds is how many random rounds are played under each set-up. Zero means 2.
	Rounds int

	// Thoughts is how many positions of each of Cases every bot, the hint and
	// the judge are tried on. Zero means 3.
	Thoughts int

	// Puzzles is how many of the built-in puzzles are played through. Zero means 10.
	Puzzles int

	// Disguise, required of a game with anything hidden, changes in state what
	// the given seat or spectator has not seen, as by shuffling those cards.
	Disguise func(state game.State[V, E], eyes int, dice *rand.Rand)

	// Shows, optional, reports whether an event rightly shows a card that the
	// view after it does not.
	Shows func(E) bool
}

// Case is a named set-up.
type Case struct {
	Name    string
	Seats   int // zero means the fewest
	Options game.Options
}

// Run plays seeded rounds and checks that they end, that they replay to the same
// bytes, that a refused move changes nothing, that bots and hints play legal
// moves, that nothing unseen leaks, that the golden rounds still replay, and that
// lines and puzzles can be played.
func Run[V, E any](t *testing.T, s Suite[V, E]) {
	g := game.Define(s.Spec)
	cases := append([]Case{{Name: "default"}}, s.Cases...)

	t.Run("declaration", func(t *testing.T) { checkDeclaration(t, g) })
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			setup, err := c.Setup(g, 0)
			if err != nil {
				t.Fatal(err)
			}
			s.checkRounds(t, g, c)
			checkThinking(t, g, setup, cmp.Or(s.Thoughts, 3))
			writeGolden(t, g, c.Name, setup)
		})
	}
	for _, c := range variations(g) {
		t.Run(c.Name, func(t *testing.T) { s.checkRounds(t, g, c) })
	}
	t.Run("golden", func(t *testing.T) { checkGolden(t, g) })
	if g.Puzzles != nil {
		t.Run("puzzles", func(t *testing.T) { checkPuzzles(t, g, cmp.Or(s.Puzzles, 10)) })
	}
}

func (s Suite[V, E]) checkRounds(t *testing.T, g *game.Game, c Case) {
	for n := range cmp.Or(s.Rounds, 2) {
		setup, _ := c.Setup(g, n)
		moves := checkRules(t, g, setup)
		s.checkSecrets(t, g, setup, moves)
	}
}

// Setup returns the nth seeded set-up of the case, with a person in every seat.
func (c Case) Setup(g *game.Game, n int) (game.Setup, error) {
	seats := make([]game.Seat, cmp.Or(c.Seats, g.Seats.Min))
	options, err := g.Prepare(c.Options, seats)
	return game.Setup{
		Version: g.Version, Options: options, Seats: seats,
		First: n % len(seats), Seed: game.Seed{}.Derive(c.Name, n),
	}, err
}

// variations returns each number of seats, and each option alone at each of its
// extremes or choices, leaving out what the game refuses.
func variations(g *game.Game) []Case {
	var all, allowed []Case
	for seats := g.Seats.Min + 1; seats <= g.Seats.Max; seats++ {
		all = append(all, Case{Name: fmt.Sprint("seats=", seats), Seats: seats})
	}
	for _, o := range g.Options {
		values := o.Choices
		switch o.Kind {
		case game.KindNumber:
			values = []any{o.Range.Min, o.Range.Max}
		case game.KindSwitch:
			values = []any{false, true}
		}
		for _, value := range values {
			if value != o.Default {
				all = append(all, Case{Name: fmt.Sprint(o.Name, "=", value), Options: game.Options{o.Name: value}})
			}
		}
	}
	for _, c := range all {
		if _, err := c.Setup(g, 0); err == nil {
			allowed = append(allowed, c)
		}
	}
	return allowed
}

func encode(t testing.TB, value any) string {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
