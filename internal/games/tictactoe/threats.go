package tictactoe

import (
	"slices"

	"parlor/internal/game/solved"
)

// A prover looks for wins in which every move of the attacker is a threat: to
// complete a line (a four, in Gomoku) or to fork (a three). This is threat-space
// search after Victor Allis, but it tries every defence, so what it finds is
// certain. What it does not find may still be there.
type prover struct {
	*board
	limit  int64 // of the board's nodes
	threes bool
	tried  map[uint64]attempt
}

// An attempt is what came of attacking from a position with so many moves.
type attempt struct {
	moves, cell int
	wins        bool
}

// The most moves of the attacker in a win by fours alone, and by fours and threes.
const longestByFours, longestByThrees = 20, 12

// forcedWin returns the first move of a forced win for the side to move, if it
// finds one within about budget nodes. Otherwise the result is the zero one.
func (b *board) forcedWin(budget int64) (cell int, r solved.Result) {
	r = b.prove(budget, func(p *prover, moves int) bool {
		found := p.attack(moves)
		if found.wins {
			cell = found.cell
		}
		return found.wins
	})
	return cell, r
}

// forcedWinFrom is like forcedWin, with the first move given.
func (b *board) forcedWinFrom(cell int, budget int64) solved.Result {
	return b.prove(budget, func(p *prover, moves int) bool {
		return after(b, cell, func() bool { return p.overwhelmed(moves - 1) })
	})
}

// prove finds the fewest moves within which wins holds. Fours alone are cheap to
// follow however far they go, so they are tried first.
func (b *board) prove(budget int64, wins func(p *prover, moves int) bool) (r solved.Result) {
	start := b.nodes
	deepen := func(threes bool, longest int, budget int64) {
		p := &prover{board: b, limit: start + budget, threes: threes, tried: map[uint64]attempt{}}
		if r.Sign > 0 {
			longest = min(longest, r.Moves()-1)
		}
		for moves := 1; moves <= longest && (moves <= 2 || b.nodes < p.limit); moves++ {
			if wins(p, moves) {
				r = solved.Result{Sign: 1, Plies: 2*moves - 1}
				return
			}
		}
	}
	deepen(false, longestByFours, budget/3)
	deepen(true, longestByThrees, budget)
	return r
}

// attack tries to win within moves for the side to move.
func (p *prover) attack(moves int) attempt {
	if p.open[p.side][1].size > 0 && moves > 0 {
		return attempt{1, p.wins(p.side)[0], true}
	}
	if moves < 2 || (moves > 2 && p.nodes >= p.limit) {
		return attempt{}
	}
	if old, ok := p.tried[p.hash]; ok && (old.wins && old.moves <= moves || !old.wins && old.moves >= moves) {
		return old
	}
	found := attempt{moves: moves}
	for _, cell := range p.threats(moves) {
		if after(p.board, cell, func() bool { return p.overwhelmed(moves - 1) }) {
			found.cell, found.wins = cell, true
			break
		}
	}
	p.tried[p.hash] = found
	return found
}

// threats returns the moves that may start a win within moves, likeliest first.
func (p *prover) threats(moves int) []int {
	if blocks := p.wins(1 - p.side); blocks != nil {
		return blocks[:1]
	}
	if forks := p.forks(p.side); forks != nil || moves == 2 {
		return forks
	}
	// A three leaves two windows that need two marks, so it is in two that need three.
	var weight [maxCells]int
	cells := p.appendGaps(make([]int, 0, 16), p.side, 2)
	for _, cell := range cells {
		weight[cell] = 3
	}
	for w := range p.needing(p.side, 3) {
		for cell := range p.gaps(w) {
			if weight[cell]++; weight[cell] == 2 && p.threes {
				cells = append(cells, cell)
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b int) int { return weight[b] - weight[a] })
	return cells
}

// overwhelmed reports whether the side to move loses within so many more moves
// of the attacker, whatever it plays.
func (p *prover) overwhelmed(moves int) bool {
	attacker := 1 - p.side
	if p.open[attacker][0].size > 0 {
		return true
	}
	if moves < 1 || p.open[p.side][1].size > 0 {
		return false
	}
	replies := p.wins(attacker)
	if len(replies) > 1 {
		return true
	}
	if replies == nil {
		forks := p.forks(attacker)
		if forks == nil || moves < 2 {
			return false
		}
		replies = p.defences(forks)
	}
	for _, cell := range replies {
		if !after(p.board, cell, func() attempt { return p.attack(moves) }).wins {
			return false
		}
	}
	return true
}

// defences returns the only moves that do not lose to one of the other side's
// forks: those that spoil every fork, and then threats of one's own.
func (b *board) defences(forks []int) []int {
	var cells []int
	attacker := 1 - b.side
	for i, fork := range forks {
		// A fork is spoilt on its own cell, or on either of just two that it would threaten.
		spoilers := append(make([]int, 0, 8), fork)
		for _, index := range b.through[fork] {
			if w := &b.windows[index]; w.marks[attacker] == b.line-2 && w.marks[b.side] == 0 {
				for cell := range b.gaps(w) {
					if !slices.Contains(spoilers, cell) {
						spoilers = append(spoilers, cell)
					}
				}
			}
		}
		if len(spoilers) > 3 {
			spoilers = spoilers[:1]
		}
		if i == 0 {
			cells = append(cells, spoilers...)
		}
		cells = slices.DeleteFunc(cells, func(cell int) bool { return !slices.Contains(spoilers, cell) })
	}
	return b.appendGaps(cells, b.side, 2)
}
