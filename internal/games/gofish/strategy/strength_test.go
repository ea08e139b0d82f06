package strategy

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// share returns the part of the wins that one seat takes against others in the
// rest, over seeded rounds with the seats rotated, and its 95% margin.
func share(one, others Strategy, seats, rounds int) (mean, margin float64) {
	dice := rand.New(rand.NewPCG(2, uint64(seats)))
	var sum, squares float64
	for n := range rounds {
		table := Deal(Shuffled(dice), seats, 5, Suits)
		table.Finish(n%seats, one, others, dice)
		won := table.Share(n % seats)
		sum, squares = sum+won, squares+won*won
	}
	mean = sum / float64(rounds)
	return mean, 1.96 * math.Sqrt((squares/float64(rounds)-mean*mean)/float64(rounds))
}

// lookAhead overrules [Weigh] when rollouts clearly favour its second choice.
func lookAhead(t Turn, dice *rand.Rand) Ask {
	rated := t.Rate()
	if len(rated) > 1 && !t.Sure(rated[0].Ask) {
		if lead, stderr := t.Compare(rated[1].Ask, rated[0].Ask, 100, Remember, dice); lead > stderr {
			return rated[1].Ask
		}
	}
	return rated[0].Ask
}

// The figures come from an independent simulation of 18,000 rounds each, and are
// good to 0.007. Six are compared, so the margins are widened from 95% to 99.9%.
func TestSimpleStrategiesTakeTheirKnownShares(t *testing.T) {
	for _, c := range []struct {
		name string
		one  Strategy
		want [3]float64 // at two, three and four seats
	}{
		{"Guess", Guess, [...]float64{0.358, 0.073, 0.022}},
		{"Count", Count, [...]float64{0.474, 0.371, 0.348}},
	} {
		for i, want := range c.want {
			if mean, margin := share(c.one, Remember, 2+i, 1200); math.Abs(mean-want) > 1.68*margin+0.007 {
				t.Errorf("%s takes %.3f ± %.3f at %d seats, want %.3f", c.name, mean, margin, 2+i, want)
			}
		}
	}
}

// The margins are too wide to hold the published figures, but catch lost weights.
func TestWeighBeatsRemember(t *testing.T) {
	if mean, _ := share(Weigh, Remember, 4, 300); mean < 0.4 {
		t.Errorf("Weigh takes %.2f at four seats", mean)
	}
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
		{"lookAhead-Remember", lookAhead, Remember},
	} {
		for seats := 2; seats <= 4; seats++ {
			b.Run(fmt.Sprint(match.name, "/seats=", seats), func(b *testing.B) {
				mean, margin := share(match.one, match.others, seats, b.N)
				b.ReportMetric(100*mean, "%won")
				b.ReportMetric(100*margin, "±%")
			})
		}
	}
}
