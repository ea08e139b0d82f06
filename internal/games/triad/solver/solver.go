// Package solver finds the exact value of Triad positions in which both hands
// are known.
//
// A position fits in three machine words (node.go). Tables made once for each
// deal (tables.go) give a move's captures under every rule as the sum of four
// look-ups (capture.go). The search only ever asks whether the mover can end
// with a given number of cells (search.go, ending.go), trying the likeliest
// moves first (order.go) and remembering what it has proved (memo.go).
package solver

import "parlor/internal/games/triad/board"

// A Solver answers questions about one position at a time, and reuses its
// memory, a few hundred kilobytes, for the next. The zero value is ready to
// load a position. A Solver is not safe for concurrent use.
type Solver struct {
	// Nodes counts the positions searched. It is the measure of work for
	// callers with a budget, and never resets.
	Nodes int

	pos  *board.Position
	root node
	free int // cells at the root
	deal
	memo memo
	ordering
}

// A Value is a move and the final margin that it leads to, for the mover.
type Value struct {
	board.Move
	Score int
}

// Load sets the position to solve, which must not change while it is in use.
func (s *Solver) Load(p *board.Position) {
	s.pos, s.free = p, p.Free()
	s.root = s.load(p)
	s.memo.reset(s.free, len(p.Hands[0])+len(p.Hands[1]))
	s.ordering = ordering{}
	s.findBeaters()
}

// Score returns the final margin for the side to move, under best play.
func (s *Solver) Score() int {
	return s.margin(s.cells(s.root, s.free, board.Cells/2+s.free%2))
}

// Reaches reports whether the side to move ends with at least the given margin
// under best play. It costs less than Score.
func (s *Solver) Reaches(margin int) bool { return s.reaches(s.root, s.free, s.cellsFor(margin)) }

// Values returns the exact value of each of the given legal moves.
func (s *Solver) Values(moves []board.Move) []Value {
	values := make([]Value, len(moves))
	theirs := board.Cells / 2
	for i, m := range moves {
		theirs = s.cells(s.after(m), s.free-1, theirs) // neighbours in the list are worth about the same
		values[i] = Value{m, s.margin(board.Cells - theirs)}
	}
	return values
}

// Secures reports whether a legal move ends with at least the given margin
// against any defence. It costs less than finding the move's value.
func (s *Solver) Secures(m board.Move, margin int) bool {
	return !s.reaches(s.after(m), s.free-1, board.Cells+1-s.cellsFor(margin))
}

// Slips returns how many of the replies to a legal move let the mover end with
// at least the given margin.
func (s *Solver) Slips(m board.Move, margin int) int {
	slips := 0
	var buf moveList
	n := s.after(m)
	for _, reply := range s.ordered(n, &buf) {
		if s.reaches(s.play(n, reply), s.free-2, s.cellsFor(margin)) {
			slips++
		}
	}
	return slips
}

// after returns the node that a move at the root leads to.
func (s *Solver) after(m board.Move) node {
	card, cell := firstCard+uint(m.Card), cellOf(m.Cell) // the mover's hand is numbered first
	return s.place(s.root, card, cell, s.tablesAt(s.root).flips(s.root, card, cell))
}

// margin converts the cells that the root's mover ends with to a margin.
func (s *Solver) margin(cells int) int {
	mine := len(s.pos.Hands[s.pos.Turn]) - (s.free+1)/2
	theirs := len(s.pos.Hands[1-s.pos.Turn]) - s.free/2
	return cells + mine - (board.Cells - cells + theirs)
}

// cellsFor returns the fewest cells that give at least a margin.
func (s *Solver) cellsFor(margin int) int { return (margin - s.margin(0) + 1) >> 1 }
