// Package book holds the exact score of every position of Four in a Row with
// up to eight discs. The command in ../cmd/book computes it.
//
// A book stores no keys. Positions are numbered, and each has one byte: 0 if
// its score is missing, and otherwise the score plus 32. Of a position and its
// mirror image only one is filled in.
package book

import (
	_ "embed"
	"math/bits"
)

// Discs is the most discs that a position in a book has.
const Discs = 8

const (
	columns = 7
	offset  = 32
)

// A Book is the contents of a book's file, [Size] bytes long.
type Book string

// Embedded is the book that the program carries.
//
//go:embed book.bin
var Embedded Book

// Size is the length of a book in bytes.
var Size = first(Discs + 1)

// Score returns the score of a position, if b has it. Own is the discs of the
// side to move and all those of both sides, with one byte for each column and
// the lowest row in its lowest bit.
func (b Book) Score(own, all uint64) (score int, ok bool) {
	if bits.OnesCount64(all) > Discs {
		return 0, false
	}
	return Decode(b[Index(own, all)])
}

// Encode returns the byte that stands for score.
func Encode(score int) byte { return byte(score + offset) }

// Decode returns the score that a byte of a book stands for, if any.
func Decode(b byte) (score int, ok bool) { return int(b) - offset, b != 0 }

// Index returns where a book keeps a position of up to [Discs] discs, and its mirror image.
func Index(own, all uint64) int {
	return min(number(own, all), number(bits.ReverseBytes64(own)>>8, bits.ReverseBytes64(all)>>8))
}

// number counts the positions that come before this one: those with fewer
// discs, then by the heights of the columns, and then by the colours. Reading
// the discs column by column, the heights are a choice of places for the
// boundaries between columns and the colours a choice of places for own discs.
// Each choice is ranked in the combinatorial number system.
func number(own, all uint64) int {
	var discs, owned, heights, colours int
	for column := range columns {
		for cell := uint64(1) << (8 * column); all&cell != 0; cell <<= 1 {
			if own&cell != 0 {
				owned++
				colours += choose(discs, owned)
			}
			discs++
		}
		if column < columns-1 {
			heights += choose(discs+column, column+1)
		}
	}
	return first(discs) + heights*choose(discs, discs/2) + colours
}

// first returns the number of the first position with that many discs.
func first(discs int) (n int) {
	for fewer := range discs {
		n += choose(fewer+columns-1, columns-1) * choose(fewer, fewer/2)
	}
	return n
}

// choose returns the number of ways to pick k things of n.
func choose(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}
