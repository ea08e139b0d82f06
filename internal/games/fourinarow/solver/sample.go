package solver

import (
	"cmp"
	"slices"

	"parlor/internal/games/fourinarow/solver/network"
)

// A Sample is a position in which some move reaches a target, with what each
// move's search costs. The command in cmd/fit learns the network from samples.
type Sample struct {
	Own, Other Cells
	Target     int32
	Nodes      float32 // that the search took in its own order
	// Cost is the nodes searched for each column: positive if the move reaches
	// the target, negative if it fails, and 0 if it is unsafe or was given up.
	Cost [Width]int32
}

// Samples tests root for target, for at most budget nodes, and measures those
// positions on the way that keep chooses by the cost of their search.
//
// Each move is measured with the table as the search had it at that point, so a
// move that leads into known lines counts as cheap, as it is.
func Samples(root Position, target int, budget int64, keep func(nodes int64) bool) (samples []Sample) {
	if low, high := (&Solver{NoBook: true}).bounds(root); low >= target || high < target {
		return nil
	}
	fresh := func() *worker { return &worker{table: NewTable(8 * int(budget)), networks: network.Fitted()} }

	// A search is repeatable: the first run finds the costs, and the second
	// stops before each chosen position.
	chosen := map[Position]int64{}
	first, second, trial := fresh(), fresh(), fresh()
	first.watch = func(p Position, _ int, nodes int64) {
		if nodes > 1 && keep(nodes) {
			chosen[p] = nodes
		}
	}
	second.watch = func(p Position, target int, nodes int64) {
		if nodes == 0 && chosen[p] > 0 {
			s := Sample{Own: p.own, Other: p.Other(), Target: int32(target), Nodes: float32(chosen[p])}
			if s.measure(second, trial) {
				samples = append(samples, s)
			}
			delete(chosen, p)
		}
	}
	first.run(nil, root, target, budget)
	second.run(nil, root, target, budget)
	return samples
}

// measure has trial search each move in turn from the state of w, giving up on
// those that cost several times the cheapest success. It reports whether there was one.
func (s *Sample) measure(w, trial *worker) (ok bool) {
	p, target := s.position(), int(s.Target)
	n, f := newNode(p), &w.frames[p.Discs()]
	trial.habits = w.habits
	ranked := *f
	trial.rank(&n, &ranked, p.OwnThreats(), p.Discs(), target)
	order := []int{0, 1, 2, 3, 4, 5, 6}[:f.count]
	slices.SortFunc(order, func(i, j int) int { return cmp.Compare(ranked.ranks[j], ranked.ranks[i]) })

	limit := 4*int64(s.Nodes) + 20
	for _, i := range order {
		copy(trial.table.buckets, w.table.buckets)
		child := &f.children[i]
		trial.habits, trial.nodes, trial.limit, trial.stopped = w.habits, 0, limit, false
		bound := -trial.search(child, n.threats&^child.last, p.Discs()+1, 1-target)
		column, _ := child.last.First()
		switch cost := trial.nodes + 1; {
		case trial.stopped:
		case bound >= target:
			s.Cost[column], ok = int32(cost), true
			limit = min(limit, 3*cost+5)
		default:
			s.Cost[column] = -int32(cost)
		}
	}
	return ok
}

func (s *Sample) position() Position { return Position{s.Own, s.Own | s.Other} }

// Mirror returns s with left and right exchanged.
func (s Sample) Mirror() Sample {
	s.Own, s.Other = s.Own.Mirror(), s.Other.Mirror()
	slices.Reverse(s.Cost[:])
	return s
}

// Describe returns the question that a search puts to the network about s, and
// the cost of each move in it.
func (s *Sample) Describe() (q network.Query, costs [8]int32) {
	n := newNode(s.position())
	var f frame
	for rest := n.moves; rest != 0; rest &= rest - 1 {
		child := &f.children[f.count]
		*child = newNode(n.place(rest & -rest))
		child.last = rest & -rest
		costs[f.count] = s.Cost[child.last.index()/across]
		f.count++
	}
	describe(&q, &n, &f, n.OwnThreats(), n.Discs(), int(s.Target))
	return q, costs
}
