package main

import (
	"math"

	"parlor/internal/games/gofish/strategy"
)

// adam is the optimiser of Kingma and Ba, which scales each weight's step by the
// recent size of its gradient.
type adam struct {
	weights, gradient []*float32
	mean, square      []float64
	steps             float64
}

func newAdam(net, gradient *strategy.Net) *adam {
	w := weights(net)
	return &adam{weights: w, gradient: weights(gradient), mean: make([]float64, len(w)), square: make([]float64, len(w))}
}

// step climbs the gradient and clears it.
func (a *adam) step(size float32) {
	const meanDecay, squareDecay = 0.9, 0.999
	a.steps++
	warmth := math.Sqrt(1-math.Pow(squareDecay, a.steps)) / (1 - math.Pow(meanDecay, a.steps))
	for i, w := range a.weights {
		g := float64(*a.gradient[i])
		a.mean[i] += (1 - meanDecay) * (g - a.mean[i])
		a.square[i] += (1 - squareDecay) * (g*g - a.square[i])
		*w += size * float32(warmth*a.mean[i]/(math.Sqrt(a.square[i])+1e-6))
		*a.gradient[i] = 0
	}
}

func weights(net *strategy.Net) (all []*float32) {
	for i := range net {
		unit := &net[i]
		for j := range unit.In {
			all = append(all, &unit.In[j])
		}
		all = append(all, &unit.Bias, &unit.Out)
	}
	return all
}
