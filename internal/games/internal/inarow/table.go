package inarow

// What an entry's value is known to be.
const (
	atLeast = 1 << iota
	atMost
)

// An entry is what a search found out about one position.
type entry struct {
	check        uint32 // the hash's high half
	move         Cell
	value, depth int16
	bound, age   uint8
}

// A table remembers positions by their hash. Its length is a power of two.
type table []entry

func (t table) slot(hash uint64) *entry { return &t[hash&uint64(len(t)-1)] }

// find returns the entry of a position at some height in the tree, or the zero entry.
func (t table) find(hash uint64, height int) entry {
	e := *t.slot(hash)
	if e.check != uint32(hash>>32) {
		return entry{}
	}
	e.value = int16(sooner(int(e.value), -height))
	return e
}

// keep stores e, unless its slot holds much deeper work from the same search.
func (t table) keep(hash uint64, height int, e entry) {
	old := t.slot(hash)
	e.check, e.value = uint32(hash>>32), int16(sooner(int(e.value), height))
	if old.check == e.check && e.move == NoCell {
		e.move = old.move
	}
	if old.age != e.age || e.depth+3*ply >= old.depth || e.bound == atLeast|atMost {
		*old = e
	}
}

// sooner brings a win or a loss so many plies nearer. The table counts plies from
// the position itself, and the search from its root.
func sooner(value, plies int) int {
	switch {
	case value > Decisive:
		return value + plies
	case value < -Decisive:
		return value - plies
	}
	return value
}
