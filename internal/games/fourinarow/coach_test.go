package fourinarow

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
)

// The positions are in the opening book, or else late ones, which are cheap to solve.

// late returns the nth seeded position with so many discs, none dropped carelessly.
func late(n, discs int) string {
	dice := game.Seed{}.Derive("late", n).Dice()
	for {
		var p solver.Position
		moves := ""
		for p.Safe() != 0 {
			if p.Discs() == discs {
				return moves
			}
			safe := moveNames(p.Safe())
			move := safe[dice.IntN(len(safe))]
			p, moves = p.Play(columnNamed(move)), moves+move
		}
	}
}

func scores(t *testing.T, p solver.Position) [solver.Width]int {
	t.Helper()
	scores, err := new(solver.Solver).Scores(p)
	if err != nil {
		t.Fatal(err)
	}
	return scores
}

func TestJudgeExplains(t *testing.T) {
	for _, c := range []struct{ moves, move, want string }{
		{"", "7", "blunder: This let {1} play column 4 and win in 20 moves. 4"},
		{"", "3", "blunder: Column 4 would have won in 21 moves. 4"},
		{"", "4", "best: It wins in 21 moves. No other move wins."},
		{"64555125514354233", "4", "best: It blocks {0}, who is about to make four. Every other move loses. b2 c3 d4 e5"},
		{"1415", "2", "mistake: This let {1} play column 6 and win in 2 moves. That makes two threats at once, in columns 3 and 7. 3 c1 d1 e1 f1 g1"},
		{"645551255143542331", "1", "blunder: Column 4 would have made four in a row. 4 b2 c3 d4 e5"},
		{"64555125514354233116", "3", "mistake: Column 4 would have made four in a row. 4 b2 c3 d4 e5"},
		{"64555125514354233", "1", "blunder: This left {0} free to make four in column 4. 4 b2 c3 d4 e5"},
		{"34367233337177561742", "4", "blunder: This let {1} play column 6 and win in 2 moves. That makes two threats at once, in columns 5 and 6. 2 d1 e2 f1 f2 f3 f4 g4"},
		{"343672333371775617424", "5", "blunder: Column 6 would have won in 2 moves. That makes two threats at once, in columns 5 and 6. 6 d1 e2 f1 f2 f3 f4 g4"},
		{"6455512551435423", "3", "blunder: Column 2 would have won in 5 moves. Each move is a threat to be blocked, until two come at once. 2 c5 d4 e3 f2 g1"},
		{"6645524224342577225174471", "7", "blunder: This let {0} play column 1 and win in 8 moves. A best defence runs out of safe moves. 3 a3 b4 c5 d6"},
		{"66455242243425772251", "7", "blunder: Column 4 would have won in 11 moves. 4"},
		{"311751243742741133771563534", "2", "blunder: This let {0} make four right on top of it, in column 2. 5 b4 c3 d2 e1"},
		{"261717436543441122633436247732", "5", "blunder: This let {1} block the threat that was waiting in column 5. Column 2 would have won in 5 moves. 2 d3 e3 f3 g3"},
		{"156374225523174725542211466431751666", "3", "blunder: This let {1} play column 4 and win in 2 moves. After that, the next disc has to go right under a threat. 4 b6 c6 d6 e6 f6 g6"},
		{"1627345221517574344356645", "2", "blunder: This let {0} play column 6 and win in 2 moves. That makes 3 threats at once, in columns 3, 4 and 7. 6 c4 d4 d6 e4 e5 f4 g3 g4"},
	} {
		j := judge(sightOf(t, c.moves, 0), c.move)
		parts := []string{fmt.Sprint(j.Verdict, ": ", j.Why.String())}
		for _, mark := range j.Highlights {
			parts = append(parts, mark.At)
		}
		if got := strings.Join(parts, " "); got != c.want {
			t.Errorf("%s after %s:\n got %s\nwant %s", c.move, c.moves, got, c.want)
		}
	}
}

func TestHintExplains(t *testing.T) {
	for moves, want := range map[string]string{
		"":                                     "It wins in 21 moves.",
		"3":                                    "It holds the draw, while column 1, 2 or 7 would let {0} force a win.",
		"44335":                                "It blocks one threat, but {0} has another in column 6.",
		"645551255143542331":                   "It makes four in a row.",
		"416546446714633335":                   "It blocks {1}, who is about to make four.",
		"454423435744733222233255551111777166": "It wins in 2 moves. That makes two threats, one above the other, in column 6.",
		"664552422434257722":                   "It holds the draw, while column 3 would let {1} win in 2 moves.",
		"743242454432211335556653112":          "With perfect play {0} wins in 5 moves, and nothing holds out longer.",
	} {
		if got := hint(sightOf(t, moves, 0)); got.Why.String() != want || !got.Exact || got.Highlights[0].At != got.Move {
			t.Errorf("after %s: got %+v, want %s", moves, got, want)
		}
	}
}

func TestCoachAgreesWithTheSolver(t *testing.T) {
	sign := func(score int) int { return max(-1, min(score, 1)) }
	for n := range 60 {
		s := sightOf(t, late(n, 24+n%16), 0)
		all := scores(t, s.View.position())
		top := slices.Max(all[:])
		if move := hint(s).Move; all[columnNamed(move)] != top {
			t.Errorf("after %s, with scores %v, the hint is %s", s.View.Moves, all, move)
		}
		best := slices.DeleteFunc(slices.Clone(s.Legal), func(move string) bool { return all[columnNamed(move)] != top })
		for _, move := range s.Legal {
			j := judge(s, move)
			blunder := sign(all[columnNamed(move)]) < sign(top)
			if (j.Verdict == game.Blunder) != blunder || !slices.Equal(slices.Sorted(slices.Values(j.Best)), best) || (blunder && len(j.Highlights) < 5) {
				t.Errorf("%s after %s, with scores %v, is judged %+v", move, s.View.Moves, all, j)
			}
		}
	}
}

func TestAClaimedThreatAlwaysWins(t *testing.T) {
	proofs := 0
	for n := range 600 {
		moves := late(n, 24+n%14)
		p := View{Moves: moves}.position()
		if p.ClaimedThreats() == 0 {
			continue
		}
		proofs++
		if all := scores(t, p); slices.Max(all[:]) >= 0 {
			t.Errorf("%s is said to be lost, but its scores are %v", moves, all)
		}
	}
	if proofs < 30 {
		t.Errorf("only %d positions had a proof", proofs)
	}
}

func TestOutOfNodesTheCoachSaysItEstimates(t *testing.T) {
	s := sightOf(t, "1717262635", 0)
	if h := newCoach(s, 1).hint(); h.Move != "4" || !h.Exact {
		t.Errorf("a win at once needs no search, but the hint is %+v", h)
	}
	s = sightOf(t, "1177117726", 0)
	if h := newCoach(s, 1).hint(); h.Exact || !strings.Contains(h.Why.String(), "looks best") {
		t.Errorf("got the hint %+v", h)
	}
	if j := newCoach(s, 1).judge(0); j.Exact || j.Verdict == game.Best || len(j.Best) == 0 {
		t.Errorf("got the judgement %+v", j)
	}
}
