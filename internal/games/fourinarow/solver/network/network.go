// Package network evaluates the small neural network that ranks moves for the
// solver. It only ever chooses the order of a search, so no weight can make a
// score wrong.
//
// Every feature of a position or a move is one row of weights. The hidden layer
// is the sum of the position's rows, clamped to [0, 127], and a move's rank is
// the product of that layer with the sum of the move's rows. All arithmetic is
// on integers, so every processor gives the same ranks.
package network

const (
	// Hidden is the number of units in the hidden layer.
	Hidden = 128
	// MoveFeatures is the number of rows that describe a move.
	MoveFeatures = 4
	// MaxMoveWeight bounds the weights of a move's rows, so that their sum fits a byte.
	MaxMoveWeight = 127 / MoveFeatures
	// Rows is the number of rows in a network.
	Rows = 2048
)

// A Network holds one row of weights for each feature.
type Network [Rows][Hidden]int8

// A Query lists the rows that describe a position and its moves. All are below [Rows].
type Query struct {
	Inputs, Moves int // how many of Input and Move are in use; neither is 0
	Input         [64]uint16
	Move          [8][MoveFeatures]uint16
}

// rank is [Network.Rank] in plain Go.
func (n *Network) rank(q *Query, ranks *[8]int32) {
	var sums [Hidden]int16
	for _, row := range q.Input[:q.Inputs] {
		for unit, weight := range &n[row] {
			sums[unit] += int16(weight)
		}
	}
	for i, m := range q.Move[:q.Moves] {
		a, b, c, d := &n[m[0]], &n[m[1]], &n[m[2]], &n[m[3]]
		var rank int32
		for unit, sum := range &sums {
			rank += int32(min(max(sum, 0), 127)) * int32(a[unit]+b[unit]+c[unit]+d[unit])
		}
		ranks[i] = rank
	}
}
