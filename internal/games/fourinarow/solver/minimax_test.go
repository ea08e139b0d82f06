package solver_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/solvertest"
)

// A minimax scores positions by trying every move, and remembers them all.
type minimax map[solver.Position]int

func (m minimax) score(p solver.Position) int {
	switch {
	case p.Lost():
		return p.Other().Count() - 22
	case p.Empty() == 0:
		return 0
	}
	score, ok := m[p]
	if !ok {
		scores := m.scores(p)
		score = slices.Max(scores[:])
		m[p] = score
	}
	return score
}

func (m minimax) scores(p solver.Position) (scores [solver.Width]int) {
	for column := range scores {
		scores[column] = solver.NoMove
		if p.CanPlay(column) {
			scores[column] = -m.score(p.Play(column))
		}
	}
	return scores
}

func sign(n int) int { return max(-1, min(n, 1)) }

func TestAgreesWithMinimax(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 0))
	// The smallest table overflows, so that entries are replaced.
	s := solver.Solver{Table: solver.NewTable(0)}
	for i := range 300 {
		p, moves := solvertest.Random(dice, 29+i%13)
		m := minimax{}
		want, wantEach := m.score(p), m.scores(p)

		guess := dice.IntN(41) - 20
		if got, err := s.ScoreNear(p, guess); got != want || err != nil {
			t.Fatalf("%s: ScoreNear(%d) = %d, %v, want %d", moves, guess, got, err, want)
		}
		if got, _ := s.Outcome(p); got != sign(want) {
			t.Fatalf("%s: Outcome = %d, but the score is %d", moves, got, want)
		}
		if got, _ := s.Scores(p); got != wantEach {
			t.Fatalf("%s: Scores = %d, want %d", moves, got, wantEach)
		}
		for column, score := range wantEach {
			if best, _ := s.Achieves(p, column, want); best != (score == want) {
				t.Fatalf("%s: Achieves(%d) = %v, but the scores are %d", moves, column, best, wantEach)
			}
		}
	}
}

// checkRules holds each rule that bounds a score without search against every
// position that can follow a random one. It returns how often each applied.
func checkRules(t *testing.T, seed uint64, discs int) (wins, draws, holds int) {
	t.Helper()
	root, moves := solvertest.Random(rand.New(rand.NewPCG(seed, 0)), discs)
	m := minimax{}
	m.score(root)
	for p, score := range m {
		if p.OwnThreats()&p.Playable() != 0 {
			continue // the rules are asked only after a safe move
		}
		// The strongest false claim is one point better than the truth.
		if sure, ok := solver.FollowUp(p, 1-score); ok {
			t.Fatalf("after %s, %#x scores %d, but following up promises the other side %d", moves, p, score, sure)
		}
		if score > 0 && solver.Holds(p, score-1) {
			t.Fatalf("after %s, %#x scores %d, but a defence holds it to less", moves, p, score)
		}
		switch sure, ok := solver.FollowUp(p, -score); {
		case ok && sure > -score:
			t.Fatalf("after %s, %#x scores %d, but following up promises the other side %d", moves, p, score, sure)
		case ok && sure > 0:
			wins++
		case ok:
			draws++
		case score >= 0 && solver.Holds(p, score):
			holds++
		}
	}
	return wins, draws, holds
}

func TestRulesAreSound(t *testing.T) {
	var wins, draws, holds int
	for seed := range uint64(60) {
		w, d, h := checkRules(t, seed, 27)
		wins, draws, holds = wins+w, draws+d, holds+h
	}
	if min(wins, draws, holds) < 1000 {
		t.Errorf("the rules gave only %d wins, %d draws and %d defences", wins, draws, holds)
	}
}

func FuzzRules(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) { checkRules(t, seed, 24) })
}
