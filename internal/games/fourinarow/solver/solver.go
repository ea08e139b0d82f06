// Package solver finds the exact result of any position of Four in a Row.
//
// Scores follow Pascal Pons: 0 is a draw, and a win is worth 22 minus the
// number of discs that the winner has played when the game ends. A score is
// positive when the side to move wins, so a higher one is a quicker win or a
// longer defence.
//
// A score comes from the opening book, or else from a few tests of whether it
// reaches a target. Each idea that makes a test fast has its own file:
//
//	search.go    negamax over the moves that do not lose at once
//	followup.go  wins and draws by zugzwang, proved without search
//	defence.go   how long the loser can hold out, likewise
//	table.go     bounds that are already known
//	order.go     which move to try first
//	team.go      several threads on one test
package solver

import (
	"errors"

	"parlor/internal/games/fourinarow/solver/book"
	"parlor/internal/games/fourinarow/solver/network"
)

// NoMove stands for the score of a move that cannot be played. It is below every real score.
const NoMove = -100

// ErrBudget is the error of a [Solver] that has used up its budget.
var ErrBudget = errors.New("the search ran out of nodes")

// A Solver answers questions about positions. Its zero value is ready to use
// and costs nothing to make. One Solver serves one goroutine; any number of
// them may share a [Table].
type Solver struct {
	// Table remembers results between questions. Nil means the one table
	// that the process shares, which is allocated by the first search.
	Table *Table
	// Budget is about the most nodes to search over all calls; 0 is no limit.
	// Work done before it runs out stays in the table.
	Budget int64
	// Threads is the number of goroutines that search each position; 0 means 1.
	Threads int
	// NoBook makes the solver search even positions that the opening book holds.
	NoBook bool

	workers []*worker
}

// Nodes returns the number of positions searched so far.
func (s *Solver) Nodes() (nodes int64) {
	for _, w := range s.workers {
		nodes += w.nodes
	}
	return nodes
}

// Score returns the exact score of p, which may be a finished game.
func (s *Solver) Score(p Position) (int, error) { return s.ScoreNear(p, 0) }

// ScoreNear is [Solver.Score] for a caller who expects about guess. A right
// guess saves searches, and a wrong one does no harm to the result.
func (s *Solver) ScoreNear(p Position, guess int) (int, error) {
	low, high := s.bounds(p)
	for low < high {
		target := nextTarget(p.Discs(), low, high, guess)
		bound, err := s.test(p, target)
		if err != nil {
			return 0, err
		}
		if bound >= target {
			low = bound
		} else {
			high = bound
		}
	}
	return low, nil
}

// nextTarget picks the score to test next, in (low, high]. Looking a few moves
// ahead costs next to nothing, so it first tests for ever slower wins of either
// side. Most other positions are close, and for those it steps away from the guess.
func nextTarget(discs, low, high, guess int) int {
	const quick = 6 // moves of the winner after its next one
	for moves := 2; moves <= quick; moves += 2 {
		if win := winScore(discs) - moves; win > 1 && low < win && win <= high {
			return win
		}
		if escape := 1 - winScore(discs+1) + moves; escape < 0 && low < escape && escape <= high {
			return escape
		}
	}
	return max(low+1, min(guess, high))
}

// AtLeast reports whether p scores target or more. It takes one search, where [Solver.Score] takes several.
func (s *Solver) AtLeast(p Position, target int) (bool, error) {
	if low, high := s.bounds(p); low >= target || high < target {
		return low >= target, nil
	}
	bound, err := s.test(p, target)
	return err == nil && bound >= target, err
}

// Outcome returns 1 if the side to move wins p, 0 if it draws and -1 if it loses.
func (s *Solver) Outcome(p Position) (int, error) {
	for outcome := 1; outcome >= 0; outcome-- {
		if reached, err := s.AtLeast(p, outcome); reached || err != nil {
			return outcome, err
		}
	}
	return -1, nil
}

// Scores returns the score of each move for the side that makes it, or [NoMove].
func (s *Solver) Scores(p Position) ([Width]int, error) { return eachMove(p, s.Score) }

// Outcomes is like [Solver.Scores], but gives only 1, 0 or -1 for each move.
func (s *Solver) Outcomes(p Position) ([Width]int, error) { return eachMove(p, s.Outcome) }

func eachMove(p Position, judge func(Position) (int, error)) (scores [Width]int, err error) {
	for column := range scores {
		scores[column] = NoMove
		if !p.CanPlay(column) || p.Lost() {
			continue
		}
		score, err := judge(p.Play(column))
		if err != nil {
			return scores, err
		}
		scores[column] = -score
	}
	return scores, nil
}

// Achieves reports whether column can be played in p and scores target or more.
// Asking it of shuffled columns, with p's score as the target, is the cheapest
// way to one best move at random.
func (s *Solver) Achieves(p Position, column, target int) (bool, error) {
	if !p.CanPlay(column) || p.Lost() {
		return false, nil
	}
	refuted, err := s.AtLeast(p.Play(column), 1-target)
	return err == nil && !refuted, err
}

// bounds returns the range of p's score that is known without a search.
func (s *Solver) bounds(p Position) (low, high int) {
	discs := p.Discs()
	switch {
	case p.Lost():
		return -winScore(discs - 1), -winScore(discs - 1)
	case discs == area:
		return 0, 0
	case p.OwnThreats()&p.Playable() != 0:
		return winScore(discs), winScore(discs)
	case p.Safe() == 0:
		return -winScore(discs + 1), -winScore(discs + 1)
	}
	if !s.NoBook {
		if score, ok := book.Embedded.Score(uint64(p.own), uint64(p.all)); ok {
			return score, score
		}
	}
	return min(-winScore(discs+3), 0), winScore(discs + 2)
}

// test searches p, which nobody wins at once. A result of target or more is a
// lower bound of the score, and any other an upper bound.
func (s *Solver) test(p Position, target int) (int, error) {
	workers := s.hire()
	solo := s.left()
	if len(workers) > 1 {
		solo = min(solo, soloNodes)
	}
	bound, ok := workers[0].run(nil, p, target, solo)
	if !ok && len(workers) > 1 {
		t := &team{depth: p.Discs() + shareDepth}
		t.budget.Store(s.left())
		bound, ok = t.run(workers, p, target)
	}
	if !ok {
		return 0, ErrBudget
	}
	return bound, nil
}

// hire returns one worker for each thread, ready to search.
func (s *Solver) hire() []*worker {
	if s.Table == nil {
		s.Table = sharedTable()
	}
	threads := max(s.Threads, 1)
	for len(s.workers) < threads {
		s.workers = append(s.workers, &worker{networks: network.Fitted()})
	}
	for _, w := range s.workers {
		w.table = s.Table
	}
	return s.workers[:threads]
}

// left returns the nodes that the budget still allows.
func (s *Solver) left() int64 {
	if s.Budget <= 0 {
		return 1 << 62
	}
	return s.Budget - s.Nodes()
}
