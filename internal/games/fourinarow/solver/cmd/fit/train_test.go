package main

import (
	"math/rand/v2"
	"testing"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/network"
	"parlor/internal/games/fourinarow/solver/solvertest"
)

func TestLearningLowersTheLoss(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	var samples []solver.Sample
	for len(samples) < 40 {
		p, _ := solvertest.Random(dice, 18)
		samples = append(samples, solver.Samples(p, target(dice), 200, func(int64) bool { return true })...)
	}
	m := newModel(dice)
	before := m.loss(samples)
	for range 6 {
		for i := range samples {
			m.learn(&samples[i])
		}
		m.step(firstRate)
	}
	if after := m.loss(samples); !(after < 0.95*before) {
		t.Errorf("the loss went from %.3f to %.3f", before, after)
	}
	if got := len(m.appendWeights(nil)); got != network.FittedRows*network.Hidden {
		t.Errorf("a side's weights take %d bytes", got)
	}
}
