package solver

import (
	"math/bits"

	"parlor/internal/games/triad/board"
)

// Cards are numbered so that a number fits in four bits: 0 is no card, the
// twelve cards of a deal start where their lanes clear a seat's cells, and 1 is a wall.
const (
	firstCard = 3
	wallCard  = 1
	wallCell  = board.Cells // the place in node.grid that always holds wallCard
	allCells  = 1<<board.Cells - 1
)

// A seat is what one player holds: a bit for each cell that it owns, and the
// lowest bit of the lane of each card in its hand.
type seat uint64

func (s seat) cells() uint { return uint(s & allCells) }
func (s seat) hand() lanes { return lanes(s) &^ allCells }
func (s seat) count() int  { return size(uint(s)) }

// lanes holds four bits for every card at once, most often a set of sides.
type lanes uint64

// ones has the lowest bit of every lane.
const ones = 0x1111111111111111

func lane(card uint, side int) lanes { return 1 << (4 * card & 63) << side }

func (l lanes) of(card uint) uint { return uint(l>>(4*card&63)) & 15 }

// first returns the lowest card whose lane is not empty.
func (l lanes) first() uint { return uint(bits.TrailingZeros64(uint64(l))) >> 2 & 15 }

// cards returns the cards whose lanes are not empty, as a hand.
func (l lanes) cards() lanes {
	l |= l >> 2
	return (l | l>>1) & ones
}

// anyHas reports whether some lane has at least n bits set, for n up to 8.
func (l lanes) anyHas(n int) bool {
	l -= l >> 1 & (5 * ones)
	l = l&(3*ones) + l>>2&(3*ones)
	return (l+lanes(8-n)*ones)&(8*ones) != 0
}

// A node is a position seen from the side to move. It is passed by value and
// stays in registers, so no move is ever undone.
type node struct {
	grid         uint64 // the card on each cell, four bits each
	mine, theirs seat
	kin          uint32 // which tables apply; see deal.kinStep
}

func (n node) at(cell uint) uint { return uint(n.grid>>(4*cell&63)) & 15 }
func (n node) filled() uint      { return (n.mine | n.theirs).cells() }

// A move packs, from the lowest bit: card (4 bits), cell (4), the cells that
// it flips (9) and its priority, so that moves sort as numbers.
type move uint64

const priorityShift = 17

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
		theirs: n.mine ^ seat(flips) ^ 1<<(cell&63) ^ 1<<(4*card&63),
		kin:    n.kin + d.kinStep[card&15],
	}
}

// size returns the number of cells in a set. A table is quicker than
// bits.OnesCount, which on amd64 must first ask whether the instruction exists.
func size(cells uint) int { return int(sizes[cells&allCells]) }

// lowest returns the lowest cell of a set.
func lowest(set uint) uint { return uint(bits.TrailingZeros(set)) & 15 }

// The grid's geometry.
var (
	shifts [16][4]uint8   // by cell and side: where node.grid holds the neighbour
	spread [16][16]uint16 // by cell and set of sides: the set of neighbours
	toward [16][512]uint8 // by cell and set of cells: the sides that face one of them
	sizes  [allCells + 1]uint8
	buried [allCells + 1]uint16 // by set of filled cells: those with no free neighbour
)

func init() {
	for cell := range board.Cells {
		for side := range 4 {
			other := board.Neighbour(cell, side)
			if other == board.Wall {
				shifts[cell][side] = 4 * wallCell
				continue
			}
			shifts[cell][side] = uint8(4 * other)
			for sides := range 16 {
				spread[cell][sides] |= uint16(sides>>side&1) << other
			}
			for filled := range allCells + 1 {
				toward[cell][filled] |= uint8(filled>>other&1) << side
			}
		}
		for filled := range allCells + 1 {
			sizes[filled] += uint8(filled >> cell & 1)
			if toward[cell][allCells&^filled] == 0 {
				buried[filled] |= uint16(filled & (1 << cell))
			}
		}
	}
}
