package main

import (
	"math"
	"math/rand/v2"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/solvertest"
)

// budget is the nodes spent on each opening. Many short searches give more varied samples than a few long ones.
const budget = 1 << 14

// draw returns at least count samples from the searches of random openings.
func draw(dice *rand.Rand, count int) (samples []solver.Sample) {
	// Every depth adds about equally to the cost of a search, but deep
	// positions are many and cheap to measure. Choosing by the square root of
	// the cost is a compromise between the two.
	keep := func(nodes int64) bool { return dice.Float64() < 0.02*math.Sqrt(float64(nodes)) }
	for len(samples) < count {
		opening, _ := solvertest.Random(dice, 6+dice.IntN(10))
		samples = append(samples, solver.Samples(opening, target(dice), budget, keep)...)
	}
	return samples
}

// target returns a score to test for: mostly near a draw, where searches are long.
func target(dice *rand.Rand) int {
	distance := int(dice.ExpFloat64() * 2.5)
	if dice.IntN(8) == 0 {
		distance = dice.IntN(14)
	}
	if dice.IntN(2) == 0 {
		return -distance
	}
	return 1 + distance
}
