// Package inarow plays games in which two sides place stones anywhere on a board,
// and a line of them wins.
//
// A [Board] keeps, for every free cell and both sides, the pattern that a stone
// there would make. Threats, the order of moves and the evaluation are all read
// from those patterns. A [Searcher] estimates the best move by a selective
// alpha-beta search; a [Prover] finds wins that are certain. Both count nodes,
// use integers alone, and give the same answer on every machine.
package inarow

import (
	"math/bits"
	"math/rand/v2"
)

// The bounds of [Rules].
const (
	MinLine = 3
	MaxLine = 5
	MaxSide = 22
)

// Rules are the size of a board and the lines that win on it.
type Rules struct {
	Width, Height int
	Line          int  // how many in a row win
	Exactly       bool // a longer line wins for nobody
}

// The sides. They differ in nothing but name: either may move first.
const (
	Black = iota
	White
)

// A Cell is a place on a grid that has room for walls around the largest board.
type Cell uint16

// NoCell is no place on the board.
const NoCell Cell = 0

const (
	stride    = 32
	gridCells = stride * stride
	cellMask  = gridCells - 1 // spares a bounds check
)

// At returns the cell in a column and a row, both counted from 0.
func At(x, y int) Cell { return Cell((y+mostReach)*stride + x + mostReach) }

// XY returns the column and the row of a cell.
func (c Cell) XY() (x, y int) { return int(c%stride) - mostReach, int(c/stride) - mostReach }

// steps lead along a row, a column and the two diagonals.
var steps = [4]int{1, stride, stride + 1, 1 - stride}

// lineOf returns which line of a direction passes through c, and c's place in it.
func lineOf(c Cell, direction int) (index, place int) {
	x, y := int(c%stride), int(c/stride)
	return [4]int{y, x, x - y + stride, x + y}[direction&3] & 63, [4]int{x, y, x, x}[direction&3]
}

type cellSet [gridCells / 64]uint64

func (s *cellSet) flip(c Cell)     { s[c&cellMask/64] ^= 1 << (c % 64) }
func (s *cellSet) has(c Cell) bool { return s[c&cellMask/64]>>(c%64)&1 != 0 }

// A prospect holds, in 16 bits each, Black's four shapes at a cell, White's,
// Black's pattern and White's.
type prospect uint64

func (p prospect) pattern(side int) pattern { return pattern(p >> (32 + 16*uint(side&1))) }

func (p prospect) shape(side, direction int) shape {
	return shape(p >> (16*uint(side&1) + 4*uint(direction&3)) & 15)
}

// A change is one cell's prospect before a move, and its patterns after.
type change struct {
	before prospect
	after  uint32
	cell   uint32
}

// A frame is the part of a position that is cheaper to copy than to undo.
type frame struct {
	carried
	hash   uint64 // of stones and side (Albert Zobrist, 1970)
	move   Cell   // that led here; NoCell for a pass
	summed bool   // whether sums is up to date
	sums   [2]Row // of the rows of each side's patterns
}

// carried is what a frame starts with from the one before.
type carried struct {
	near    cellSet    // within reach of a stone
	fours   [2]cellSet // where each side would make a four or better
	tallies [2]tally
	changes int // how many lead here
}

// Board is a position on which moves can be made and taken back.
type Board struct {
	Rules
	side, left int
	nodes      int64
	free       cellSet
	lines      [4][64]uint64
	prospects  [gridCells]prospect

	frames  []frame
	now     *frame // the last of frames
	changes []change

	shapes   *shapeTable
	patterns *patternTable
	model    *Model
}

var stoneKeys = func() (keys [2][gridCells]uint64) {
	dice := rand.NewPCG(1, 2)
	for i := range 2 * gridCells {
		keys[i%2][i/2] = dice.Uint64()
	}
	return keys
}()

// NewBoard returns an empty board with Black to move, weighed by the built-in model.
func NewBoard(r Rules) *Board { return Fitted().NewBoard(r) }

// NewBoard returns an empty board with Black to move, weighed by m.
func (m *Model) NewBoard(r Rules) *Board {
	b := &Board{Rules: r, left: r.Width * r.Height, shapes: shapeTables[winning{r.Line, r.Exactly}](), patterns: patterns(), model: m}
	b.frames = make([]frame, 1, 64)
	b.now = &b.frames[0]
	for direction := range b.lines {
		for i := range b.lines[direction] {
			b.lines[direction][i] = ^uint64(0)
		}
	}
	for i := range b.left {
		c := At(i%r.Width, i/r.Width)
		b.free.flip(c)
		b.write(c, wall)
	}
	for _, c := range b.Free() {
		var p prospect
		for direction := range steps {
			index, place := lineOf(c, direction)
			p = b.patterns.with(p, direction, b.shapes.at(b.lines[direction][index], place))
		}
		b.prospects[c] = p
		b.retally(c, 0, p)
	}
	b.now.summed = true
	return b
}

// Side returns the side to move.
func (b *Board) Side() int { return b.side }

// Left returns how many cells are free.
func (b *Board) Left() int { return b.left }

// Nodes returns how many moves have been made on the board, by searches too.
func (b *Board) Nodes() int64 { return b.nodes }

// IsFree reports whether c is on the board and holds no stone.
func (b *Board) IsFree(c Cell) bool { return b.free.has(c) }

// Free returns the free cells, row by row.
func (b *Board) Free() []Cell {
	cells := make([]Cell, 0, b.left)
	for i, word := range b.free {
		for ; word != 0; word &= word - 1 {
			cells = append(cells, Cell(i*64+bits.TrailingZeros64(word)))
		}
	}
	return cells
}

// Threat returns what a side would make by playing c.
func (b *Board) Threat(side int, c Cell) Threat {
	return b.prospects[c&cellMask].pattern(side).threat()
}

// recent returns the move made so many plies ago, from 1, or NoCell.
func (b *Board) recent(plies int) Cell { return b.frames[max(0, len(b.frames)-plies)].move }
