package main

import (
	"math"

	"parlor/internal/games/internal/inarow"
)

// adam holds parameters that are fitted by Adam (Diederik Kingma and Jimmy Ba, 2014).
type adam struct{ value, gradient, mean, square []float32 }

func newAdam(n int) adam {
	return adam{make([]float32, n), make([]float32, n), make([]float32, n), make([]float32, n)}
}

// step moves the parameters from low to high against their gradients, after shrinking them by decay.
func (a *adam) step(low, high int, rate, decay float32) {
	for i := low; i < high; i++ {
		g := a.gradient[i]
		a.mean[i] += 0.1 * (g - a.mean[i])
		a.square[i] += 0.01 * (g*g + 1e-12 - a.square[i])
		a.value[i] -= rate * (a.mean[i]/(float32(math.Sqrt(float64(a.square[i])))+0.05) + decay*a.value[i])
		a.gradient[i] = 0
	}
}

// A factored table has rows that are each the sum of some shared factors and one
// of their own, so that a rare pattern borrows from those that are like it.
type factored struct {
	width          int
	factors        [][]int // by row; the row's own comes first, and has its number
	rows, gradient []float32
	touched        []bool // by row, since the last step
	parameters     adam
}

func newFactored(width, shared int, factors [][]int) *factored {
	n := len(factors)
	return &factored{width, factors, make([]float32, n*width), make([]float32, n*width), make([]bool, n), newAdam((n + shared) * width)}
}

// pairs is how many factors appendPairs chooses from.
const pairs = 16 * 16

// appendPairs appends a factor, from first on, for each two of a pattern's four shapes.
func appendPairs(factors []int, first, pattern int) []int {
	shapes, _ := inarow.PatternShapes(pattern)
	for i, low := range shapes {
		for _, high := range shapes[i+1:] {
			factors = append(factors, first+16*low+high)
		}
	}
	return factors
}

// step follows the gradient that has been added to the touched rows.
func (f *factored) step(rate, decay float32) {
	w := f.width
	for row, touched := range f.touched {
		if !touched {
			continue
		}
		gradient := f.gradient[row*w:][:w]
		for _, factor := range f.factors[row] {
			to := f.parameters.gradient[factor*w:][:w]
			for i, g := range gradient {
				to[i] += g
			}
		}
		clear(gradient)
		f.parameters.step(row*w, (row+1)*w, rate, decay)
	}
	f.parameters.step(len(f.rows), len(f.parameters.value), rate/3, 0)
	for row, touched := range f.touched {
		if touched {
			f.sum(row)
		}
	}
	clear(f.touched)
}

func (f *factored) sum(row int) {
	sum := f.rows[row*f.width:][:f.width]
	clear(sum)
	for _, factor := range f.factors[row] {
		for i, v := range f.parameters.value[factor*f.width:][:len(sum)] {
			sum[i] += v
		}
	}
}

func (f *factored) sumAll() {
	for row := range f.factors {
		f.sum(row)
	}
}

// batch is how many samples make one step.
const batch = 1024

// descend learns from all but the last twentieth of count samples, in shuffled
// batches, at a falling rate. It returns the mean loss on the rest.
func descend(count, epochs int, perm func(int) []int, loss func(sample int, learn bool) float64, step func(rate float32)) (heldOut float64) {
	learnt := count - count/20
	for epoch := range epochs {
		for i, sample := range perm(learnt) {
			if loss(sample, true); i%batch == batch-1 {
				step(1.02 - float32(epoch*learnt+i)/float32(epochs*learnt))
			}
		}
	}
	for sample := learnt; sample < count; sample++ {
		heldOut += loss(sample, false)
	}
	return heldOut / float64(count-learnt)
}
