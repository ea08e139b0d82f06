//go:build unix

package solver

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

var freshSeed = flag.Uint64("seed", 0, "of the positions in BenchmarkFresh; by default a new one for each run")

// freshPosition deals two hands from three neighbouring levels of the set,
// under random rules, and plays up to three random moves.
func freshPosition(r *rand.Rand, hand int) *board.Position {
	p := &board.Position{Rules: board.SameWall, Turn: r.IntN(2)}
	for p.Rules.Check() != nil {
		p.Rules = 0
		for rule := board.Same; rule <= board.Order; rule <<= 1 {
			if r.IntN(10) < map[bool]int{true: 5, false: 2}[rule.Has(board.Same|board.Plus)] {
				p.Rules |= rule
			}
		}
	}
	low := 1 + r.IntN(cards.Levels-2)
	pool := cards.OfLevels(low, low+2)
	for i, at := range r.Perm(len(pool))[:2*hand] {
		p.Hands[i%2] = append(p.Hands[i%2], pool[at].Face())
	}
	for cell := range p.Elements {
		if p.Rules.Has(board.Elemental) && r.IntN(10) < 3 {
			p.Elements[cell] = cards.Elements[r.IntN(len(cards.Elements))]
		}
	}
	for range r.IntN(4) {
		moves := p.Moves()
		p, _ = p.After(moves[r.IntN(len(moves))])
	}
	return p
}

// BenchmarkFresh solves one new position in each iteration, with the solver
// and with plain alpha-beta, and compares their processor time.
func BenchmarkFresh(b *testing.B) {
	for hand := board.MinHand; hand <= board.MaxHand; hand++ {
		b.Run(fmt.Sprint("hand=", hand), func(b *testing.B) { compareWithPlain(b, hand) })
	}
}

func compareWithPlain(b *testing.B, hand int) {
	seed := *freshSeed
	if seed == 0 {
		seed = rand.Uint64()
	}
	r, one := rand.New(rand.NewPCG(seed, 0)), make(Team, 1)
	var fast, slow time.Duration
	for b.Loop() {
		p, began := freshPosition(r, hand), processorTime(b)
		score, _ := one.Best(p, false)
		between := processorTime(b)
		if want := plainScore(p); score != want {
			b.Fatalf("%s: score %d, want %d", p, score, want)
		}
		fast, slow = fast+between-began, slow+processorTime(b)-between
	}
	b.Log("seed", seed)
	b.ReportMetric(fast.Seconds()*1000/float64(b.N), "solver-ms")
	b.ReportMetric(slow.Seconds()*1000/float64(b.N), "plain-ms")
	b.ReportMetric(float64(slow)/float64(fast), "times-as-fast")
}

func processorTime(b testing.TB) time.Duration {
	var used syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &used); err != nil {
		b.Fatal(err)
	}
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}
