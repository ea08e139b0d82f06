package solver

// A worker is the state of one goroutine's search.
type worker struct {
	table   *Table
	nodes   int64
	limit   int64
	stopped bool
}

// search tests whether p, which the side to move cannot win at once, scores
// target or more. If so it returns a lower bound, and otherwise an upper bound.
func (w *worker) search(p Position, threats Cells, discs, target int) int {
	moves := safe(p.Playable(), threats)
	if moves == 0 {
		return -winScore(discs + 1)
	}
	if low := -winScore(discs + 3); low >= target || discs >= area-2 {
		return min(low, 0)
	}
	if high := winScore(discs + 2); high < target {
		return high
	}
	if w.nodes++; w.nodes > w.limit {
		w.stopped = true
		return 0
	}
	key := p.Key()
	if low, high := w.table.load(key); low >= target {
		return low
	} else if high < target {
		return high
	}
	var cells, made [Width]Cells
	n := 0
	for _, column := range [...]int{3, 2, 4, 1, 5, 0, 6} {
		if cell := moves & Column(column); cell != 0 {
			t := (p.own | cell).Threats() &^ p.all
			i := n
			for ; i > 0 && made[i-1].Count() < t.Count(); i-- {
				cells[i], made[i] = cells[i-1], made[i-1]
			}
			cells[i], made[i] = cell, t
			n++
		}
	}
	best := -area
	for i := range n {
		best = max(best, -w.search(p.place(cells[i]), made[i], discs+1, 1-target))
		if w.stopped {
			return 0
		}
		if best >= target {
			w.table.store(key, best, area)
			return best
		}
	}
	w.table.store(key, -area, best)
	return best
}
