package pairing

import (
	"iter"
	"math"
	"slices"
)

// considered is how many free neighbours a vertex chooses among.
const considered = 8

// matching pairs the vertices of a graph, which lie in a row. A quick first choice
// pairs nearly all with a neighbour, and augmenting paths then place the rest if
// they can be placed at all (Berge's lemma).
type matching struct {
	allowed func(a, b int) bool
	mate    []int
}

func newMatching(n int, allowed func(a, b int) bool) *matching {
	return &matching{allowed, slices.Repeat([]int{Nobody}, n)}
}

// around yields the other vertices, nearest first.
func (m *matching) around(v int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for d := 1; d <= v || v+d < len(m.mate); d++ {
			if (v+d < len(m.mate) && !yield(v+d)) || (d <= v && !yield(v-d)) {
				return
			}
		}
	}
}

// chooseNearby pairs a free vertex with the free neighbour that costs least.
func (m *matching) chooseNearby(v int, cost func(other int) float64) {
	if m.mate[v] != Nobody {
		return
	}
	best, least, seen := Nobody, math.Inf(1), 0
	for other := range m.around(v) {
		if m.mate[other] != Nobody || !m.allowed(v, other) {
			continue
		}
		if c := cost(other); c < least {
			best, least = other, c
		}
		if seen++; seen == considered || least == 0 {
			break
		}
	}
	if best != Nobody {
		m.mate[v], m.mate[best] = best, v
	}
}

// augment pairs a free vertex if any rearrangement can, and frees no other. It is
// Edmonds' blossom algorithm.
func (m *matching) augment(root int) {
	// A path needs a second free vertex to end at.
	if m.mate[root] != Nobody || slices.Index(m.mate, Nobody) == root && !slices.Contains(m.mate[root+1:], Nobody) {
		return
	}
	n := len(m.mate)
	t := &tree{mate: m.mate, parent: slices.Repeat([]int{Nobody}, n), base: upTo(n), outer: make([]bool, n)}
	t.grow(root)
	for i := 0; i < len(t.queue); i++ { //nolint:intrange // the queue grows meanwhile
		v := t.queue[i]
		for other := range m.around(v) {
			switch {
			case t.base[v] == t.base[other] || m.mate[v] == other || !m.allowed(v, other):
			case t.outer[other]:
				t.shrink(v, other)
			case t.parent[other] != Nobody:
			case m.mate[other] == Nobody:
				t.parent[other] = v
				t.flip(other)
				return
			default:
				t.parent[other] = v
				t.grow(m.mate[other])
			}
		}
	}
}

// tree holds the paths from one free vertex on which unpaired and paired edges alternate.
type tree struct {
	mate, parent []int
	base         []int  // of the odd cycle that a vertex has been shrunk into, or itself
	outer        []bool // reached by a path of even length
	queue        []int
}

func (t *tree) grow(v int) {
	if !t.outer[v] {
		t.outer[v], t.queue = true, append(t.queue, v)
	}
}

// flip swaps paired and unpaired edges along the path from a free vertex to the root.
func (t *tree) flip(v int) {
	for v != Nobody {
		parent := t.parent[v]
		next := t.mate[parent]
		t.mate[v], t.mate[parent] = parent, v
		v = next
	}
}

// shrink treats the odd cycle that an edge closes as one outer vertex.
func (t *tree) shrink(a, b int) {
	top, inCycle := t.commonBase(a, b), make([]bool, len(t.mate))
	for _, side := range [][2]int{{a, b}, {b, a}} {
		for v, from := side[0], side[1]; t.base[v] != top; v = t.parent[from] {
			inCycle[t.base[v]], inCycle[t.base[t.mate[v]]] = true, true
			t.parent[v], from = from, t.mate[v]
		}
	}
	for v, base := range t.base {
		if inCycle[base] {
			t.base[v] = top
			t.grow(v)
		}
	}
}

// commonBase returns where the paths from two outer vertices to the root meet.
func (t *tree) commonBase(a, b int) int {
	onPath := make([]bool, len(t.mate))
	for a = t.base[a]; t.mate[a] != Nobody; a = t.base[t.parent[t.mate[a]]] {
		onPath[a] = true
	}
	onPath[a] = true
	for b = t.base[b]; !onPath[b]; {
		b = t.base[t.parent[t.mate[b]]]
	}
	return b
}
