package tictactoe

import "slices"

// won is the value of a win, to which the free cells are added so that sooner is better.
const won = 1_000_000

// worth is the value of an open window by the marks that it needs.
var worth = [maxLine + 2]int{0, 2000, 120, 30, 6, 1, 0}

// appeal returns how much a mark on each cell would add to the mover's windows
// and take from the other side's.
func (b *board) appeal() (appeal [maxCells]int) {
	longest := b.line - 1
	if b.left > b.area()-2 || b.solvable() {
		longest++ // on a large board, empty windows are too many to count once play has a centre
	}
	for need := 1; need <= longest; need++ {
		for side, weight := range [2]int{5, 4} {
			for w := range b.needing(b.side^side, need) {
				for cell := range b.gaps(w) {
					appeal[cell] += weight * worth[need]
				}
			}
		}
	}
	return appeal
}

// promising returns at most n free cells, the most appealing first.
func (b *board) promising(n int) []int {
	appeal := b.appeal()
	cells := make([]int, 0, n+1)
	for cell, token := range b.cells {
		if token != free || (len(cells) == n && appeal[cell] <= appeal[cells[n-1]]) {
			continue
		}
		at := len(cells)
		for at > 0 && appeal[cells[at-1]] < appeal[cell] {
			at--
		}
		cells = slices.Insert(cells, at, cell)
		cells = cells[:min(n, len(cells))]
	}
	return cells
}

// sensible returns the moves worth searching for a side that cannot win at once:
// the answers to a threat if there is one, or else the n most promising.
func (b *board) sensible(n int) []int {
	if blocks := b.wins(1 - b.side); blocks != nil {
		return blocks
	}
	if forks := b.forks(1 - b.side); forks != nil {
		if defences := b.defences(forks); len(defences) > 0 {
			return defences
		}
		return forks
	}
	return b.promising(n)
}

// breadth is how many quiet moves the lookahead tries in each position.
const breadth = 8

// lookahead is an alpha-beta search of the sensible moves.
type lookahead struct {
	*board
	limit int64 // of the board's nodes; past it, values mean nothing
}

// value returns the value of a move for the side that makes it.
func (l lookahead) value(cell, depth, alpha, beta int) int {
	return -after(l.board, cell, func() int { return l.search(depth, -beta, -alpha) })
}

func (l lookahead) search(depth, alpha, beta int) int {
	own, other := &l.open[l.side], &l.open[1-l.side]
	switch {
	case other[0].size > 0:
		return -won - l.left
	case l.left == 0 || l.nodes > l.limit:
		return 0
	case own[1].size > 0:
		return won + l.left - 1
	case other[1].size > 0:
		depth++ // a forced block is no choice
	case l.forks(l.side) != nil:
		return won + l.left - 3
	case depth <= 0:
		return l.feel()
	}
	top := -2 * won
	for _, cell := range l.sensible(breadth) {
		top = max(top, l.value(cell, depth-1, max(alpha, top), beta))
		if top >= beta {
			break
		}
	}
	return top
}

// feel estimates a quiet position. Windows count for more with the move.
func (b *board) feel() (value int) {
	for need := 2; need < b.line; need++ {
		value += worth[need] * (5*b.open[b.side][need].size - 4*b.open[1-b.side][need].size)
	}
	return value
}

// rank sorts cells, best first, by ever deeper lookahead until about budget nodes are spent.
func (b *board) rank(cells []int, budget int64) {
	var values [maxCells]int
	start := b.nodes
	ahead := lookahead{b, start + 2*budget}
	// Each depth costs about three times all before it.
	for depth := 1; depth < min(b.left, 12) && len(cells) > 1 && 3*(b.nodes-start) < budget; depth++ {
		top := -2 * won
		for _, cell := range cells {
			values[cell] = ahead.value(cell, depth, top, 2*won)
			top = max(top, values[cell])
		}
		if b.nodes > ahead.limit {
			return
		}
		slices.SortStableFunc(cells, func(x, y int) int { return values[y] - values[x] })
	}
}
