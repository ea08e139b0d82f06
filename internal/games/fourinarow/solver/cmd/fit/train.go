package main

import (
	"log"
	"math"
	"math/rand/v2"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/network"
)

const (
	// A weight of 1 is stored as inputScale in a position's rows and as moveScale in a move's.
	inputScale = 48
	moveScale  = 64
	ceiling    = 127.0 / inputScale // of a hidden unit

	batch     = 512
	firstRate = 0.008 // falls evenly to 0
	decay     = 0.03
	// sharpness is the power of a move's cost by which its share of the choice falls.
	sharpness = 3
	// emphasis is the power of a search's cost by which its sample counts for more.
	emphasis = 0.15
)

// A model is one side's network in floating point, with the state of its
// optimiser, Loshchilov and Hutter's AdamW.
type model struct {
	weight, gradient, mean, square [network.FittedRows]row
	steps                          int
	parts                          [network.Rows][]int
}

func newModel(dice *rand.Rand) *model {
	m := new(model)
	for i := range m.weight {
		for unit := range m.weight[i] {
			m.weight[i][unit] = float32(dice.NormFloat64() * 0.05)
		}
	}
	for i := range m.parts {
		m.parts[i] = network.Parts(i)
	}
	return m
}

// train fits a model to the samples of one side, holding some back to report the loss on.
func train(samples []solver.Sample, epochs int, dice *rand.Rand) *model {
	held, samples := samples[:len(samples)/50], samples[len(samples)/50:]
	m := newModel(dice)
	for epoch := range epochs {
		dice.Shuffle(len(samples), func(i, j int) { samples[i], samples[j] = samples[j], samples[i] })
		for i, s := range samples {
			if dice.IntN(2) == 0 {
				s = s.Mirror()
			}
			m.learn(&s)
			if i%batch == batch-1 {
				done := (float32(epoch) + float32(i)/float32(len(samples))) / float32(epochs)
				m.step(firstRate * (1 - done))
			}
		}
		log.Printf("pass %d of %d: loss %.4f", epoch+1, epochs, m.loss(held))
	}
	return m
}

// A pass is what a model makes of one sample.
type pass struct {
	query  network.Query
	hidden row
	moves  [8]row
	// The share of the choice that the model gives each move, and that it deserves.
	given, due [8]float64
}

func (m *model) forward(p *pass, s *solver.Sample) {
	query, costs := s.Describe()
	p.query = query
	for _, input := range query.Input[:query.Inputs] {
		for _, part := range m.parts[input] {
			p.hidden.add(&m.weight[part], 1)
		}
	}
	p.hidden.clamp(0, ceiling)
	var given, due float64
	for i, move := range query.Move[:query.Moves] {
		for _, feature := range move {
			p.moves[i].add(&m.weight[feature], 1)
		}
		p.given[i] = math.Exp(float64(p.moves[i].dot(&p.hidden)))
		if costs[i] > 0 {
			p.due[i] = math.Pow(float64(costs[i])+1, -sharpness)
		}
		given, due = given+p.given[i], due+p.due[i]
	}
	for i := range query.Moves {
		p.given[i] /= given
		p.due[i] /= due
	}
}

// loss returns the mean cross-entropy of the shares.
func (m *model) loss(samples []solver.Sample) (sum float64) {
	for i := range samples {
		var p pass
		m.forward(&p, &samples[i])
		for move := range p.query.Moves {
			sum -= p.due[move] * math.Log(p.given[move])
		}
	}
	return sum / float64(len(samples))
}

// learn adds the gradient of the loss on s.
func (m *model) learn(s *solver.Sample) {
	var p pass
	m.forward(&p, s)
	var back row
	importance := math.Pow(float64(s.Nodes), emphasis)
	for i, move := range p.query.Move[:p.query.Moves] {
		miss := float32((p.given[i] - p.due[i]) * importance)
		back.add(&p.moves[i], miss)
		for _, feature := range move {
			m.gradient[feature].add(&p.hidden, miss)
		}
	}
	for unit, h := range &p.hidden {
		if h == 0 || h == ceiling {
			back[unit] = 0
		}
	}
	for _, input := range p.query.Input[:p.query.Inputs] {
		for _, part := range m.parts[input] {
			m.gradient[part].add(&back, 1)
		}
	}
}

// step moves the weights against the gradient, within what can be stored.
func (m *model) step(rate float32) {
	m.steps++
	unbias := 1 / (1 - math.Pow(0.99, float64(m.steps)))
	for i := range m.weight {
		for unit, g := range &m.gradient[i] {
			g += 1e-9 // keeps the averages clear of subnormal numbers, which are slow
			mean := 0.9*m.mean[i][unit] + 0.1*g
			square := 0.99*m.square[i][unit] + 0.01*g*g
			spread := float32(math.Sqrt(float64(square)*unbias)) + 0.01
			m.weight[i][unit] -= rate * (mean/spread + decay*m.weight[i][unit])
			m.mean[i][unit], m.square[i][unit] = mean, square
		}
		scale, most := format(i)
		m.weight[i].clamp(-most/scale, most/scale)
		m.gradient[i] = row{}
	}
}

// format returns the stored value of a weight of 1 in a row, and the largest that it may store.
func format(row int) (scale, most float32) {
	if row >= network.FirstMoveRow {
		return moveScale, network.MaxMoveWeight
	}
	return inputScale, 127
}

// appendWeights appends the weights to b, one byte each.
func (m *model) appendWeights(b []byte) []byte {
	for i := range m.weight {
		scale, _ := format(i)
		for _, w := range &m.weight[i] {
			b = append(b, byte(int8(math.Round(float64(w*scale)))))
		}
	}
	return b
}
