package solver_test

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"testing"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/network"
	"parlor/internal/games/fourinarow/solver/solvertest"
)

func parse(t testing.TB, moves string) solver.Position {
	t.Helper()
	var p solver.Position
	for _, move := range strings.TrimPrefix(moves, "-") {
		if p.Over() || !p.CanPlay(int(move-'1')) {
			t.Fatalf("%s cannot be played", moves)
		}
		p = p.Play(int(move - '1'))
	}
	return p
}

// drawn fills the board without a four.
const drawn = "455714637617614767242476316455122212535333"

func TestKnownScores(t *testing.T) {
	for _, c := range []struct {
		moves        string
		score, plies int
	}{
		{"226744515337", 7, 17},
		{"475772722323", 4, 23},
		{"121212", 18, 1},
		{"44553", -18, 2},
		{"1212121", -18, 0},
		{drawn[:41], 0, 1},
		{drawn, 0, 0},
	} {
		p := parse(t, c.moves)
		got, err := new(solver.Solver).Score(p)
		if got != c.score || err != nil || p.Plies(got) != c.plies {
			t.Errorf("%s scores %d in %d plies (%v), want %d in %d", c.moves, got, p.Plies(got), err, c.score, c.plies)
		}
	}
}

func TestFinishedGameHasNoMoves(t *testing.T) {
	var s solver.Solver
	for _, moves := range []string{"1212121", drawn} {
		scores, _ := s.Scores(parse(t, moves))
		playable, _ := s.Achieves(parse(t, moves), 3, -100)
		if playable || scores[3] != solver.NoMove {
			t.Errorf("%s can be played on, with the scores %d", moves, scores)
		}
	}
}

func TestBudgetStopsTheSearchAndSpoilsNothing(t *testing.T) {
	const budget = 3000
	p := parse(t, "475772722323")
	for threads := 1; threads <= 2; threads++ {
		table := solver.NewTable(1 << 20)
		s := solver.Solver{Table: table, Budget: budget, Threads: threads}
		for range 2 {
			if _, err := s.Score(p); !errors.Is(err, solver.ErrBudget) || s.Nodes() > budget+1000 {
				t.Errorf("%d threads: %v after %d nodes, want ErrBudget after about %d", threads, err, s.Nodes(), budget)
			}
		}
		if got, _ := (&solver.Solver{Table: table}).Score(p); got != 4 {
			t.Errorf("%d threads: the score after a stopped search is %d, want 4", threads, got)
		}
	}
}

func TestThreadsAndSharedTablesChangeNoScore(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 0))
	alone := solver.Solver{Table: solver.NewTable(1 << 20)}
	shared := solver.NewTable(64 << 10)
	for range 10 {
		p, moves := solvertest.Random(dice, 14)
		want, _ := alone.Score(p)
		var group sync.WaitGroup
		for threads, view := range map[int]solver.Position{1: p.Mirror(), 3: p} {
			group.Go(func() {
				s := solver.Solver{Table: shared, Threads: threads}
				if got, err := s.Score(view); got != want || err != nil {
					t.Errorf("%s on %d threads scores %d (%v), want %d", moves, threads, got, err, want)
				}
			})
		}
		group.Wait()
	}
}

// Node counts do not depend on the machine, so they can guard the rules and the move order against decay.
func TestSearchStaysSmall(t *testing.T) {
	if !network.Fast {
		t.Skip("without AVX2 the network orders only the upper part of a search")
	}
	const most = 110_000
	dice := rand.New(rand.NewPCG(3, 0))
	s := solver.Solver{Table: solver.NewTable(1 << 20)}
	for range 30 {
		p, _ := solvertest.Random(dice, 16)
		if _, err := s.Score(p); err != nil {
			t.Fatal(err)
		}
	}
	if s.Nodes() > most {
		t.Errorf("searched %d nodes, want at most %d", s.Nodes(), most)
	}
}

func BenchmarkScore(b *testing.B) {
	for _, discs := range []int{8, 12, 20} {
		b.Run(strconv.Itoa(discs), func(b *testing.B) {
			dice := rand.New(rand.NewPCG(4, 0))
			s := solver.Solver{Table: solver.NewTable(64 << 20), NoBook: true}
			for b.Loop() {
				p, _ := solvertest.Random(dice, discs)
				if _, err := s.Score(p); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(s.Nodes())/float64(b.N), "nodes/op")
		})
	}
}
