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
	MoveFeatures = 3
	// MaxMoveWeight bounds the weights of a move's rows, so that their sum fits a byte.
	MaxMoveWeight = 127 / MoveFeatures
	// Rows is the room for rows in a network: a power of two, so that a mask keeps any number within it.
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
		n.add(&sums, int(row))
	}
	// Most units are silent, so list the others first.
	var active [Hidden]uint8
	count := 0
	for unit, sum := range &sums {
		active[count%Hidden] = uint8(unit)
		count += int(uint16(-sum) >> 15)
		sums[unit] = min(sum, 127)
	}
	for i, move := range q.Move[:q.Moves] {
		a, b, c := &n[move[0]], &n[move[1]], &n[move[2]]
		var rank int32
		for _, unit := range active[:count] {
			unit %= Hidden
			rank += int32(sums[unit]) * int32(a[unit]+b[unit]+c[unit])
		}
		ranks[i] = rank
	}
}

func (n *Network) add(sums *[Hidden]int16, row int) {
	for unit, weight := range &n[row] {
		sums[unit] += int16(weight)
	}
}
