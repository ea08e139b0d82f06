package inarow

import (
	_ "embed" // for the weights
	"encoding/binary"
	"sync"
)

// Units is the width of the evaluation's hidden layer.
const Units = 16

// The fixed-point scales of a [Model].
const (
	RowScale    = 256 // a unit's activity of 1
	OutputScale = 256 // an output weight of 1
	ValueScale  = 200 // a value that stands for odds of e to 1
	LogitScale  = 64  // a move that is e times as likely as another
)

// A Row is what one cell's pattern adds to the hidden units: the first half when
// its side is to move, and the second when it is not.
type Row [2 * Units]int16

// Model holds all that is fitted to play: the command in ./fit writes it.
//
// The evaluation is a network with one hidden layer, whose inputs are the numbers
// of cells with each pattern. Unit 0 is linear and the others are rectified.
type Model struct {
	Rows   [Patterns]Row
	Bias   [Units]int16
	Output [Units]int16
	Policy [PolicyWeights]int16
	Tuning Tuning
}

//go:embed weights.bin
var weights []byte

// Fitted returns the built-in model, which must not be changed.
var Fitted = sync.OnceValue(func() *Model {
	m, err := DecodeModel(weights)
	if err != nil {
		panic(err)
	}
	return m
})

// DecodeModel reads a model whose fields were written in order, low byte first.
func DecodeModel(data []byte) (*Model, error) {
	m := new(Model)
	_, err := binary.Decode(data, binary.LittleEndian, m)
	return m, err
}

// mostEstimate bounds every value that is not a win.
const mostEstimate = 3000

// Evaluate estimates the position for the side to move, without search. The sums
// of rows are brought up to date only here, since most positions are never weighed.
func (b *Board) Evaluate() int {
	now := b.now
	if !now.summed {
		i := len(b.frames) - 2
		for !b.frames[i].summed {
			i--
		}
		now.sums, now.summed = b.frames[i].sums, true
		addRows(&now.sums, &b.model.Rows, b.changes[b.frames[i].changes:now.changes])
	}
	m, own, other := b.model, &now.sums[b.side&1], &now.sums[1-b.side&1]
	sum := int(own[0]+other[Units]+m.Bias[0]) * int(m.Output[0])
	for i := 1; i < Units; i++ {
		sum += max(0, int(own[i]+other[Units+i]+m.Bias[i])) * int(m.Output[i])
	}
	return max(-mostEstimate, min(mostEstimate, sum*ValueScale/(RowScale*OutputScale)))
}

// addRowsPlainly moves each side's sum from the rows before the changes to those after.
func addRowsPlainly(sums *[2]Row, rows *[Patterns]Row, changes []change) {
	for _, c := range changes {
		for side := range sums {
			before, after := c.before.pattern(side).number(), pattern(c.after>>(16*side)).number()
			if before == after {
				continue
			}
			sum, out, in := &sums[side], &rows[before], &rows[after]
			for i := range sum {
				sum[i] += in[i] - out[i]
			}
		}
	}
}

// Pattern returns the number of the pattern that a side would make at c.
func (b *Board) Pattern(side int, c Cell) int { return b.prospects[c].pattern(side).number() }
