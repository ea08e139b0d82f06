package inarow

import (
	"math/bits"
	"sync"
)

// A shape is what a stone on a free cell would make along one line. The names
// are those of five in a row. Each is defined by its distance from a winning
// line, so with four in a row to win a "four" is three stones.
type shape uint8

// The shapes, weakest first. An open shape is one move from the next open one,
// and a closed shape from the next closed one. A wide one has more such moves.
const (
	dead shape = iota
	closedOne
	openOne
	wideOne
	closedTwo
	wideClosedTwo
	openTwo
	wideTwo
	widestTwo
	closedThree
	wideClosedThree
	openThree
	wideThree
	four
	openFour
	five
	shapes = int(iota)
)

// How a cell is written in a line of the board, in two bits.
const (
	wall      = 3
	evenBits  = 0x5555555555555555
	mostReach = 5
)

// shapeTable gives the shapes of both sides from the cells on either side of a free one.
type shapeTable struct {
	reach int     // how many cells each way decide a shape
	pairs []uint8 // by the neighbours' bits: Black's shape, and White's four bits higher
}

// at returns the pair of shapes at a free place of a line.
func (t *shapeTable) at(line uint64, place int) uint8 {
	half := uint(2*t.reach) & 63
	window, low := line>>(uint(2*(place-t.reach))&63), uint64(1)<<half-1
	return t.pairs[window&low|window>>2&(low<<half)]
}

// shapeTables builds each table when it is first needed.
var shapeTables = func() map[winning]func() *shapeTable {
	tables := map[winning]func() *shapeTable{}
	for line := MinLine; line <= MaxLine; line++ {
		for _, w := range []winning{{line, false}, {line, true}} {
			tables[w] = sync.OnceValue(w.table)
		}
	}
	return tables
}()

// winning says which lines win.
type winning struct {
	line    int
	exactly bool
}

func (w winning) table() *shapeTable {
	n := namer{winning: w, reach: w.line - 1}
	if w.exactly {
		n.reach++ // a stone just past a line spoils it
	}
	n.known = make([]shape, 1<<(4*n.reach))
	t := &shapeTable{reach: n.reach, pairs: make([]uint8, len(n.known))}
	for key := range t.pairs {
		swapped := key&(evenBits>>32)<<1 | key>>1&(evenBits>>32)
		t.pairs[key] = uint8(n.name(key) | n.name(swapped)<<4)
	}
	return t
}

// A namer works out Black's shapes.
type namer struct {
	winning
	reach int
	known []shape // one more than the shape, by the neighbours' bits
}

// name returns the shape of a black stone among the given neighbours.
func (n *namer) name(key int) shape {
	key |= key >> 1 & (evenBits >> 32) // a white stone is as good as a wall
	if n.known[key] == 0 {
		n.known[key] = 1 + n.derive(key)
	}
	return n.known[key] - 1
}

func (n *namer) derive(key int) shape {
	black := uint32(key &^ (key >> 1) & (evenBits >> 32))
	gaps := ^(black | black<<1)
	run := 1 + bits.TrailingZeros32(gaps>>(2*n.reach))/2 + bits.LeadingZeros32(gaps<<(32-2*n.reach)|1<<(31-2*n.reach))/2
	switch {
	case run > n.line && n.exactly:
		return dead
	case run >= n.line:
		return five
	}
	var next [shapes]int
	for i := range 2 * n.reach {
		if key>>(2*i)&wall == 0 {
			next[n.name(key|1<<(2*i))]++
		}
	}
	// grade picks among count shapes from first on, by how far ways exceeds usual.
	grade := func(first shape, count, ways, usual int) shape {
		return first + shape(min(count-1, max(0, ways-usual)))
	}
	openThrees, closedThrees := next[openThree]+next[wideThree], next[closedThree]+next[wideClosedThree]
	openTwos := next[openTwo] + next[wideTwo] + next[widestTwo]
	switch {
	case next[five] > 0:
		return grade(four, 2, next[five], 1)
	case next[openFour] > 0:
		return grade(openThree, 2, next[openFour], 1)
	case next[four] > 0:
		return grade(closedThree, 2, next[four], 2)
	case openThrees > 0:
		return grade(openTwo, 3, openThrees, 2)
	case closedThrees > 0:
		return grade(closedTwo, 2, closedThrees, 3)
	case openTwos > 0:
		return grade(openOne, 2, openTwos, 4)
	case next[closedTwo]+next[wideClosedTwo] > 0:
		return closedOne
	}
	return dead
}
