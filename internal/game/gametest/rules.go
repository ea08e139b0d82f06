package gametest

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
)

// longestRound is more moves than random play needs in any game.
const longestRound = 5000

// step is a timed move.
type step struct {
	move string
	at   time.Duration
}

func checkDeclaration(t *testing.T, g *game.Game) {
	for _, bot := range []string{"easy", "medium", "hard"} {
		if !slices.Contains(g.Bots, bot) {
			t.Errorf("bots %v lack %s", g.Bots, bot)
		}
	}
	if g.Shares != nil && (len(g.Shares) != len(g.Bots)-1 || slices.Min(g.Shares) <= 0.5 || slices.Max(g.Shares) > 1) {
		t.Errorf("the shares %v are not one above ½ for each of %v but the first", g.Shares, g.Bots)
	}
	for _, idea := range g.Ideas {
		if first, _ := g.Idea(idea.ID); idea.ID == "" || idea.Name.IsZero() || idea.Meaning.IsZero() || first.Name.ID != idea.Name.ID {
			t.Errorf("the idea %+v needs an id of its own, a name and a meaning", idea)
		}
	}
	for _, o := range g.Options {
		if _, err := g.Complete(game.Options{o.Name: o.Default}); err != nil {
			t.Errorf("bad default: %v", err)
		}
	}
}

// playOut plays position to its end, calling before ahead of each move. The moves
// are random; a round that drags on, as Memory does, is finished by medium.
func playOut(t testing.TB, p game.Position, seed game.Seed, before func(step), after func([]game.Event[any])) []step {
	t.Helper()
	dice := seed.Derive("moves").Dice()
	var steps []step
	var clock time.Duration
	for p.Turn() != game.Nobody {
		legal := p.Legal()
		if len(legal) == 0 || len(steps) == longestRound {
			t.Fatalf("the round has %d legal moves after %v", len(legal), steps)
		}
		s := step{move: legal[dice.IntN(len(legal))], at: clock}
		if len(steps) > 225 {
			s.move = p.Choose("medium", 0).Move
		}
		if deadline, running := p.Deadline(); running {
			if s.at += time.Duration(dice.IntN(1500)) * time.Millisecond; s.at >= deadline {
				s = step{move: game.Timeout, at: deadline}
			}
		}
		before(s)
		events, err := p.Play(s.move, s.at)
		if err != nil {
			t.Fatalf("legal move %v refused after %v: %v", s, steps, err)
		}
		after(events)
		steps, clock = append(steps, s), s.at
	}
	return steps
}

func start(t testing.TB, g *game.Game, setup game.Setup) (game.Position, []game.Event[any]) {
	t.Helper()
	p, events, err := g.Start(setup)
	if err != nil {
		t.Fatal(err)
	}
	return p, events
}

// checkRules plays one random round, and returns its moves.
func checkRules(t *testing.T, g *game.Game, setup game.Setup) []step {
	again := maps.Clone(setup.Options)
	if again, err := g.Prepare(again, setup.Seats); err != nil || !maps.Equal(again, setup.Options) {
		t.Fatalf("preparing %v again gave %v, %v", setup.Options, again, err)
	}

	p, all := start(t, g, setup)
	firstView := p.View(game.Referee)
	firstBytes := encode(t, firstView)
	earlier := []string{"", " ", "0", "-1", "z99", "\x00", "é", strings.Repeat("9", 40), game.Timeout}
	played := 0
	steps := playOut(t, p, setup.Seed, func(s step) {
		if played < 4 || played%16 == 0 {
			checkRefusals(t, p, append(earlier, s.move+" ", "0"+s.move, "+"+s.move), s.at)
		}
		if played++; played < 12 {
			earlier = append(earlier, s.move)
		}
	}, func(events []game.Event[any]) { all = append(all, events...) })

	if encode(t, firstView) != firstBytes {
		t.Error("playing on changed a view taken at the deal")
	}
	if len(p.Scores()) != len(setup.Seats) || (len(p.Winners()) == 0 && len(setup.Seats) > 1) {
		t.Errorf("%d seats ended with scores %v and winners %v", len(setup.Seats), p.Scores(), p.Winners())
	}

	// The replay has none of the refused moves, so this also catches one that
	// changed something out of view, such as the dice.
	twin, twinAll := start(t, g, setup)
	for _, s := range steps {
		events, err := twin.Play(s.move, s.at)
		if err != nil {
			t.Fatalf("replay refused %v: %v", s, err)
		}
		twinAll = append(twinAll, events...)
	}
	for eyes := game.Referee; eyes < len(setup.Seats); eyes++ {
		want := encode(t, []any{p.View(eyes), game.SeenBy(all, eyes)})
		if got := encode(t, []any{twin.View(eyes), game.SeenBy(twinAll, eyes)}); got != want {
			t.Fatalf("replay differs for eyes %d:\n got %s\nwant %s", eyes, got, want)
		}
	}
	return steps
}

// checkRefusals tries those of moves that are not legal.
func checkRefusals(t *testing.T, p game.Position, moves []string, at time.Duration) {
	snapshot := func() string { return encode(t, []any{p.Turn(), p.Scores(), p.View(game.Referee)}) }
	before, legal := snapshot(), p.Legal()
	_, timed := p.Deadline()
	for _, move := range moves {
		if slices.Contains(legal, move) || (timed && move == game.Timeout) {
			continue
		}
		if _, err := p.Play(move, at); err == nil {
			t.Fatalf("move %q was accepted, but the legal moves are %v", move, legal)
		}
	}
	if after := snapshot(); after != before {
		t.Fatalf("refused moves changed the state from %s to %s", before, after)
	}
}

// FuzzMoves checks that rounds under the default options accept exactly their
// legal moves, whatever text is sent.
func FuzzMoves(f *testing.F, g *game.Game) {
	setup, err := Case{}.Setup(g, 0)
	if err != nil {
		f.Fatal(err)
	}
	p, _ := start(f, g, setup)
	steps := playOut(f, p, setup.Seed, func(step) {}, func([]game.Event[any]) {})
	for i, s := range steps[:min(len(steps), 4)] {
		f.Add(uint16(i), s.move)
	}
	f.Fuzz(func(t *testing.T, ply uint16, move string) {
		p, _ := start(t, g, setup)
		n := int(ply) % len(steps)
		for _, s := range steps[:n] {
			_, _ = p.Play(s.move, s.at) // accepted once already
		}
		checkRefusals(t, p, []string{move}, steps[n].at)
	})
}
