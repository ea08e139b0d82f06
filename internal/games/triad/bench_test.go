//go:build unix

package triad

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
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

func processorTime(b *testing.B) time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
