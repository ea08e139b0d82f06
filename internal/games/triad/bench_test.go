package triad

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"parlor/internal/game"
)

// BenchmarkImpossible times the first move of a round, which is the dearest,
// and reports the slowest beside the mean.
func BenchmarkImpossible(b *testing.B) {
	for _, hand := range []int{5, 6} {
		for _, rules := range [][]string{{}, {"same=true", "plus=true"}, {"same=true", "plus=true", "reveal=none"}, {"chaos=true"}} {
			b.Run(fmt.Sprint("hand=", hand, rules), func(b *testing.B) {
				var times []time.Duration
				var nodes int64
				for b.Loop() {
					p := deal(b, len(times), append(rules, fmt.Sprint("hand=", hand))...)
					began := time.Now()
					nodes += p.Choose("impossible", 0).Considered
					times = append(times, time.Since(began))
				}
				b.ReportMetric(float64(slices.Max(times).Milliseconds()), "max-ms")
				b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
			})
		}
	}
}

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
