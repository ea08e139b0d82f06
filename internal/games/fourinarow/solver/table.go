package solver

import (
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// A Table remembers bounds on the scores of positions. It is safe for
// concurrent use without locks, as each entry is one word that is true by itself.
type Table struct {
	buckets []bucket
	shift   uint // a hash shifted right by this is its bucket's index
}

// A bucket keeps its costliest entry first, and its latest other entry second.
type bucket [2]atomic.Uint64

const (
	bucketBytes = 16
	// minIndexBits makes a bucket's index and an entry's tag hold the whole
	// hash between them, so that no position is ever taken for another.
	minIndexBits = keyBits - (64 - tagShift)
	keyBits      = Width * across
)

var sharedTable = sync.OnceValue(func() *Table {
	if runtime.GOARCH == "wasm" {
		return NewTable(16 << 20)
	}
	return NewTable(64 << 20)
})

// NewTable returns an empty table. Its size in bytes is rounded down to a power
// of two, and is at least 16 KB.
func NewTable(size int) *Table {
	indexBits := max(bits.Len(uint(max(size, 0)/bucketBytes))-1, minIndexBits)
	t := &Table{buckets: make([]bucket, 1<<indexBits), shift: uint(64 - indexBits)}
	useHugePages(t.buckets)
	return t
}

// A hash is a key, scrambled one to one, in the top keyBits of a word.
type hash uint64

func hashOf(key uint64) hash { return hash(key * (0x9e3779b97f4a7c15 << (64 - keyBits) & (1<<64 - 1))) }

func (h hash) tag() entry { return entry(h) >> (64 - keyBits) << tagShift }

// An entry packs, from its lowest bit up: a lower bound, an upper bound, the
// logarithm of the search's cost, and a tag. Bounds are stored as distances
// from the extremes, so the zero entry says nothing.
type entry uint64

const (
	highShift = 6
	costShift = 12
	tagShift  = 18
	extreme   = 31 // beyond every score
)

func (e entry) low() int  { return int(e&63) - extreme }
func (e entry) high() int { return extreme - int(e>>highShift&63) }
func (e entry) cost() int { return int(e >> costShift & 63) }

// answers returns the bound that decides a test for target, if e has one.
func (e entry) answers(target int) (bound int, ok bool) {
	if e.low() >= target {
		return e.low(), true
	}
	return e.high(), e.high() < target
}

func (t *Table) bucket(h hash) *bucket { return &t.buckets[h>>(t.shift&63)] }

// find returns the entry for h, or the zero entry.
func (b *bucket) find(h hash) entry {
	first, second := entry(b[0].Load())^h.tag(), entry(b[1].Load())^h.tag()
	e := min(first, second)
	if e >= 1<<tagShift {
		e = 0
	}
	return e
}

// store records bounds on a score that took the given number of nodes to find.
func (b *bucket) store(h hash, low, high int, nodes int64) {
	cost := bits.Len64(uint64(nodes))
	e := h.tag() | entry(low+extreme) | entry(extreme-high)<<highShift | entry(cost)<<costShift
	switch first := entry(b[0].Load()); {
	case first^e < 1<<tagShift:
		b[0].Store(uint64(e))
	case cost >= first.cost():
		b[1].Store(uint64(first))
		b[0].Store(uint64(e))
	default:
		b[1].Store(uint64(e))
	}
}
