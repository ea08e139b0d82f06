package solver

import "parlor/internal/games/fourinarow/solver/network"

// A node is a position that the side to move cannot win at once, nor must lose at once.
type node struct {
	Position
	last    Cells // the disc just played, if known
	threats Cells // of the side that played it
	moves   Cells // the safe ones
	hash    hash
}

func newNode(p Position) node {
	return node{Position: p, threats: p.OtherThreats(), moves: p.Safe(), hash: hashOf(p.Key())}
}

// A frame is the scratch space of one depth of a search. Its arrays have room
// for 8 moves, so that a mask does the work of a bounds check.
type frame struct {
	children [8]node
	buckets  [8]*bucket
	ranks    [8]int32
	count    int // of children
}

// A worker is the state of one goroutine's search.
type worker struct {
	table *Table
	team  *team // nil when it works alone
	watch func(p Position, target int, nodes int64)

	nodes   int64
	limit   int64 // the number of nodes at which to ask whether to go on
	stopped bool  // every result since this was set is void

	networks *[2]network.Network
	query    network.Query
	habits   habits
	frames   [area]frame
}

// run searches p as [worker.search] does, alone for at most limit nodes or else in a team.
func (w *worker) run(t *team, p Position, target int, limit int64) (bound int, ok bool) {
	w.team, w.limit, w.stopped = t, w.nodes+limit, false
	root := newNode(p)
	bound = w.search(&root, p.OwnThreats(), p.Discs(), target)
	return bound, !w.stopped
}

// search tests whether n, which holds discs, scores target or more. If so it
// returns a lower bound of the score, and otherwise an upper bound: this is
// negamax with a null window. Own is the threats of the side to move.
func (w *worker) search(n *node, own Cells, discs, target int) int {
	if low := -winScore(discs + 3); low >= target || discs >= area-2 {
		return min(low, 0)
	}
	if high := winScore(discs + 2); high < target {
		return high
	}
	start := w.nodes
	if w.nodes++; w.nodes > w.limit && !w.team.renew(w) {
		w.stopped = true
		return 0
	}
	f := &w.frames[discs]
	if n.moves&(n.moves-1) == 0 {
		// A forced move is not worth an entry in the table.
		w.expand(n, f)
		if bound, ok := f.settle(n, discs, target); ok {
			return bound
		}
		return -w.search(&f.children[0], n.threats&^n.moves, discs+1, 1-target)
	}

	b := w.table.bucket(n.hash)
	known := b.find(n.hash)
	if bound, ok := known.answers(target); ok {
		return bound
	}
	w.expand(n, f)
	if bound, ok := f.settle(n, discs, target); ok {
		return bound
	}
	open, best := f.consult(target)
	if open != 0 {
		if w.watch != nil {
			w.watch(n.Position, target, 0)
		}
		w.rank(n, f, own, discs, target)
		best = max(best, w.tryMoves(n, f, open, discs, target))
	}
	switch {
	case w.stopped:
	case best < target:
		b.store(n.hash, known.low(), best, w.nodes-start)
	default:
		b.store(n.hash, best, known.high(), w.nodes-start)
		if w.watch != nil {
			w.watch(n.Position, target, w.nodes-start)
		}
	}
	return best
}

// expand lists the children of n in f, and starts to fetch their entries, which
// then arrive while settle is at work.
func (w *worker) expand(n *node, f *frame) {
	i := 0
	for rest := n.moves; rest != 0; rest &= rest - 1 {
		child := &f.children[i&7]
		child.last = rest & -rest
		child.Position = n.place(child.last)
		child.hash = hashOf(child.Key())
		f.buckets[i&7] = w.table.bucket(child.hash)
		i++
	}
	f.count = i
	prefetch(&f.buckets)
}

// settle completes the children of n, and returns a bound if they decide the test without search.
func (f *frame) settle(n *node, discs, target int) (bound int, ok bool) {
	children := f.children[:f.count]
	for i := range children {
		child := &children[i]
		child.threats = child.OtherThreats()
		if child.moves = safe(child.Playable(), child.threats); child.moves == 0 {
			return winScore(discs + 2), true
		}
		if score, ok := followUp(child.Position, child.threats, discs+1, target); ok {
			return score, true
		}
	}
	if high := max(winScore(discs+4), 0); high < target {
		return high, true
	}
	if target <= 0 {
		for i := range children {
			child := &children[i]
			if holds(child.Position, child.threats, n.threats&^child.last, discs+1, -target) {
				return target, true
			}
		}
	}
	return 0, false
}

// consult looks up all the children before any is searched. It returns the set
// of those that still need a search, one bit each, and the best bound of the others.
func (f *frame) consult(target int) (open uint, best int) {
	best = -extreme
	for i := range f.count {
		known := f.buckets[i&7].find(f.children[i&7].hash)
		switch {
		case -known.high() >= target:
			return 0, -known.high()
		case -known.low() < target:
			best = max(best, -known.low())
		default:
			open |= 1 << (i & 7)
		}
	}
	return open, best
}

// tryMoves searches the open children of n, highest rank first, until one reaches target.
func (w *worker) tryMoves(n *node, f *frame, open uint, discs, target int) int {
	shared := w.team != nil && discs < w.team.depth
	best := -extreme
	for first := true; open != 0; first = false {
		i := f.highest(open)
		if shared && !first {
			// Another worker may have finished n in the meantime.
			if bound, ok := w.table.bucket(n.hash).find(n.hash).answers(target); ok {
				return bound
			}
			i = w.team.choose(f, open)
		}
		open &^= 1 << i
		child := &f.children[i]
		if shared {
			w.team.enter(child.hash)
		}
		best = max(best, -w.search(child, n.threats&^child.last, discs+1, 1-target))
		if shared {
			w.team.leave(child.hash)
		}
		if w.stopped {
			break
		}
		if best >= target {
			w.habits.reinforce(n, f, i, discs)
			break
		}
	}
	return best
}
