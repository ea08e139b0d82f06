package main

import (
	"math"
	"math/rand/v2"

	"parlor/internal/games/internal/inarow"
)

// fitPolicy fits the model's policy afresh, and returns its cross-entropy on held-out samples.
func fitPolicy(m *inarow.Model, samples []choiceSample, dice *rand.Rand, epochs int) float64 {
	// A pattern's weight has pairs of shapes that all situations share, and pairs for its own.
	factors := make([][]int, inarow.PolicyWeights)
	for i := range factors {
		factors[i] = []int{i}
		if situation, place := i/inarow.PolicyPart, i%inarow.PolicyPart; place < 2*inarow.Patterns {
			first, pattern := inarow.PolicyWeights+place/inarow.Patterns*pairs, place%inarow.Patterns
			factors[i] = appendPairs(appendPairs(factors[i], first, pattern), first+2*pairs*(1+situation), pattern)
		}
	}
	f := newFactored(1, 2*pairs*(1+inarow.Situations), factors)
	var odds []float32
	loss := descend(len(samples), epochs, dice.Perm, func(i int, learn bool) float64 {
		s, total := samples[i], float32(0)
		odds = odds[:0]
		for _, t := range s.terms {
			odd := float32(math.Exp(float64(f.rows[t[0]] + f.rows[t[1]] + f.rows[t[2]] + f.rows[t[3]] + f.rows[t[4]])))
			odds, total = append(odds, odd), total+odd
		}
		loss := -math.Log(float64(odds[s.best] / total))
		odds[s.best] -= total
		for move := 0; learn && move < len(odds); move++ {
			for _, term := range s.terms[move] {
				f.gradient[term] += odds[move] / total
				f.touched[term] = true
			}
		}
		return loss
	}, func(rate float32) { f.step(0.05*rate, 0.1) })
	f.sumAll()
	for i, w := range f.rows {
		m.Policy[i] = fixed(float64(w) * inarow.LogitScale)
	}
	return loss
}
