package inarow

import (
	"math/bits"
	"slices"
)

// has reports whether a side has a cell with one of the threats in fields.
func (b *Board) has(side int, fields tally) bool { return b.now.tallies[side&1]&fields != 0 }

// AppendFours appends the cells where a side would make least or better, which is at least a [Four].
func (b *Board) AppendFours(cells []Cell, side int, least Threat) []Cell {
	for i, word := range &b.now.fours[side&1] {
		for ; word != 0; word &= word - 1 {
			if c := Cell(i*64 + bits.TrailingZeros64(word)); b.Threat(side, c) >= least {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// first returns a cell where a side would make least or better, which is at least a [Four], or NoCell.
func (b *Board) first(side int, least Threat) Cell {
	for i, word := range &b.now.fours[side&1] {
		for ; word != 0; word &= word - 1 {
			if c := Cell(i*64 + bits.TrailingZeros64(word)); b.Threat(side, c) >= least {
				return c
			}
		}
	}
	return NoCell
}

// gapsAround returns the line through c, c's place in it, and a bit at twice the
// place of each other free cell that could share a winning line with c.
func (b *Board) gapsAround(c Cell, direction int) (line uint64, place int, gaps uint64) {
	index, place := lineOf(c, direction)
	line = b.lines[direction][index]
	around := (uint64(1)<<(4*b.Line-2) - 1) << (2 * (place - b.Line + 1))
	return line, place, ^(line | line>>1) & evenBits & around &^ (1 << (2 * place))
}

// blockOf returns where the other side must answer the one four that a side would make at c.
func (b *Board) blockOf(side int, c Cell) Cell {
	for direction, step := range steps {
		if b.prospects[c].shape(side, direction) != four {
			continue
		}
		line, place, gaps := b.gapsAround(c, direction)
		for line |= uint64(side+1) << (2 * place); gaps != 0; gaps &= gaps - 1 {
			if at := bits.TrailingZeros64(gaps) / 2; shape(b.shapes.at(line, at)>>(4*side)&15) == five {
				return Cell(int(c) + (at-place)*step)
			}
		}
	}
	return NoCell
}

// winningFourThree returns a cell where a side would make a four and an open three,
// such that blocking the four makes no four in return, or NoCell.
func (b *Board) winningFourThree(side int) Cell {
	if !b.has(side, fourThrees) {
		return NoCell
	}
	var room [16]Cell
	for _, c := range b.AppendFours(room[:0], side, FourThree) {
		if b.Threat(side, c) == FourThree && (!b.has(1-side, anyFours) || b.Threat(1-side, b.blockOf(side, c)) < Four) {
			return c
		}
	}
	return NoCell
}

// quickWin returns in how many plies the side to move wins by a threat that needs
// no search, or 0. Neither side may have a five to make.
func (b *Board) quickWin() (plies int) {
	switch {
	case !b.has(b.side, forks|fourThrees|doubleThrees):
		return 0
	case b.has(b.side, forks):
		return 3
	case b.has(b.side, doubleThrees) && !b.has(1-b.side, anyFours), b.winningFourThree(b.side) != NoCell:
		return 5
	}
	return 0
}

// appendSpoilers appends the cells where a stone of the side to move would leave
// the other side's shape at c, in one direction, less than least.
func (b *Board) appendSpoilers(cells []Cell, c Cell, direction int, least shape) []Cell {
	line, place, gaps := b.gapsAround(c, direction)
	for ; gaps != 0; gaps &= gaps - 1 {
		bit := bits.TrailingZeros64(gaps)
		if shape(b.shapes.at(line|uint64(b.side+1)<<bit, place)>>(4*(1-b.side))&15) < least {
			cells = append(cells, Cell(int(c)+(bit/2-place)*steps[direction]))
		}
	}
	return cells
}

// appendForkSpoilers appends the cells that stop the other side's fork at c.
func (b *Board) appendForkSpoilers(cells []Cell, c Cell) []Cell {
	var ways [4]int // to win after the fork, by direction: 2 stands for two or more
	total := 0
	for direction := range steps {
		ways[direction] = max(0, int(b.prospects[c].shape(1-b.side, direction))-int(four)+1)
		total += ways[direction]
	}
	for direction, n := range ways {
		if others := total - n; n > 0 && others < 2 {
			cells = b.appendSpoilers(cells, c, direction, openFour-shape(others))
		}
	}
	return append(cells, c)
}

// AppendDefences appends the only moves that do not lose to a fork that the other
// side has ready: those that stop every fork, and the mover's own fours.
func (b *Board) AppendDefences(cells []Cell) []Cell {
	var forkRoom, spoilerRoom [24]Cell
	start := len(cells)
	for i, fork := range b.AppendFours(forkRoom[:0], 1-b.side, Fork) {
		spoilers := b.appendForkSpoilers(spoilerRoom[:0], fork)
		if i == 0 {
			cells = append(cells, spoilers...)
		}
		kept := cells[:start]
		for _, c := range cells[start:] {
			if slices.Contains(spoilers, c) && b.Threat(b.side, c) < Four {
				kept = append(kept, c)
			}
		}
		cells = kept
	}
	return b.AppendFours(cells, b.side, Four)
}

// fourThreeDefences returns a set that holds every move that does not lose to the
// other side's winning four-three at c: a move that spoils its four or its three,
// that lets the block of the four make a four, or that is a four itself.
func (b *Board) fourThreeDefences(c Cell) cellSet {
	var room [80]Cell
	cells, block := append(room[:0], c), b.blockOf(1-b.side, c)
	for direction, step := range steps {
		if s := b.prospects[c].shape(1-b.side, direction); s == four {
			cells = b.appendSpoilers(cells, c, direction, four)
		} else if s >= openThree {
			cells = b.appendSpoilers(cells, c, direction, openThree)
		}
		if b.prospects[block].shape(b.side, direction) < closedThree {
			continue
		}
		_, place, gaps := b.gapsAround(block, direction)
		for ; gaps != 0; gaps &= gaps - 1 {
			cells = append(cells, Cell(int(block)+(bits.TrailingZeros64(gaps)/2-place)*step))
		}
	}
	set := b.now.fours[b.side]
	for _, c := range cells {
		set[c/64] |= 1 << (c % 64)
	}
	return set
}

// winsByFours returns in how many plies the side to move wins by a chain of at
// most so many fours, or 0. It is quick and sound, but misses some: it follows
// only fours that prepare another, each in line with the one before.
func (b *Board) winsByFours(last Cell, most int) (plies int) {
	var room [24]Cell
	side, cells := b.side, room[:0]
	if b.has(1-side, fives) {
		if c := b.first(1-side, Five); b.now.tallies[1-side]&fives == tallyOf[Five] && b.Threat(side, c) >= Four {
			cells, last = append(cells, c), NoCell
		}
	} else if plies = b.quickWin(); plies > 0 {
		return plies
	} else if most > 0 && b.has(side, anyFours) {
		cells = b.AppendFours(cells, side, FourClosedThree)
	}
	for _, c := range cells {
		if b.Threat(side, c) == Fork {
			return 3
		}
		if last != NoCell && bearing(c, last) < firstInLine {
			continue
		}
		b.Play(c)
		b.Play(b.first(side, Five))
		plies = b.winsByFours(c, most-1)
		b.Undo()
		b.Undo()
		if plies > 0 {
			return plies + 2
		}
	}
	return 0
}

// IsQuiet reports whether a search would have to weigh the position: there is no
// five to make or to block, and no win by fours that it sees at a glance.
func (b *Board) IsQuiet() bool {
	return !b.has(Black, fives) && !b.has(White, fives) && b.winsByFours(NoCell, mostLeafFour) == 0
}

// MakesOpenFour reports whether a side would have two ways to win along one line by playing c.
func (b *Board) MakesOpenFour(side int, c Cell) bool {
	return b.patterns.shapes[b.Pattern(side, c)][3] == openFour
}
