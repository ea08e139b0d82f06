package solver

import (
	"slices"

	"parlor/internal/games/triad/board"
)

// An entry packs, from the lowest bit, the fewest and the most cells that the
// mover can be held to (4 bits each) and the whole position. The grid implies
// both hands, so two positions are never confused.
type entry uint64

func (e entry) key() uint64                   { return uint64(e >> 8) }
func (e entry) bounds() (atLeast, atMost int) { return int(e & 15), int(e >> 4 & 15) }
func (e entry) withAtLeast(cells int) entry   { return e&^0x0f | entry(cells) }
func (e entry) withAtMost(cells int) entry    { return e&^0xf0 | entry(cells)<<4 }

// A memo is a transposition table in which the newer entry always wins.
type memo struct {
	entries []entry
	shift   uint
}

// reset empties the memo, and sizes it so that clearing it stays cheap beside
// the search.
func (m *memo) reset(free, held int) {
	size := uint(min(max(free+held-4, 4), 17))
	m.entries, m.shift = slices.Grow(m.entries[:0], 1<<size)[:1<<size], 64-size
	clear(m.entries)
}

func (m *memo) slot(key uint64) *entry {
	const golden = 0x9e3779b97f4a7c15 // Knuth's multiplicative hash
	return &m.entries[key*golden>>(m.shift&63)]
}

// find returns what is known of n, which may be nothing.
func (m *memo) find(n node) entry {
	key := n.grid<<board.Cells | uint64(n.mine.cells())
	if e := *m.slot(key); e.key() == key {
		return e
	}
	return entry(key << 8).withAtMost(board.Cells)
}

func (m *memo) store(e entry) { *m.slot(e.key()) = e }
