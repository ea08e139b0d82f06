package gametest

import (
	"slices"
	"testing"
	"time"

	"parlor/internal/game"
)

// A Stopwatch gathers the times of many calls, for a benchmark in which the slow
// ones matter more than the mean. Its zero value is ready to use.
type Stopwatch struct{ times []time.Duration }

// Time times one call.
func (s *Stopwatch) Time(call func()) {
	start := time.Now()
	call()
	s.times = append(s.times, time.Since(start))
}

// Report gives b the median, the 99th percentile and the longest of the times.
func (s *Stopwatch) Report(b *testing.B) {
	slices.Sort(s.times)
	for unit, percent := range map[string]int{"median-ms": 50, "p99-ms": 99, "max-ms": 100} {
		b.ReportMetric(s.times[(len(s.times)-1)*percent/100].Seconds()*1000, unit)
	}
	b.ReportMetric(float64(len(s.times)), "calls")
	b.ReportMetric(0, "ns/op")
}

// Duel plays the nth seeded round of the case between two bots, who take turns to
// start, and returns its moves and its winners. The first bot's moves are timed.
func (s *Stopwatch) Duel(t testing.TB, g *game.Game, c Case, n int, bots [2]string) (moves []string, winners []int) {
	setup, err := c.Setup(g, n)
	if err != nil {
		t.Fatal(err)
	}
	p, _ := start(t, g, setup)
	for p.Turn() != game.Nobody {
		var move string
		if choose := func() { move = p.Choose(bots[p.Turn()], 0).Move }; p.Turn() == 0 {
			s.Time(choose)
		} else {
			choose()
		}
		if _, err := p.Play(move, 0); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	return moves, p.Winners()
}
