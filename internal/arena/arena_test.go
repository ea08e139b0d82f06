package arena

import (
	"context"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"parlor/internal/game"
)

// In a claim, seat 0 names the result of the round.
type claim struct {
	seats   int
	winners []int
}

func (c *claim) Turn() int {
	if c.winners != nil {
		return game.Nobody
	}
	return 0
}

func (c *claim) Play(move string, _ time.Duration) ([]game.Event[int], error) {
	if move == "cheat" {
		return nil, errors.New("no cheating")
	}
	c.winners = map[string][]int{"win": {0}, "lose": {1}, "share": {0, 1}}[move]
	return nil, nil
}

func (c *claim) View(int) int   { return 0 }
func (c *claim) Scores() []int  { return make([]int, c.seats) }
func (c *claim) Winners() []int { return c.winners }

func play(ctx context.Context, t *testing.T, bots string, seed int64, rounds, threads int) (Report, error) {
	t.Helper()
	spec := game.Spec[int, int]{
		Name: "Claim", Version: 1, Seats: game.Range{Min: 2, Max: 3},
		Start: func(s game.Setup) (game.State[int, int], []game.Event[int], error) {
			return &claim{seats: len(s.Seats)}, nil, nil
		},
		Legal: func(int) []string { return []string{"win", "lose", "share"} },
		Bots:  []game.Bot[int, int]{{Name: "random", Choose: game.AtRandom[int, int]}},
	}
	for _, move := range []string{"win", "share", "stall", "cheat"} {
		spec.Bots = append(spec.Bots, game.Bot[int, int]{
			Name: move, Choose: func(game.Sight[int, int]) game.Decision { return game.Decision{Move: move} },
		})
	}
	m, err := NewMatch(game.Define(spec), strings.Split(bots, ","), nil, seed)
	if err != nil {
		t.Fatal(err)
	}
	return m.Play(ctx, rounds, threads, func() {})
}

func TestSeatsRotateAndTiesAreSplit(t *testing.T) {
	report, err := play(t.Context(), t, "win,share,win", 1, 30, 2)
	want := `bot    wins  draws  losses  share  95% interval
win    10    0      20      33.3%  19.2% to 51.2%
share  0     10     20      16.7%  9.2% to 28.2%
win    10    10     10      50.0%  35.6% to 64.4%
`
	if err != nil || report.String() != want {
		t.Errorf("got %v and\n%swant\n%s", err, report, want)
	}
}

func TestOnlyTheSeedDecides(t *testing.T) {
	one, _ := play(t.Context(), t, "random,random", 7, 300, 1)
	many, _ := play(t.Context(), t, "random,random", 7, 300, 5)
	other, _ := play(t.Context(), t, "random,random", 8, 300, 1)
	if !reflect.DeepEqual(one, many) || reflect.DeepEqual(one, other) {
		t.Errorf("one thread:\n%sfive:\n%sanother seed:\n%s", one, many, other)
	}
}

func TestFailures(t *testing.T) {
	for bots, want := range map[string]string{
		"win,stall": "round 2: it has not ended after 20000 moves",
		"win,cheat": `round 2: cheat played "cheat": no cheating`,
	} {
		if _, err := play(t.Context(), t, bots, 1, 2, 1); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", bots, err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := play(ctx, t, "win,win", 1, 2, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled match gave %v", err)
	}
}

func TestIntervalIsWilsonsWithoutDraws(t *testing.T) {
	for _, c := range []struct {
		wins, rounds int
		low, high    float64
	}{{50, 100, 0.4038, 0.5962}, {10, 10, 0.7225, 1}, {0, 20, 0, 0.1611}} {
		s := tally{c.wins}.standing("", c.rounds)
		if math.Abs(s.Low-c.low) > 1e-4 || math.Abs(s.High-c.high) > 1e-4 {
			t.Errorf("%d of %d: got %.4f to %.4f, want %v to %v", c.wins, c.rounds, s.Low, s.High, c.low, c.high)
		}
	}
}
