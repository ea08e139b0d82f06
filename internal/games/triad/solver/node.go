package solver

import (
	"math/bits"

	"parlor/internal/games/triad/board"
)

// The search lays the grid out as four rows of four. The last row and column
// are wall, and the layout wraps round, so every cell finds its neighbours at
// the same distances.
const (
	allCells = 0x0777
	walls    = 0x1111_1000_1000_1000 * wallCard // as node.grid holds them
)

func cellOf(boardCell int) uint { return uint(boardCell + boardCell/3) }
func boardCell(cell uint) int   { return int(cell - cell/4) }

// Cards are numbered so that a number fits in four bits. 0 is no card.
const (
	wallCard  = 1
	firstCard = 2
	allCards  = 1<<(firstCard+2*board.MaxHand) - 1
)

// A seat is what one player holds: a set of cells and, above it, a set of cards.
type seat uint

const handShift = 16

func (s seat) cells() uint { return uint(s & allCells) }
func (s seat) hand() uint  { return uint(s >> handShift) }
func (s seat) count() int  { return size(uint(s)) }

// A node is a position seen from the side to move. It is passed by value and
// stays in registers, so no move is ever undone.
type node struct {
	grid         uint64 // the card on each cell, four bits each
	mine, theirs seat
	kin          uint // which tables apply; see deal.kinStep
}

func (n node) at(cell uint) uint { return uint(n.grid>>(4*cell&63)) & 15 }
func (n node) empty() uint       { return allCells &^ uint(n.mine|n.theirs) }

// A ring is the grid rotated so that one cell comes first.
type ring uint64

func (n node) around(cell uint) ring { return ring(bits.RotateLeft64(n.grid, -4*int(cell))) }

// A move packs, from the lowest bit: card (4 bits), cell (4), the cells that
// it flips (11) and its priority, so that moves sort as numbers.
type move uint64

const priorityShift = 19

func newMove(card, cell, flips uint) move { return move(card | cell<<4 | flips<<8) }

func (m move) card() uint  { return uint(m & 15) }
func (m move) cell() uint  { return uint(m >> 4 & 15) }
func (m move) flips() uint { return uint(m >> 8 & allCells) }

func (d *deal) play(n node, m move) node {
	return d.place(n, m.card(), m.cell(), m.flips())
}

func (d *deal) place(n node, card, cell, flips uint) node {
	return node{
		grid:   n.grid | uint64(card)<<(4*cell&63),
		mine:   n.theirs ^ seat(flips),
		theirs: n.mine ^ seat(flips|1<<(cell&15)|1<<handShift<<(card&15)),
		kin:    n.kin + d.kinStep[card&15],
	}
}

// size returns the number of cells in a set, and lowest the lowest member of a
// set of cells or cards. Tables are quicker than package bits, which on amd64
// may not assume the instructions for either.
func size(cells uint) int  { return int(sizes[cells&allCells]) }
func lowest(set uint) uint { return uint(lowests[set&allCards]) & 15 }

// The grid's geometry.
var (
	spread  [16][16]uint16 // by cell and set of sides: the set of neighbours
	sizes   [allCells + 1]uint8
	buried  [allCells + 1]uint16 // by set of free cells: the others that touch none of them
	lastTwo [allCells + 1]uint8  // by set of two free cells: both, four bits each, the one to try first lowest
	lowests [allCards + 1]uint8
)

// toward returns the sides of a cell that face one of a set of cells.
func toward(cell, cells uint) uint {
	near := uint(bits.RotateLeft16(uint16(cells), -int(cell)))
	return near>>12&1<<board.Top | near>>1&1<<board.Right | near>>4&1<<board.Bottom | near>>15<<board.Left
}

func init() {
	for set := range lowests {
		lowests[set] = uint8(bits.TrailingZeros(uint(set)))
	}
	for set := range uint(allCells + 1) {
		sizes[set] = uint8(bits.OnesCount(set))
		buried[set] = uint16(allCells &^ (set | set<<1 | set>>1 | set<<4 | set>>4))
	}
	for cell := range board.Cells {
		for side := range 4 {
			for sides := range 16 {
				if other := board.Neighbour(cell, side); other != board.Wall {
					spread[cellOf(cell)][sides] |= uint16(sides>>side&1) << cellOf(other)
				}
			}
		}
	}
	for set := range uint(allCells + 1) {
		cell, last := lowest(set), lowest(set&(set-1))
		// Filling the cell that touches more cards leaves the reply less to take.
		if size(uint(spread[cell][15])) < size(uint(spread[last][15])) {
			cell, last = last, cell
		}
		lastTwo[set] = uint8(cell | last<<4)
	}
}
