package solver

import (
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
)

// A Table remembers bounds on the scores of positions. It is safe for concurrent use.
type Table struct {
	entries []atomic.Uint64
	shift   int
}

var sharedTable = sync.OnceValue(func() *Table {
	if runtime.GOARCH == "wasm" {
		return NewTable(16)
	}
	return NewTable(64)
})

// NewTable returns an empty table of at most the given size, and at least 1 MB.
func NewTable(megabytes int) *Table {
	n := bits.Len(uint(max(megabytes, 1))) + 16
	return &Table{entries: make([]atomic.Uint64, 1<<n), shift: 64 - n}
}

const spread = 0x9e3779b97f4a7c15

func (t *Table) load(key uint64) (low, high int) {
	hash := key * spread
	if e := t.entries[hash>>t.shift].Load(); e != 0 && e>>16 == hash<<16>>16 {
		return int(int8(e >> 8)), int(int8(e))
	}
	return -area, area
}

func (t *Table) store(key uint64, low, high int) {
	hash := key * spread
	t.entries[hash>>t.shift].Store(hash<<16 | uint64(uint8(low))<<8 | uint64(uint8(high)))
}
