package solver

import (
	"slices"

	"parlor/internal/games/triad/board"
)

// An entry is a node's grid, with three things written over its walls: the
// fewest and the most cells that the mover can be held to, and the cells that
// it owns. The grid implies both hands, so two positions are never confused.
type entry uint64

const (
	atLeastShift = 4 * 3
	atMostShift  = 4 * 7
	ownedShift   = 4 * 12
)

func (e entry) key() entry   { return e &^ (15<<atLeastShift | 15<<atMostShift) }
func (e entry) atLeast() int { return int(e >> atLeastShift & 15) }
func (e entry) atMost() int  { return int(e >> atMostShift & 15) }
func (e entry) withAtLeast(cells int) entry {
	return e&^(15<<atLeastShift) | entry(cells)<<atLeastShift
}
func (e entry) withAtMost(cells int) entry { return e&^(15<<atMostShift) | entry(cells)<<atMostShift }

// minRemembered is the fewest free cells at which a look-up costs less than it saves.
const minRemembered = 5

// A memo is a transposition table in which the newer entry always wins.
type memo struct {
	entries []entry
	shift   uint
}

// reset empties the memo, and sizes it so that clearing it stays cheap beside
// the search.
func (m *memo) reset(free, held int) {
	size := uint(min(max(free+held-5, 4), 17))
	m.entries, m.shift = slices.Grow(m.entries[:0], 1<<size)[:1<<size], 64-size
	clear(m.entries)
}

func (m *memo) slot(key entry) *entry {
	const golden = 0x9e3779b97f4a7c15 // Knuth's multiplicative hash
	return &m.entries[key*golden>>(m.shift&63)]
}

// find returns what is known of n, which may be nothing.
func (m *memo) find(n node) entry {
	key := (entry(n.grid) ^ entry(n.mine.cells())<<ownedShift).key()
	if e := *m.slot(key); e.key() == key {
		return e
	}
	return key.withAtMost(board.Cells)
}

func (m *memo) store(e entry) { *m.slot(e.key()) = e }
