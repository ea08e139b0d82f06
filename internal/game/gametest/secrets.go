package gametest

import (
	"slices"
	"testing"

	"parlor/internal/game"
)

// checkSecrets stops a round at several points, and checks for a seat and for a
// spectator that a twin round, which differs only in what they have not seen,
// looks the same to them.
func (s Suite[V, E]) checkSecrets(t *testing.T, g *game.Game, setup game.Setup, steps []step) {
	dice := setup.Seed.Derive("disguise").Dice()
	for _, ply := range []int{0, dice.IntN(len(steps)), dice.IntN(len(steps)), dice.IntN(len(steps))} {
		for _, eyes := range []int{game.Spectator, dice.IntN(len(setup.Seats))} {
			original, _ := s.replay(t, setup, steps[:ply])
			if s.Disguise == nil {
				if g.Traits(setup.Options, setup.Seats).HiddenHands {
					t.Fatal("a game with hidden hands needs Disguise")
				}
				continue
			}
			twin, state := s.replay(t, setup, steps[:ply])
			s.Disguise(state, eyes, dice)
			if want, got := encode(t, original.View(eyes)), encode(t, twin.View(eyes)); got != want {
				t.Fatalf("at ply %d, unseen cards change the view of %d:\n%s\n%s", ply, eyes, want, got)
			}
			if eyes == original.Turn() {
				want := encode(t, []any{original.Legal(), original.Choose("medium", 0)})
				if got := encode(t, []any{twin.Legal(), twin.Choose("medium", 0)}); got != want {
					t.Fatalf("at ply %d, unseen cards change the moves of %d:\n%s\n%s", ply, eyes, want, got)
				}
			}
			s.checkNextEvents(t, original, twin, eyes, steps[ply])
		}
	}
}

// checkNextEvents plays one move in both rounds. Unless that shows a difference
// in the view, the events must not show one.
func (s Suite[V, E]) checkNextEvents(t *testing.T, original, twin game.Position, eyes int, next step) {
	events, _ := original.Play(next.move, next.at)
	twinEvents, err := twin.Play(next.move, next.at)
	if err != nil || encode(t, original.View(eyes)) != encode(t, twin.View(eyes)) {
		return
	}
	seen, twinSeen := game.SeenBy(events, eyes), game.SeenBy(twinEvents, eyes)
	if s.Shows != nil && slices.ContainsFunc(slices.Concat(seen, twinSeen), func(e any) bool { return s.Shows(e.(E)) }) {
		return
	}
	if want, got := encode(t, seen), encode(t, twinSeen); got != want {
		t.Fatalf("after %q, events tell %d more than the view does:\n%s\n%s", next.move, eyes, want, got)
	}
}

// replay returns the position after steps, and the state inside it.
func (s Suite[V, E]) replay(t *testing.T, setup game.Setup, steps []step) (game.Position, game.State[V, E]) {
	var state game.State[V, E]
	spec := s.Spec
	spec.Start = func(setup game.Setup) (_ game.State[V, E], events []game.Event[E], err error) {
		state, events, err = s.Spec.Start(setup)
		return state, events, err
	}
	p, _ := start(t, game.Define(spec), setup)
	for _, s := range steps {
		_, _ = p.Play(s.move, s.at) // accepted once already
	}
	return p, state
}
