package solver

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"parlor/internal/games/triad/board"
)

// A Team is one or more solvers that share out the moves of a position, each
// on its own goroutine. Its answers do not depend on its size.
type Team []Solver

// Best returns the score of p and a move that keeps it, or if all is set every
// such move, by card and then by cell. A full board has no moves.
func (t Team) Best(p *board.Position, all bool) (score int, best []board.Move) {
	const worthSharing = 7 // free cells; with fewer, starting a goroutine takes as long as the search
	if p.Free() < worthSharing {
		t = t[:1]
	}
	for i := range t {
		t[i].Load(p)
	}
	moves := t[0].likeliest()
	if len(moves) == 0 {
		return t[0].Score(), nil
	}
	score = t[0].Lookahead(moves[0], 4-p.Free()%2) // a guess, from a line that ends with the seat that moves last

	// Margins are even, and a move that misses one misses every higher one.
	found := t.securing(moves, score, false)
	if len(found) > 0 {
		for higher := found; len(higher) > 0; score += 2 {
			found, moves = higher, movesFrom(moves, higher[0])
			higher = t.securing(moves, score+2, false)
		}
		score -= 2
	}
	for len(found) == 0 {
		score -= 2
		found = t.securing(moves, score, false)
	}
	if all {
		best = t.securing(movesFrom(moves, found[0]), score, true)
		slices.SortFunc(best, func(a, b board.Move) int { return cmp.Or(a.Card-b.Card, a.Cell-b.Cell) })
		return score, best
	}
	return score, found[:1]
}

func movesFrom(moves []board.Move, first board.Move) []board.Move {
	for moves[0] != first {
		moves = moves[1:]
	}
	return moves
}

// securing returns, in order, moves that secure a margin: all of them, or else
// at least the first.
func (t Team) securing(moves []board.Move, margin int, all bool) []board.Move {
	var next atomic.Int64
	var enough atomic.Bool
	secure := make([]bool, len(moves))
	work := func(s *Solver) {
		for !enough.Load() {
			i := int(next.Add(1)) - 1
			if i >= len(moves) {
				return
			}
			if secure[i] = s.Secures(moves[i], margin); secure[i] && !all {
				enough.Store(true)
			}
		}
	}
	var helpers sync.WaitGroup
	for i := 1; i < len(t); i++ {
		helpers.Go(func() { work(&t[i]) })
	}
	work(&t[0])
	helpers.Wait()

	var found []board.Move
	for i, m := range moves {
		if secure[i] {
			found = append(found, m)
		}
	}
	return found
}
