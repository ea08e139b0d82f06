package solver

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"parlor/internal/games/triad/board"
)

type solved struct {
	pos   *board.Position
	Score int
}

func readSolved(t testing.TB) []solved {
	t.Helper()
	data, err := os.ReadFile("../testdata/solved.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	var all []solved
	for line := range bytes.Lines(data) {
		var c solved
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if c.pos, err = board.Parse(line); err != nil {
			t.Fatal(err)
		}
		all = append(all, c)
	}
	if len(all) != 150 {
		t.Fatalf("read %d positions, want 150", len(all))
	}
	return all
}

func TestSolvedPositions(t *testing.T) {
	team := make(Team, 2)
	for i, c := range readSolved(t) {
		if got, _ := team.Best(c.pos, false); got != c.Score {
			t.Errorf("line %d: score %d, want %d", i+1, got, c.Score)
		}
		if c.pos.Free() <= 6 {
			if got := plainScore(c.pos); got != c.Score {
				t.Errorf("line %d: the oracle scores %d, want %d", i+1, got, c.Score)
			}
		}
	}
}

// randomPosition plays random moves under random rules until free cells are
// left. Few ranks and elements are in use at once, so that matches are common.
func randomPosition(r *rand.Rand, hand, free int) *board.Position {
	p := &board.Position{Rules: board.SameWall, Turn: r.IntN(2)}
	for p.Rules.Check() != nil {
		p.Rules = board.Rules(r.IntN(int(board.Order) << 1))
	}
	ranks := []int8{1, board.Ace, int8(2 + r.IntN(8)), int8(2 + r.IntN(8)), int8(2 + r.IntN(8))}
	elements := []string{"", "a", "b", "c"}
	for i := range 2 * hand {
		card := board.Card{Element: elements[r.IntN(4)]}
		for side := range card.Ranks {
			card.Ranks[side] = ranks[r.IntN(len(ranks))]
		}
		p.Hands[i%2] = append(p.Hands[i%2], card)
	}
	for cell := range p.Elements {
		if p.Rules.Has(board.Elemental) {
			p.Elements[cell] = elements[r.IntN(3)]
		}
	}
	for p.Free() > free {
		moves := p.Moves()
		p, _ = p.After(moves[r.IntN(len(moves))])
	}
	return p
}

func TestEveryAnswerAgreesWithTheOracle(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var s Solver
	team := make(Team, 2)
	for i := range 360 {
		p := randomPosition(r, 5+i/6%2, i%6)
		s.Load(p)
		want := plainScore(p)
		if got := s.Score(); got != want {
			t.Fatalf("%s: score %d, want %d", p, got, want)
		}
		if !s.Reaches(want) || s.Reaches(want+1) {
			t.Fatalf("%s: does not reach exactly %d", p, want)
		}
		var wantBest []board.Move
		for _, v := range s.Values(p.Moves()) {
			next, _ := p.After(v.Move)
			value := -plainScore(next)
			if v.Score != value || !s.Secures(v.Move, value) || s.Secures(v.Move, value+1) {
				t.Fatalf("%s: %v is worth %d, got %d", p, v.Move, value, v.Score)
			}
			if value == want {
				wantBest = append(wantBest, v.Move)
			}
		}
		if score, best := team.Best(p, true); score != want || !slices.Equal(best, wantBest) {
			t.Fatalf("%s: best %v scores %d, want %v and %d", p, best, score, wantBest, want)
		}
		if len(wantBest) == 0 {
			continue
		}
		if _, one := team.Best(p, false); len(one) != 1 || !slices.Contains(wantBest, one[0]) {
			t.Fatalf("%s: one best move is %v, want one of %v", p, one, wantBest)
		}
		next, _ := p.After(wantBest[0])
		slips := 0
		for _, reply := range next.Moves() {
			if last, _ := next.After(reply); plainScore(last) > want {
				slips++
			}
		}
		if got := s.Slips(wantBest[0], want+1); got != slips {
			t.Fatalf("%s: %d slips after %v, want %d", p, got, wantBest[0], slips)
		}
	}
}

func TestAPlayoutIsPerfectAfterItsGlances(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	var s Solver
	for i := range 60 {
		p := randomPosition(r, 5, 1+i%5)
		s.Load(p)
		exact, glanced := s.Playout(0, 0), s.Playout(1, uint64(i))
		if exact != plainScore(p) || !slices.ContainsFunc(s.Values(p.Moves()), func(v Value) bool { return v.Score == glanced }) {
			t.Errorf("%s: plays out to %d, and after one glance to %d", p, exact, glanced)
		}
	}
}
