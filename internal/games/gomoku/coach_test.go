package gomoku

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
)

const (
	openThree   = "g8 a1 h8 o1 i8"
	doubleFour  = "e8 d8 f8 h4 g8 a1 h5 o1 h6 a15 h7 o15"
	fourThree   = "e8 d8 f8 a1 g8 o1 h9 a15 h10 o15"
	doubleThree = "f8 a1 g8 o1 h9 a15 h10 o15"
)

func TestHintsUsePlayersWords(t *testing.T) {
	for _, c := range []struct{ option, moves, want string }{
		{"", "", "h8 The centre has the most room"},
		{"", "h8 g8 i8 a1 j8 o1 k8", "l8 It blocks a four, before {1} makes five."},
		{"", "h8 g8 i8 a1 j8 o1 k8 a15", "l8 It makes five in a row."},
		{"", openThree, "8 It stops an open three, before {1} makes an open four."},
		{"", openThree + " a15", "8 It makes an open four"},
		{"", openThree + " a15 j8", "{1} can make five at f8 and k8"},
		{"", doubleFour, "h8 It makes two fours at once"},
		{"", fourThree, "h8 It makes a four and an open three at once, and wins in 3 moves."},
		{"", doubleThree, "h8 It makes two open threes at once, and wins in 3 moves."},
		{"opening=swap2", "h8 a1 i8", "black Black’s stones look better placed"},
		{"opening=swap2", "a1 h8 o15", "white With the next move, White looks better."},
	} {
		if h := newCoach(played(t, c.option, c.moves).sight(0), 2000).hint(); !strings.Contains(h.Move+" "+h.Why.String(), c.want) {
			t.Errorf("after %q: got %s %v, want %s", c.moves, h.Move, h.Why, c.want)
		}
	}
}

func TestVerdictsNameTheIdeaAndShowTheLine(t *testing.T) {
	for _, c := range []struct {
		option, moves, move string
		verdict             game.Verdict
		idea                string
		plies               int
	}{
		{"", "h8 g8 i8 a1 j8 o1 k8", "a2", game.Blunder, ideaBlock, 2},
		{"", "h8 g8 i8 a1 j8 o1 k8 a15", "a2", game.Mistake, ideaFive, 1},
		{"", "g8 g9 h8 h9 i8", "a15", game.Blunder, ideaOpenThree, 4},
		{"", fourThree, "h8", game.Best, "", 0},
		{"", "h8 i9", "a1", game.Mistake, ideaShape, 0},
		{"opening=pro", "", "h8", game.Best, "", 0},
		{"opening=swap2", "h8 a1", "i8", game.Mistake, ideaBalance, 0},
		{"opening=swap2", "h8 a1 i8", "white", game.Mistake, ideaBalance, 0},
	} {
		s := played(t, c.option, c.moves)
		j := newCoach(s.sight(0), 4000).judge(c.move)
		if j.Verdict != c.verdict || !j.Only && (j.Idea != c.idea || len(j.Line) != c.plies) || j.Line != nil && s.After(j.Line...).Won == nil {
			t.Errorf("%s after %q: got %+v", c.move, c.moves, j)
		}
	}
}

// fives returns where a side would win at once, from the rules alone.
func fives(p *grid.Position, side int) []string {
	p = p.After()
	p.Mover = side
	return slices.DeleteFunc(p.FreeNames(string(p.Cells)), func(move string) bool { return p.After(move).Won == nil })
}

func TestWhatAReviewSaysOfALineIsTrue(t *testing.T) {
	seen := map[string]bool{}
	for roll := range 15 {
		for s := played(t, "", ""); !s.Over(); {
			move := bots[2+s.Turn()].Choose(s.sight(roll)).Move
			var j game.Judgement
			if c := newCoach(s.sight(0), 500); c.Win(500).Sign > 0 || c.LossAfter(move, 500).Sign < 0 {
				j = c.judge(move)
			}
			if line, p := j.Line, s.Position; line != nil {
				if j.Why.ID == "gomoku.allowed" {
					line, p = line[1:], p.After(line[0])
				}
				idea, moves := j.Why.Args["idea"], j.Why.Args["moves"].(int)
				seen[idea.(string)] = true
				if end := p.After(line...); end.Won == nil || end.Mover == p.Mover || len(line) > 2*moves-1 {
					t.Fatalf("in %v: %v is no win in %d", p, line, moves)
				}
				for i := 0; i < len(line)-1; i += 2 {
					ways := len(fives(p.After(line[:i+1]...), p.Mover))
					want, said := map[any]int{ideaOpenFour: 2, ideaDoubleFour: 2, ideaFourThree: 1, ideaDoubleThree: 0}[idea]
					if i == 0 && said && min(ways, 2) != want || idea == ideaFours && ways == 0 {
						t.Errorf("in %v: %q, but %s leaves %d ways to win", p, j.Why, line[i], ways)
					}
				}
			}
			_, _ = s.Play(move, 0)
		}
	}
	if len(seen) < 4 {
		t.Errorf("only these ideas came up: %v", seen)
	}
}

func TestSwap2OpeningsAreEven(t *testing.T) {
	for roll := range 3 {
		s := played(t, "opening=swap2", "")
		for range 3 {
			_, _ = s.Play(player{nodes: 6000}.choose(s.sight(roll)).Move, 0)
		}
		if value := s.Study().Search(nil, 1, 6000)[0].Value; abs(value) > 3*even {
			t.Errorf("%v is worth %d", s.Position, value)
		}
	}
}

func TestAnalysisRanksTheLikeliestMovesAndProvesTheLosses(t *testing.T) {
	a, err := Game.Analyse(game.Query{Position: "g8g9h8", Moves: []string{"black", "h9", "i8"}})
	if err != nil || a.Turn != 1 || len(a.Moves) != 220 {
		t.Fatal(a.Turn, len(a.Moves), err)
	}
	for _, v := range a.Moves {
		defends := v.Move == "f8" || v.Move == "j8"
		if (v.Message.String() == "loses in 2") == defends || v.Best && !defends {
			t.Errorf("got %+v", v)
		}
	}
	a, _ = Game.Analyse(game.Query{Position: "h8 i9"})
	slices.SortFunc(a.Moves, func(x, y game.Value) int { return y.Score - x.Score })
	if first, sixth := a.Moves[0], a.Moves[5]; !strings.HasPrefix(first.Words, "choice") || !strings.HasPrefix(sixth.Words, "choice") || a.Moves[6].Words != "unclear" {
		t.Errorf("got %+v", a.Moves[:7])
	}
}

func TestHintsAndAnalysisGiveTheLineOfAWin(t *testing.T) {
	h := newCoach(played(t, "", fourThree).sight(0), 2000).hint()
	a, _ := Game.Analyse(game.Query{Position: fourThree})
	best := a.Moves[slices.IndexFunc(a.Moves, func(v game.Value) bool { return v.Best })]
	for _, line := range [][]string{h.Line, best.Line} {
		end, err := Game.Analyse(game.Query{Position: fourThree, Moves: line})
		if err != nil || len(line) != 5 || line[0] != "h8" || !slices.Equal(end.Winners, []int{0}) {
			t.Errorf("got the line %v: %v", line, err)
		}
	}
}

func TestAnalysisRefusesWhatIsNotGomoku(t *testing.T) {
	empty := strings.Repeat("/15", 14)
	for position, want := range map[string]string{
		"x.o/.x./...":         "this is 3 in a row on 3×3",
		"o14" + empty:         "Black has 0 and White has 1",
		"xo13" + empty + " o": "Black has 1 and White has 1",
		"xxx12" + empty:       "3 of x and 0 of o",
	} {
		if _, err := Game.Analyse(game.Query{Position: position}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", position, err, want)
		}
	}
}

func TestThereAreEnoughProvedWinsOfEveryKind(t *testing.T) {
	themes, wins, longest := map[string]bool{}, 0, 0
	for _, p := range Game.Puzzles.All() {
		if themes[p.Theme] = true; p.Goal == game.GoalWin {
			wins, longest = wins+1, max(longest, p.Within)
		}
	}
	if wins < 300 || longest < 7 || len(themes) < 9 {
		t.Errorf("%d wins, the longest in %d, of the themes %v", wins, longest, themes)
	}
}
