package inarow

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// sound checks a proof from the rules alone. It takes the attacker's moves from
// the prover, and tries every free cell in answer to each, unless there is a four to block.
func sound(b *Board, p *plain, prover *Prover, c Cell, moves int) bool {
	side := b.side
	if p.wins(side, c) || moves == 1 {
		return p.wins(side, c)
	}
	b.Play(c)
	defer b.Undo()
	return p.with(side, c, func() bool {
		answers := p.winning(side)
		if answers == nil {
			answers = b.Free()
		}
		return p.winning(1-side) == nil && len(answers) > 0 && !slices.ContainsFunc(answers, func(a Cell) bool {
			b.Play(a)
			defer b.Undo()
			next := prover.Win(100_000)
			return next.Moves == 0 || next.Moves >= moves || !p.with(1-side, a, func() bool { return sound(b, p, prover, next.First, next.Moves) })
		})
	})
}

func TestEveryProofHoldsAgainstEveryAnswer(t *testing.T) {
	dice, long := rand.New(rand.NewPCG(3, 3)), 0
	for n := range 150 {
		r := []Rules{{9, 9, 5, false}, {9, 8, 5, true}, {6, 5, 4, false}}[n%3]
		b, p := scatter(r, r.Width*r.Height/3, dice)
		prover := NewProver(b)
		proof := prover.Win(3000)
		if proof.Moves == 0 {
			continue
		}
		if proof.Moves > 3 {
			long++
		}
		line := prover.Line(proof)
		if !sound(b, p, prover, proof.First, proof.Moves) {
			t.Fatalf("position %d: %+v is not a win", n, proof)
		}
		for i, c := range line {
			side := (b.side + i) % 2
			if p.stones[c] != 1 || p.wins(side, c) != (i == len(line)-1) || len(line) > 2*proof.Moves-1 || len(line)%2 == 0 {
				t.Fatalf("position %d: the line %v of %+v goes wrong at ply %d", n, line, proof, i)
			}
			p.stones[c] = int8(2 + side)
		}
	}
	if long < 15 {
		t.Errorf("only %d long wins were checked", long)
	}
}

func TestShortWinsAreExactlyThoseOfAPlainSearch(t *testing.T) {
	dice, wins := rand.New(rand.NewPCG(4, 4)), map[int]int{}
	for n := range 60 {
		r := someRules[n%3]
		b, p := scatter(r, r.Width*r.Height/2, dice)
		moves := NewProver(b).Win(1000).Moves
		for within := 2; within <= shortWin; within++ {
			if want := p.attacks(b.side, within); want != (moves > 0 && moves <= within) {
				t.Fatalf("position %d: a win in %d is %v, but the prover needs %d", n, within, want, moves)
			}
		}
		if plies := b.winsByFours(NoCell, 1); plies > 0 && plies <= 5 && !p.attacks(b.side, (plies+1)/2) {
			t.Fatalf("position %d: the search's glance sees a win in %d plies that is not there", n, plies)
		}
		wins[moves]++
	}
	if wins[0] < 5 || wins[2] < 5 || wins[3] < 3 {
		t.Errorf("too few of some kind were checked: %v", wins)
	}
}

func TestAnyFirstMoveThatWinsInFourIsFound(t *testing.T) {
	dice, quiet := rand.New(rand.NewPCG(5, 5)), 0
	for n := range 10 {
		b, p := scatter(Rules{5, 5, 4, false}, 8, dice)
		for _, c := range b.Free() {
			proof := NewProver(b).WinWith(c, 100_000, 4)
			if want := p.winsWith(b.side, c, 4); want != (proof.Moves > 0) {
				t.Fatalf("position %d: %v wins is %v, but the proof is %+v", n, c, want, proof)
			} else if want && b.Threat(b.side, c) < Three {
				quiet++
			}
		}
	}
	if quiet == 0 {
		t.Error("no win began with a quiet move")
	}
}

func TestSearchFindsTheMove(t *testing.T) {
	for _, c := range []struct {
		name, moves string
		exactly     bool
		want        []string
	}{
		{"five before a block", "a1 h8 a2 i8 a3 j8 a4 k8", false, []string{"a5"}},
		{"a block", "h8 g8 i8 a1 j8 o1 k8", false, []string{"l8"}},
		{"an open three", "g8 a1 h8 o1 i8", false, []string{"f8", "j8"}},
		{"six wins", "c8 b8 d8 i8 e8 a1 g8 a2 h8 a3 o15 a4", false, []string{"f8"}},
		{"six does not win", "c8 b8 d8 i8 e8 a1 g8 a2 h8 a3 o15 a4", true, []string{"a5"}},
	} {
		b := played(Rules{15, 15, 5, c.exactly}, c.moves)
		best := NewSearcher(3000).Search(b, Limits{Nodes: 3000})[0]
		if !slices.ContainsFunc(c.want, func(name string) bool { return cell(name) == best.Cell }) {
			t.Errorf("%s: got %v, want one of %v", c.name, best, c.want)
		}
	}
}

func TestSearchKeepsToItsNodesAndRanksItsLines(t *testing.T) {
	b := played(standard, "h8 i9 d4 h10")
	choices := NewSearcher(10_000).Search(b, Limits{Nodes: 10_000, Lines: 4})
	if len(choices) != 4 || b.Nodes() > 11_500 || !slices.IsSortedFunc(choices, func(x, y Choice) int { return y.Value - x.Value }) {
		t.Errorf("got %v in %d nodes", choices, b.Nodes())
	}
}
