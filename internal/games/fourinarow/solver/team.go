package solver

import (
	"sync"
	"sync/atomic"
)

// A team is several workers on one test, by Jean-Christophe Weill's ABDADA.
// All start at the root and share results through the table. They try a node's
// first move together, since it often settles the node, and then each takes a
// move that no other is searching.
type team struct {
	depth  int          // nodes with this many discs or more are too small to share out
	budget atomic.Int64 // nodes not yet handed to a worker
	done   atomic.Bool
	busy   [1 << busyBits]atomic.Uint64 // hashes of nodes being searched; a clash only costs time
}

const (
	busyBits = 10
	// ration is the number of nodes that a worker searches between looks at the team.
	ration = 256
	// soloNodes is the size of a search below which starting a team does not pay.
	soloNodes = 2000
	// shareDepth is how many discs beyond the root the workers still avoid each other.
	shareDepth = 14
)

// run returns the result of the first worker to finish, unless the budget runs out.
func (t *team) run(workers []*worker, p Position, target int) (bound int, ok bool) {
	var group sync.WaitGroup
	for _, w := range workers[1:] {
		w.habits = workers[0].habits
	}
	for _, w := range workers {
		group.Go(func() {
			if result, finished := w.run(t, p, target, 0); finished && !t.done.Swap(true) {
				bound, ok = result, true
			}
		})
	}
	group.Wait()
	return bound, ok
}

// renew raises w's limit, and reports whether it should go on. A nil team never does.
func (t *team) renew(w *worker) bool {
	w.limit += ration
	return t != nil && !t.done.Load() && t.budget.Add(-ration) > -ration
}

func (t *team) slot(h hash) *atomic.Uint64 { return &t.busy[h>>(64-busyBits)] }
func (t *team) enter(h hash)               { t.slot(h).Store(uint64(h)) }
func (t *team) leave(h hash)               { t.slot(h).Store(0) }

// choose returns the best open child that nobody is searching, or else the best of all.
func (t *team) choose(f *frame, open uint) uint {
	for idle := open; idle != 0; {
		i := f.highest(idle)
		if h := f.children[i].hash; t.slot(h).Load() != uint64(h) {
			return i
		}
		idle &^= 1 << i
	}
	return f.highest(open)
}
