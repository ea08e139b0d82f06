package network

import (
	_ "embed"
	"sync"
)

// The rows of a network come in blocks. A cell is numbered 8*column + row.
const (
	cells = 56

	// Features of a position.
	ownDisc     = 0                   // by cell; see [Column]
	otherDisc   = ownDisc + cells     // by cell
	OwnThreat   = otherDisc + cells   // by cell
	OtherThreat = OwnThreat + cells   // by cell
	Target      = OtherThreat + cells // 16 scores to test for, around a draw
	Horizon     = Target + 16         // 16 numbers of moves left to win in, and 16 to hold out for

	// Features of a move.
	FirstMoveRow = Horizon + 32
	Cell         = FirstMoveRow // by cell
	NewThreat    = Cell + cells // by the first cell that it makes a lasting threat, or 64
	Shape        = NewThreat + 65

	// FittedRows is the number of rows that are learnt and stored.
	FittedRows = Shape + 48

	// Column is the block for what a column holds: 128 rows for each column,
	// by its discs in binary under a leading 1, with 1 for the side to move.
	// These are sums of the discs' rows, so that a position takes seven
	// additions however many discs it has.
	Column     = FittedRows
	columnRows = 7 * 128
)

// Parts returns the fitted rows that add up to row.
func Parts(row int) (parts []int) {
	if row < Column || row >= Column+columnRows {
		return []int{row}
	}
	cell, discs := (row-Column)/128*8, (row-Column)%128
	for ; discs > 1; cell, discs = cell+1, discs>>1 {
		parts = append(parts, cell+[2]int{otherDisc, ownDisc}[discs&1])
	}
	return parts
}

// weights is the fitted rows for the first player and then for the second. The command in ../cmd/fit writes it.
//
//go:embed weights.bin
var weights string

// Fitted returns the networks for the first and the second player to move.
func Fitted() *[2]Network { return fitted() }

var fitted = sync.OnceValue(func() *[2]Network {
	networks := new([2]Network)
	for side := range networks {
		networks[side].load(weights[side*FittedRows*Hidden:])
	}
	return networks
})

func (n *Network) load(fitted string) {
	for i := range FittedRows * Hidden {
		n[i/Hidden][i%Hidden] = int8(fitted[i])
	}
	for row := Column; row < Column+columnRows; row++ {
		var sums [Hidden]int16
		for _, part := range Parts(row) {
			n.add(&sums, part)
		}
		for unit, sum := range &sums {
			n[row][unit] = int8(max(-128, min(sum, 127)))
		}
	}
}
