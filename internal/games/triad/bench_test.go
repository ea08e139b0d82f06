//go:build unix

package triad

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlor/internal/games/triad/cards"
)

// BenchmarkImpossible times the first move of a round, which is the dearest. It
// reports processor time, which other work on the machine disturbs less.
func BenchmarkImpossible(b *testing.B) {
	for _, hand := range []string{"hand=5", "hand=6"} {
		for _, rules := range []string{"", "same=true plus=true", "same=true plus=true reveal=none", "chaos=true"} {
			options := append([]string{hand}, strings.Fields(rules)...)
			b.Run(fmt.Sprint(options), func(b *testing.B) {
				var times []time.Duration
				for b.Loop() {
					p, began := deal(b, len(times), options...), processorTime(b)
					p.Choose("impossible", 0)
					times = append(times, processorTime(b)-began)
				}
				slices.Sort(times)
				b.ReportMetric(float64(times[b.N/2].Milliseconds()), "median-ms")
				b.ReportMetric(float64(times[b.N-1].Milliseconds()), "max-ms")
			})
		}
	}
}

// BenchmarkAdviser times the advice about the ladder, and a whole search against
// each rival, for someone who owns every card.
func BenchmarkAdviser(b *testing.B) {
	c := &cards.Catalogue{Owned: cards.OfLevels(1, cards.Levels)}
	rivals := []string{""}
	for _, rival := range cards.Ladder {
		rivals = append(rivals, rival.ID)
	}
	for _, rival := range rivals {
		b.Run("rival="+rival, func(b *testing.B) {
			began := processorTime(b)
			for b.Loop() {
				ask(b, c, AdviceRequest{Rival: rival})
			}
			b.ReportMetric(float64((processorTime(b)-began).Milliseconds())/float64(b.N), "cpu-ms")
		})
	}
}

func processorTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
