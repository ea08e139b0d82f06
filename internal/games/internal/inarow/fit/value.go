package main

import (
	"math"
	"math/rand/v2"

	"parlor/internal/games/internal/inarow"
)

const units = inarow.Units

// network is the evaluation in floating point.
type network struct {
	*factored
	head adam // the biases, and then the output weights
}

// fitValue fits the model's evaluation afresh, and returns its mean squared error on held-out samples.
func fitValue(m *inarow.Model, samples []valueSample, dice *rand.Rand, epochs int) float64 {
	factors := make([][]int, inarow.Patterns)
	for p := range factors {
		factors[p] = appendPairs([]int{p}, inarow.Patterns, p)
	}
	n := network{newFactored(2*units, pairs, factors), newAdam(2 * units)}
	for i := len(n.rows); i < len(n.parameters.value); i++ {
		n.parameters.value[i] = float32(dice.NormFloat64()) * 0.004
	}
	for i := range units {
		n.head.value[i], n.head.value[units+i] = 0.3, 0.4-0.8*float32(i%2)
	}
	n.sumAll()
	loss := descend(len(samples), epochs, dice.Perm,
		func(i int, learn bool) float64 { return n.loss(&samples[i], learn) },
		func(rate float32) {
			n.step(0.004*rate, 1)
			n.head.step(0, 2*units, 0.004*rate, 0)
		})
	n.sumAll()
	for p := range m.Rows {
		for i := range m.Rows[p] {
			if m.Rows[p][i] = 0; counted[p] {
				m.Rows[p][i] = fixed(float64(n.rows[p*2*units+i]) * inarow.RowScale)
			}
		}
	}
	for i := range units {
		m.Bias[i], m.Output[i] = fixed(float64(n.head.value[i])*inarow.RowScale), fixed(float64(n.head.value[units+i])*inarow.OutputScale)
	}
	return loss
}

// loss returns the squared error on a sample. To learn, it adds the gradient of the cross-entropy.
func (n *network) loss(s *valueSample, learn bool) float64 {
	hidden, output := [units]float32(n.head.value), n.head.value[units:]
	for side, counts := range s.counts {
		for _, c := range counts {
			addScaled(&hidden, (*[units]float32)(n.rows[(2*int(c.pattern)+side)*units:]), float32(c.cells))
		}
	}
	var logit float32
	for i := range hidden {
		if i > 0 {
			hidden[i] = max(0, hidden[i])
		}
		logit += hidden[i] * output[i]
	}
	miss := float32(1/(1+math.Exp(-float64(logit)))) - s.target
	if learn {
		var back [units]float32
		for i, h := range hidden {
			if h != 0 {
				back[i] = miss * output[i]
			}
			n.head.gradient[i] += back[i]
			n.head.gradient[units+i] += miss * h
		}
		for side, counts := range s.counts {
			for _, c := range counts {
				n.touched[c.pattern] = true
				addScaled((*[units]float32)(n.gradient[(2*int(c.pattern)+side)*units:]), &back, float32(c.cells))
			}
		}
	}
	return float64(miss * miss)
}

func addScaled(to, from *[units]float32, scale float32) {
	for i := 0; i < units; i += 4 {
		t, f := (*[4]float32)(to[i:]), (*[4]float32)(from[i:])
		t[0], t[1], t[2], t[3] = t[0]+scale*f[0], t[1]+scale*f[1], t[2]+scale*f[2], t[3]+scale*f[3]
	}
}
