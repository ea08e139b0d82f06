package main

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/book"
)

// A generator fills in a book.
type generator struct {
	table         *solver.Table
	solved, nodes atomic.Int64

	mu     sync.Mutex
	scores []byte
}

func index(p solver.Position) int {
	return book.Index(uint64(p.Own()), uint64(p.Own()|p.Other()))
}

// middleFirst puts the openings that people play most at the front of the work.
var middleFirst = [solver.Width]int{3, 2, 4, 1, 5, 0, 6}

// walk visits each unfinished position of a book once, and
// after all its children. Depth first, one position is much like the next, so
// their searches share much of the table.
func walk(visit func(solver.Position)) {
	seen := make([]bool, book.Size)
	var descend func(solver.Position)
	descend = func(p solver.Position) {
		if p.Lost() || seen[index(p)] {
			return
		}
		seen[index(p)] = true
		for _, column := range middleFirst {
			if p.Discs() < book.Discs && p.CanPlay(column) {
				descend(p.Play(column))
			}
		}
		visit(p)
	}
	descend(solver.Position{})
}

// missing lists the deepest positions that have no score yet.
func (g *generator) missing() (todo []solver.Position) {
	walk(func(p solver.Position) {
		if p.Discs() == book.Discs && g.scores[index(p)] == 0 {
			todo = append(todo, p)
		}
	})
	return todo
}

// solve scores the positions in order, until ctx is cancelled.
func (g *generator) solve(ctx context.Context, todo []solver.Position, threads int) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range threads {
		group.Go(func() {
			s := solver.Solver{Table: g.table, NoBook: true}
			for i := next.Add(1) - 1; i < int64(len(todo)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				before := s.Nodes()
				score, err := s.ScoreNear(todo[i], g.guess(todo[i]))
				if err != nil {
					panic(err) // s has no budget to run out of
				}
				g.mu.Lock()
				g.scores[index(todo[i])] = book.Encode(score)
				g.mu.Unlock()
				g.solved.Add(1)
				g.nodes.Add(s.Nodes() - before)
			}
		})
	}
	group.Wait()
}

// guess returns the median score of the solved positions that differ from p by one moved disc.
func (g *generator) guess(p solver.Position) int {
	g.mu.Lock()
	defer g.mu.Unlock()
	var scores []int
	own, all := p.Own(), p.Own()|p.Other()
	for from := range solver.Width {
		top := all & solver.Column(from) &^ (all >> 1)
		for to := range solver.Width {
			if top == 0 || to == from || !p.CanPlay(to) {
				continue
			}
			moved, nextOwn := top|p.Landing(to), own
			if own&top != 0 {
				nextOwn ^= moved
			}
			// Quick wins are accidents of tactics that say little about a neighbour.
			if score, ok := book.Decode(g.scores[book.Index(uint64(nextOwn), uint64(all^moved))]); ok && score*score < 100 {
				scores = append(scores, score)
			}
		}
	}
	if len(scores) == 0 {
		return 0
	}
	slices.Sort(scores)
	return scores[len(scores)/2]
}

// snapshot returns the book so far, with every shallow position whose children all have scores.
func (g *generator) snapshot() []byte {
	g.mu.Lock()
	scores := slices.Clone(g.scores)
	g.mu.Unlock()
	walk(func(p solver.Position) {
		if p.Discs() < book.Discs {
			scores[index(p)] = backUp(scores, p)
		}
	})
	return scores
}

// backUp returns the entry for p that follows from those of its children, or 0 if one is missing.
func backUp(scores []byte, p solver.Position) byte {
	best := solver.NoMove
	for column := range solver.Width {
		if !p.CanPlay(column) {
			continue
		}
		if p.Wins(column) {
			return book.Encode(21 - p.Discs()/2)
		}
		score, ok := book.Decode(scores[index(p.Play(column))])
		if !ok {
			return 0
		}
		best = max(best, -score)
	}
	return book.Encode(best)
}
