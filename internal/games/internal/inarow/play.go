package inarow

import (
	"math/bits"
	"slices"
)

// mostChanges is how many prospects one move can change: its own, and those within reach on four lines.
const mostChanges = 1 + 8*mostReach

// nearRows are the cells around a stone that are worth trying, as seven rows of
// seven bits: all within two steps, and those three steps along a line.
var nearRows = [7]uint64{0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001}

// Place puts a stone of either side on a free cell, and gives the move to the other.
func (b *Board) Place(side int, c Cell) {
	b.SetSide(side)
	b.Play(c)
}

// SetSide gives the move to a side. It cannot be undone.
func (b *Board) SetSide(side int) {
	if side != b.side {
		b.side, b.now.hash = side, ^b.now.hash
	}
}

// Pass gives the move to the other side, until [Board.Undo].
func (b *Board) Pass() {
	n := len(b.frames)
	b.frames = slices.Grow(b.frames, 1)[:n+1]
	old, now := &b.frames[n-1], &b.frames[n]
	now.carried = old.carried
	now.hash, now.move, now.summed = ^old.hash, NoCell, false
	b.now, b.side = now, 1-b.side
}

// Play puts a stone of the side to move on a free cell. It does not notice a win:
// ask [Board.Threat] first.
func (b *Board) Play(c Cell) {
	side := b.side & 1
	b.Pass()
	now := b.now
	now.move = c
	now.hash ^= stoneKeys[side][c&cellMask]
	for i, row := range nearRows {
		first := (uint(c) + uint(i*stride) - 3*stride - 3) & cellMask
		now.near[first/64] |= row << (first % 64)
	}
	b.free.flip(c)
	b.left--
	b.nodes++

	if len(b.changes) < now.changes+64 {
		b.changes = append(b.changes, make([]change, max(len(b.changes), 16*mostChanges))...)
	}
	log, n := (*[64]change)(b.changes[now.changes:]), 1
	log[0] = change{before: b.prospects[c&cellMask], cell: uint32(c)}
	b.prospects[c&cellMask] = 0

	for direction, step := range steps {
		index, place := lineOf(c, direction)
		line := b.lines[direction][index] | uint64(side+1)<<(uint(2*place)&63)
		b.lines[direction][index] = line
		n += b.reshape((*[16]change)(log[n:]), line, place, int(c)-place*step, direction)
	}
	// A second pass keeps calls out of the first, whose variables then stay in registers.
	for _, c := range log[:n] {
		before, after := c.before, prospect(c.after)<<32
		if (before|after|(before+oneThreat)|(after+oneThreat))&fourBits != 0 {
			b.retally(Cell(c.cell), before, after)
		}
	}
	now.changes += n
}

// reshape updates the free cells around a new stone in one line, whose place 0
// is the cell origin. It logs those that change, and returns how many they are.
func (b *Board) reshape(log *[16]change, line uint64, place, origin, direction int) (n int) {
	table, step := b.shapes, steps[direction&3]
	around := (uint64(1)<<(uint(4*table.reach+2)&63) - 1) << (uint(2*(place-table.reach)) & 63)
	for gaps := ^(line | line>>1) & evenBits & around; gaps != 0; gaps &= gaps - 1 {
		at := bits.TrailingZeros64(gaps) >> 1
		cell := Cell(origin+at*step) & cellMask
		before := b.prospects[cell]
		after := b.patterns.with(before, direction, table.at(line, at))
		b.prospects[cell] = after
		log[n&15] = change{before, uint32(after >> 32), uint32(cell)}
		if before != after {
			n++
		}
	}
	return n
}

// A prospect has one of fourBits if either side would make a four or better.
// With oneThreat added, a double three sets one too.
const (
	oneThreat prospect = 1<<44 | 1<<60
	fourBits           = prospect(Four) * oneThreat
)

// with returns p with another pair of shapes in one direction.
func (t *patternTable) with(p prospect, direction int, pair uint8) prospect {
	shift := 4 * uint(direction&3)
	both := uint32(p)&^(0xf000f<<shift) | (uint32(pair)*0x1001&0xf000f)<<shift
	return prospect(both) | prospect(t.of[uint16(both)])<<32 | prospect(t.of[both>>16])<<48
}

func (b *Board) retally(c Cell, before, after prospect) {
	b.now.tallies[Black] += tallyOf[after>>44&15] - tallyOf[before>>44&15]
	b.now.tallies[White] += tallyOf[after>>60] - tallyOf[before>>60]
	difference := before ^ after
	b.now.fours[Black][c&cellMask/64] ^= uint64(difference>>47&1) << (c % 64)
	b.now.fours[White][c&cellMask/64] ^= uint64(difference>>63) << (c % 64)
}

// write flips a cell's two bits in each line through it.
func (b *Board) write(c Cell, twoBits uint64) {
	for direction := range steps {
		index, place := lineOf(c, direction)
		b.lines[direction][index] ^= twoBits << (uint(2*place) & 63)
	}
}

// Undo takes back the last move or pass.
func (b *Board) Undo() {
	undone := b.now
	b.frames = b.frames[:len(b.frames)-1]
	b.now, b.side = &b.frames[len(b.frames)-1], 1-b.side
	if undone.move == NoCell {
		return
	}
	for _, c := range b.changes[b.now.changes:undone.changes] {
		b.prospects[c.cell&cellMask] = c.before
	}
	b.write(undone.move, uint64(b.side+1))
	b.free.flip(undone.move)
	b.left++
}
