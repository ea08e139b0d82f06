package solver

import "math/bits"

// The size of the board. Columns count from 0 at the left, rows from 0 at the bottom.
const (
	Width  = 7
	Height = 6
	area   = Width * Height
)

// Cells is a set of cells. Each column takes one byte, lowest row first. The
// two spare bits of each byte keep shifted lines from running into the next
// column, and reversing the bytes mirrors the board.
type Cells uint64

// Fixed parts of the board. Rows are odd or even as players count them, from 1.
const (
	bottom   Cells = 0x01010101010101
	Board          = bottom * 0b111111
	OddRows        = bottom * 0b010101
	EvenRows       = bottom * 0b101010
)

// The distance in bits between neighbours on a line.
const (
	up      = 1
	falling = 7
	across  = 8
	rising  = 9
)

// Cell returns the set of one cell.
func Cell(column, row int) Cells { return 1 << (column*across + row) }

// Column returns the cells of one column.
func Column(column int) Cells { return 0b111111 << (uint(column) * across & 63) }

// Count returns the number of cells in c.
func (c Cells) Count() int { return bits.OnesCount64(uint64(c)) }

// First returns the lowest cell in the leftmost column of c, which must not be empty.
func (c Cells) First() (column, row int) {
	i := c.index()
	return i / across, i % across
}

// index returns the number of c's lowest bit.
func (c Cells) index() int { return bits.TrailingZeros64(uint64(c)) }

// Mirror returns c with left and right exchanged.
func (c Cells) Mirror() Cells { return Cells(bits.ReverseBytes64(uint64(c)) >> across) }

// HasFour reports whether c holds four in a line.
func (c Cells) HasFour() bool {
	return c.fours(up)|c.fours(falling)|c.fours(across)|c.fours(rising) != 0
}

// fours returns the first cell of each four that c holds in one direction.
func (c Cells) fours(step uint) Cells {
	c &= c >> step
	return c & (c >> (2 * step))
}

// Threats returns the cells, empty or not, where one more disc would give four
// in a line to the owner of the discs c. As discs fall, a vertical line is
// only ever completed from above.
func (c Cells) Threats() Cells {
	return Board & ((c<<1)&(c<<2)&(c<<3) | c.gaps(falling) | c.gaps(across) | c.gaps(rising))
}

// gaps returns the cells that would complete a four of c in one direction.
func (c Cells) gaps(step uint) Cells {
	before, after := c<<step, c>>step
	return before&(c<<(2*step))&(c<<(3*step)|after) | after&(c>>(2*step))&(c>>(3*step)|before)
}

// starts returns the first cells of the fours in one direction that would pass through c.
func (c Cells) starts(step uint) Cells {
	c |= c >> step
	return c | c>>(2*step)
}

// upward returns c and every cell above one of c.
func (c Cells) upward() Cells { return (c | (bottom<<7 - c)) & Board }

// downward returns c and every cell below one of c.
func (c Cells) downward() Cells {
	c |= c >> 1 & Board
	c |= c >> 2 & Board
	return c | c>>4&(bottom*0b11)
}
