package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// plain is a board that knows nothing but the rules.
type plain struct {
	Rules
	stones [gridCells]int8 // 0 for a wall, 1 for free, and 2 more than the side
	free   []Cell          // at the start
}

func newPlain(r Rules) *plain {
	p := &plain{Rules: r}
	for i := range r.Width * r.Height {
		c := At(i%r.Width, i/r.Width)
		p.stones[c], p.free = 1, append(p.free, c)
	}
	return p
}

func (p *plain) wins(side int, c Cell) bool {
	for _, step := range steps {
		length := 1
		for _, way := range [2]int{step, -step} {
			for at := int(c) + way; p.stones[at] == int8(2+side); at += way {
				length++
			}
		}
		if length == p.Line || length > p.Line && !p.Exactly {
			return true
		}
	}
	return false
}

func (p *plain) winning(side int) (cells []Cell) {
	for _, c := range p.free {
		if p.stones[c] == 1 && p.wins(side, c) {
			cells = append(cells, c)
		}
	}
	return cells
}

func (p *plain) with(side int, c Cell, ask func() bool) bool {
	p.stones[c] = int8(2 + side)
	defer func() { p.stones[c] = 1 }()
	return ask()
}

// attacks reports whether a side that is to move wins within so many moves, by trying every move and answer.
func (p *plain) attacks(side, moves int) bool {
	if p.winning(side) != nil || moves == 1 {
		return p.winning(side) != nil
	}
	return slices.ContainsFunc(p.free, func(c Cell) bool { return p.stones[c] == 1 && p.winsWith(side, c, moves) })
}

func (p *plain) winsWith(side int, c Cell, moves int) bool {
	return p.wins(side, c) || moves > 1 && p.with(side, c, func() bool {
		// What does not win even after a pass does not win, and a four leaves one answer.
		answers := p.winning(side)
		if p.winning(1-side) != nil || answers == nil && !p.attacks(side, moves-1) {
			return false
		}
		if answers == nil {
			answers = p.free
		}
		return !slices.ContainsFunc(answers, func(a Cell) bool {
			return p.stones[a] == 1 && !p.with(1-side, a, func() bool { return p.attacks(side, moves-1) })
		})
	})
}

// scatter plays up to so many stones at random, but none that wins or leaves a four.
func scatter(r Rules, stones int, dice *rand.Rand) (*Board, *plain) {
	b, p := NewBoard(r), newPlain(r)
	for range stones {
		c := b.Free()[dice.IntN(b.Left())]
		if !p.wins(b.side, c) && !p.with(b.side, c, func() bool { return p.winning(b.side) != nil }) {
			p.stones[c] = int8(2 + b.side)
			b.Play(c)
		}
	}
	return b, p
}

var someRules = []Rules{{7, 7, 5, false}, {8, 6, 5, true}, {6, 5, 4, false}, {5, 4, 3, false}}

func TestFivesFoursAndForksFollowFromTheRules(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n := range 80 {
		r := someRules[n%len(someRules)]
		b, p := scatter(r, r.Width*r.Height*2/3, dice)
		for side := range 2 {
			for _, c := range b.Free() {
				var ways int
				p.with(side, c, func() bool { ways = len(p.winning(side)); return false })
				if got := b.Threat(side, c); (got >= Four) != (ways > 0) || (got == Fork) != (ways > 1) {
					t.Fatalf("%+v: a move with %d ways to win is threat %d", r, ways, got)
				}
			}
		}
	}
}

func TestUndoLeavesNoTraceAndOrderDoesNotMatter(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for _, r := range []Rules{standard, {MaxSide, MaxSide, 5, true}} {
		b, p := scatter(r, 150, dice)
		s := NewSearcher(2000)
		s.Search(b, Limits{Nodes: 2000})
		NewProver(b).Win(2000)

		again := NewBoard(r)
		for _, c := range p.free {
			if p.stones[c] > 1 {
				again.Place(int(p.stones[c]-2), c)
			}
		}
		again.SetSide(b.side)
		var sums [2]Row
		addRowsPlainly(&sums, &b.model.Rows, again.changes[:again.now.changes])
		if b.Evaluate() != again.Evaluate() || b.now.sums != sums || b.now.hash != again.now.hash || b.prospects != again.prospects ||
			b.now.fours != again.now.fours || b.now.tallies != again.now.tallies || b.lines != again.lines {
			t.Errorf("%+v: the two boards differ", r)
		}
	}
}

func TestTheWeightsAreSmall(t *testing.T) {
	if len(weights) > 300_000 {
		t.Errorf("the weights take %d bytes", len(weights))
	}
}
