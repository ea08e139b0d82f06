package strategy

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// share returns the part of the wins that one seat takes against others in the
// rest, over seeded rounds with the seats rotated, and its 95% margin.
func share(one, others Strategy, seats, book, rounds int) (mean, margin float64) {
	dice := rand.New(rand.NewPCG(2, uint64(seats)))
	var sum, squares float64
	for n := range rounds {
		table := Deal(Shuffled(dice), seats, 5, book)
		for table.Next >= 0 {
			choose := others
			if table.Next == n%seats {
				choose = one
			}
			table.Play(choose(table.Turn(), dice))
		}
		won := table.Share(n % seats)
		sum, squares = sum+won, squares+won*won
	}
	mean = sum / float64(rounds)
	return mean, 1.96 * math.Sqrt((squares/float64(rounds)-mean*mean)/float64(rounds))
}

// BenchmarkShare measures strength. Give the rounds as in -benchtime 18000x.
func BenchmarkShare(b *testing.B) {
	for _, match := range []struct {
		name        string
		one, others Strategy
	}{
		{"Guess-Remember", Guess, Remember},
		{"Count-Remember", Count, Remember},
		{"Weigh-Remember", Weigh, Remember},
		{"Weigh-Count", Weigh, Count},
	} {
		for seats := 2; seats <= 4; seats++ {
			b.Run(fmt.Sprint(match.name, "/seats=", seats), func(b *testing.B) {
				mean, margin := share(match.one, match.others, seats, Suits, b.N)
				b.ReportMetric(100*mean, "%won")
				b.ReportMetric(100*margin, "±%")
			})
		}
	}
}
