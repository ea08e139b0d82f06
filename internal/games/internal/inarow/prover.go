package inarow

import (
	"math/bits"
	"slices"
)

// A Prover looks for wins in which every move of the attacker is a threat: of a
// five, or of a fork. This is threat-space search after Victor Allis (1994), but
// it tries every defence, so what it finds is certain. It finds every win in up
// to three moves; a longer one that it does not find may still be there.
type Prover struct {
	board  *Board
	limit  int64 // of the board's nodes
	threes bool  // whether the attacker may use other threats than fours
	known  [2]map[uint64]attack
}

// An attack is what is known of attacking from a position.
type attack struct {
	winsIn, failsIn int // moves of the attacker; winsIn is 0 if no win is known
	move            Cell
}

// A Proof is a certain win. The zero Proof is none.
type Proof struct {
	Moves   int  // the most that the winner needs, whatever the other side does
	First   Cell // the winner's first move
	ByFours bool // whether every move before the last makes a four
}

const (
	longestByFours  = 20
	longestByThrees = 12

	// Within this many moves of the end a search ignores its limit and tries every threat.
	shortWin = 3

	// likelyThreats is how many threats are tried further than one move before that.
	likelyThreats = 7
)

// NewProver returns a prover of whatever position b is in when it is asked.
func NewProver(b *Board) *Prover { return &Prover{board: b, known: [2]map[uint64]attack{{}, {}}} }

// Win returns the shortest win for the side to move that it finds within about so many nodes.
func (p *Prover) Win(nodes int64) Proof {
	proof := p.shortest(nodes, longestByFours, p.attack)
	if proof.Moves > 0 {
		p.threes = !proof.ByFours
		proof.First = p.winningMove()
	}
	return proof
}

// WinWith is like Win, but the first move is c, which need not be a threat, and
// the win takes at most so many moves. Given the nodes, it finds every such win in up to four.
func (p *Prover) WinWith(c Cell, nodes int64, most int) Proof {
	b := p.board
	if b.Threat(b.side, c) == Five {
		return Proof{1, c, true}
	}
	b.Play(c)
	defer b.Undo()
	proof := p.shortest(nodes, most, func(moves int) bool { return p.escape(moves-1, p.threes) == lostAnyway })
	if proof.Moves > 0 {
		proof.First = c
	}
	return proof
}

// Escape returns the likeliest answer to c after which no win within so many
// moves, c included, is found. It returns NoCell if there is no such answer.
func (p *Prover) Escape(c Cell, nodes int64, most int) Cell {
	b := p.board
	b.Play(c)
	defer b.Undo()
	p.threes, p.limit = true, b.nodes+nodes
	switch answer := p.escape(most-1, true); {
	case answer == lostAnyway || b.left == 0:
		return NoCell
	case answer == anyAnswer:
		return b.Candidates()[0].Cell
	default:
		return answer
	}
}

// shortest finds the fewest moves within which wins holds. Fours alone are cheap
// to follow however far they go, so they are tried first.
func (p *Prover) shortest(nodes int64, most int, wins func(moves int) bool) (proof Proof) {
	start := p.board.nodes
	p.threes, p.limit = false, start+nodes/3
	if most = min(most, longestByFours); wins(most) {
		p.limit = p.board.nodes + nodes/3
		proof = Proof{Moves: 1, ByFours: true}
		for !wins(proof.Moves) && proof.Moves < most {
			proof.Moves++
		}
		most = proof.Moves - 1
	}
	p.threes, p.limit = true, start+nodes
	for moves := 2; moves <= min(most, longestByThrees) && (moves <= shortWin || p.board.nodes < p.limit); moves++ {
		if wins(moves) {
			return Proof{Moves: moves}
		}
	}
	return proof
}

func (p *Prover) memory() map[uint64]attack {
	if p.threes {
		return p.known[1]
	}
	return p.known[0]
}

// winningMove returns the move of an attack that has succeeded.
func (p *Prover) winningMove() Cell {
	b := p.board
	switch {
	case b.has(b.side, fives):
		return b.first(b.side, Five)
	case b.has(b.side, forks) && !b.has(1-b.side, fives):
		return b.first(b.side, Fork)
	}
	return p.memory()[b.now.hash].move
}

// attack reports whether the side to move wins within so many moves.
func (p *Prover) attack(moves int) bool {
	b := p.board
	if b.has(b.side, fives) || moves < 2 {
		return b.has(b.side, fives) && moves > 0
	}
	if b.has(b.side, forks) && !b.has(1-b.side, fives) {
		return true
	}
	known := p.memory()[b.now.hash]
	if known.winsIn > 0 && known.winsIn <= moves {
		return true
	}
	if known.failsIn >= moves || moves > shortWin && b.nodes >= p.limit {
		return false
	}
	var room [48]Cell
	threats := p.appendThreats(room[:0], moves)
	for _, c := range threats {
		b.Play(c)
		wins := p.escape(moves-1, false) == lostAnyway
		b.Undo()
		if wins {
			p.memory()[b.now.hash] = attack{moves, known.failsIn, c}
			return true
		}
	}
	if known.failsIn = moves; len(threats) > 0 && (moves <= shortWin || b.nodes < p.limit) {
		p.memory()[b.now.hash] = known
	}
	return false
}

// appendThreats appends the moves that may start a win within so many moves, the likeliest first.
func (p *Prover) appendThreats(cells []Cell, moves int) []Cell {
	b := p.board
	switch {
	case b.has(1-b.side, fives):
		return append(cells, b.first(1-b.side, Five))
	case moves == 2:
		return cells
	}
	cells = b.AppendFours(cells, b.side, Four)
	if fours := len(cells); p.threes {
		// A closed three threatens a fork only where its line crosses a four.
		crosses := func(c Cell) bool {
			return slices.ContainsFunc(cells[:fours], func(f Cell) bool { return bearing(c, f) >= firstInLine })
		}
		for i, word := range &b.free {
			for ; word != 0; word &= word - 1 {
				c := Cell(i*64 + bits.TrailingZeros64(word))
				if t := b.Threat(b.side, c); t >= ClosedThree && t < Four && (t >= Three || moves == shortWin && crosses(c)) {
					cells = append(cells, c)
				}
			}
		}
	}
	policy := &b.model.Policy
	slices.SortStableFunc(cells, func(x, y Cell) int {
		return int(policy[OwnPatterns+b.Pattern(b.side, y)]) - int(policy[OwnPatterns+b.Pattern(b.side, x)])
	})
	if p.threes && moves > shortWin+1 {
		return cells[:min(len(cells), likelyThreats)]
	}
	return cells
}

// What escape returns in place of a cell. Neither is on the board.
const (
	lostAnyway = NoCell
	anyAnswer  = Cell(1) // nothing is threatened
)

// escape returns an answer after which the other side is not found to win within
// so many moves. A position without a direct threat is searched only if quiet is set.
func (p *Prover) escape(moves int, quiet bool) Cell {
	b := p.board
	switch ways := b.now.tallies[1-b.side] & fives; {
	case b.has(b.side, fives) || moves < 1:
		return anyAnswer
	case ways > tallyOf[Five]:
		return lostAnyway
	case ways == 0 && !p.threatens(moves, quiet):
		return anyAnswer
	}
	var room [32]Cell
	for _, c := range p.appendAnswers(room[:0]) {
		b.Play(c)
		wins := p.attack(moves)
		b.Undo()
		if !wins {
			return c
		}
	}
	return lostAnyway
}

// threatens reports whether the side that has just moved, with no four, would win within so many moves after a pass.
func (p *Prover) threatens(moves int, quiet bool) bool {
	b := p.board
	if b.has(1-b.side, forks) || !quiet {
		return b.has(1-b.side, forks) && p.threes && moves >= 2
	}
	b.Pass()
	defer b.Undo()
	return p.attack(moves)
}

// appendAnswers appends every move that could stop what the other side threatens.
func (p *Prover) appendAnswers(cells []Cell) []Cell {
	b := p.board
	switch {
	case b.has(1-b.side, fives):
		return append(cells, b.first(1-b.side, Five))
	case b.has(1-b.side, forks):
		return b.AppendDefences(cells)
	}
	for _, c := range b.Rate(b.Free()) {
		cells = append(cells, c.Cell)
	}
	return cells
}
