package triad

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
)

// midgame returns the nth seeded round after some random moves.
func midgame(t *testing.T, n, moves int, options ...string) game.Position {
	p := deal(t, n, options...)
	for range moves {
		play(t, p, p.Choose("easy", 0).Move)
	}
	return p
}

// loaded returns what the seat to move knows, and a solver loaded with it.
func loaded(p game.Position) (*guess, *solver.Solver) {
	g, s := newGuess(sight{Seat: p.Turn(), View: viewOf(p, p.Turn())}), new(solver.Solver)
	s.Load(&g.known)
	return g, s
}

func TestImpossibleIsPerfectAndSetsTheMostTraps(t *testing.T) {
	for n := range 12 {
		p := midgame(t, n, 3+n%3, "same=true", "plus=true")
		g, s := loaded(p)
		score, chosen := s.Score(), g.move(p.Choose("impossible", 0).Move)
		if !s.Secures(chosen, score) {
			t.Fatalf("%s: %v gives up a score of %d", &g.known, chosen, score)
		}
		for _, m := range g.moves() {
			if s.Secures(m, score) && s.Slips(m, score+1) > s.Slips(chosen, score+1) {
				t.Errorf("%s: %v leaves more ways to go wrong than %v", &g.known, m, chosen)
			}
		}
	}
}

func TestMediumTakesTheMostAndShowsAStrongSide(t *testing.T) {
	s := openState(position(t, `{"turn":1,"hands":[["1111","1111","1111","1111"],["1925","1955","1111","1111","1111"]],
		"board":[null,{"card":"9994","owner":0},null,null,null,null,null,null,null]}`))
	g := newGuess(sight{Seat: 1, View: s.View(1), Dice: game.Seed{}.Dice()})
	if got := g.spell(medium(g, nil)); got != "1955@a1" {
		t.Errorf("medium plays %s", got)
	}
}

func TestABlunderIsExactlyAChangeOfResult(t *testing.T) {
	sentence := regexp.MustCompile(`^[A-Z].+ turns a (win|draw) \(.+\) into a (draw|loss) \(.+\)\.$`)
	verdicts := map[game.Verdict]int{}
	for n := range 10 {
		p := midgame(t, n, 4+n%4, "plus=true")
		g, s := loaded(p)
		score := s.Score()
		for _, v := range s.Values(g.moves()) {
			j := p.Judge(g.spell(v.Move))
			verdicts[j.Verdict]++
			blunder := cmp.Compare(v.Score, 0) < cmp.Compare(score, 0)
			if !j.Exact || (j.Verdict == game.Blunder) != blunder || (j.Verdict == game.Best) != (v.Score == score) {
				t.Errorf("%s: %v scores %d of %d, and is judged %+v", &g.known, v.Move, v.Score, score, j)
			}
			if blunder && (!sentence.MatchString(j.Why.String()) || len(j.Highlights) == 0) {
				t.Errorf("a blunder is explained by %q and %v", j.Why.String(), j.Highlights)
			}
		}
	}
	if len(verdicts) < 3 {
		t.Errorf("the verdicts were %v", verdicts)
	}
}

// Seat 0 wins by taking two cards from the centre.
const twoToTake = `{"turn":0,"hands":[["9119","1111"],["2222","1181"]],"board":[
	{"card":"5555","owner":0},{"card":"5555","owner":1},{"card":"5555","owner":0},
	{"card":"5555","owner":1},null,{"card":"5555","owner":0},{"card":"5555","owner":1},null,null]}`

func TestTheReasonIsAboutThePosition(t *testing.T) {
	s := openState(position(t, twoToTake))
	j := judge(sight{View: s.View(0), Dice: game.Seed{}.Dice()}, "1111@b2")
	if want := "9119 in the centre would have taken 5555 and 5555. With best play, that turns a win (6–4) into a draw (5–5)."; j.Why.String() != want {
		t.Errorf("got %q, want %q", j.Why.String(), want)
	}
}

func TestHintsFitTheMove(t *testing.T) {
	const corner = `{"turn":0,"hands":[["1981","1111","1111","1111","1111"],["2292","2222","2222","2222","2222"]],"board":[null,null,null,null,null,null,null,null,null]}`
	for _, c := range []struct {
		position, moves, move string
		hidden                bool
		want                  string
	}{
		{twoToTake, "", "9119@b2", false, "It takes 5555 and 5555"},
		{twoToTake, "9119@b2 2222@b3", "1111@c3", false, "It fills the board"},
		{twoToTake, "9119@b3", "1181@c3", false, "It fills a cell that no later card can touch"},
		{corner, "", "1981@a1", false, "It leaves the next move nothing to take"},
		{corner, "", "1981@a3", false, "It can afford to leave 1981 open"},
		{corner, "", "1981@a1", true, "It exposes nothing weaker than the 8 on its bottom side"},
	} {
		s := openState(position(t, c.position))
		for move := range strings.FieldsSeq(c.moves) {
			if _, err := s.Play(move, 0); err != nil {
				t.Fatal(err)
			}
		}
		s.hands[1][0].public = !c.hidden
		g := newGuess(sight{Seat: s.turn, View: s.View(s.turn)})
		if got, _ := g.merit(g.move(c.move)); got.String() != c.want+"." {
			t.Errorf("%s after %q: got %q, want %q", c.move, c.moves, got, c.want)
		}
	}
}

func TestNoMoveIsBlamedForWhatTheBestDoesToo(t *testing.T) {
	blamed := 0
	for n := range 20 {
		p := midgame(t, n, 3+n%3, "plus=true")
		g, s := loaded(p)
		for _, m := range g.moves() {
			j := p.Judge(g.spell(m))
			if strings.HasPrefix(j.Why.String(), "This uses up") && slices.ContainsFunc(j.Best, func(best string) bool { return g.move(best).Card == m.Card }) {
				t.Errorf("%s: %q, but the best moves are %v", &g.known, j.Why.String(), j.Best)
			}
			if !strings.HasPrefix(j.Why.String(), "This allows") {
				continue
			}
			blamed++
			reply, best := bestLine(s, &g.known, m)[1], g.move(j.Best[0])
			if next, _ := g.known.After(best); next.Cells[reply.Cell].Free() {
				if _, flips := next.After(reply.Move); len(flips) >= len(reply.flips) {
					t.Errorf("%s: %q, but it takes %d after %s too", &g.known, j.Why.String(), len(flips), j.Best[0])
				}
			}
		}
	}
	if blamed == 0 {
		t.Error("no move was blamed for a reply")
	}
}

func TestClosedHandsAreJudgedWithoutHindsight(t *testing.T) {
	for n := range 4 {
		var judgements [2][]game.Judgement
		for twin := range judgements {
			round, _, _ := start(setUp(t, n, make([]game.Seat, 2), "reveal=none"))
			for range 5 {
				_, _ = round.Play(legal(round.View(round.Turn()))[1], 0)
			}
			seat := round.Turn()
			if twin == 1 {
				disguise(round, seat, game.Seed{}.Dice())
			}
			for _, move := range legal(round.View(seat)) {
				judgements[twin] = append(judgements[twin], judge(sight{Seat: seat, View: round.View(seat), Dice: game.Seed{}.Dice()}, move))
			}
		}
		if !slices.EqualFunc(judgements[0], judgements[1], func(a, b game.Judgement) bool {
			return !a.Exact && a.Verdict == b.Verdict && a.Why.String() == b.Why.String() && a.Cost == b.Cost
		}) {
			t.Errorf("unseen cards changed the judgements:\n%+v\n%+v", judgements[0], judgements[1])
		}
	}
}

func TestAnalysis(t *testing.T) {
	a, err := Game.Analyse(game.Query{Position: twoToTake})
	if err != nil {
		t.Fatal(err)
	}
	isWanted := func(v game.Value) bool {
		return v.Move == "9119@b2" && v.Outcome == game.Win && v.Score == 2 && v.Words == "wins by 2" && v.Best && v.Exact
	}
	if len(a.Moves) != 6 || !slices.ContainsFunc(a.Moves, isWanted) {
		t.Errorf("the values are %+v", a.Moves)
	}

	moves := []string{"9119@b2", "2222@b3", "1111@c3"}
	for n := range moves {
		played, err := Game.Analyse(game.Query{Position: twoToTake, Moves: moves[:n+1]})
		if err != nil {
			t.Fatal(err)
		}
		if pasted, err := Game.Analyse(game.Query{Position: played.Position}); err != nil || fmt.Sprint(pasted.Moves) != fmt.Sprint(played.Moves) || pasted.Turn != played.Turn {
			t.Errorf("%s reads back as %+v, %v", played.Position, pasted, err)
		}
	}
	if _, err := Game.Analyse(game.Query{Position: twoToTake, Moves: []string{"9119@a1"}}); err == nil || !strings.Contains(err.Error(), "Move 1: There is already a card") {
		t.Errorf("a move to a full cell: %v", err)
	}
}

func TestAnalysisStartsFromADeal(t *testing.T) {
	a, err := Game.Analyse(game.Query{Options: game.Options{"hand": 6, "order": true}})
	if err != nil || len(a.Moves) != board.Cells || !slices.Equal(a.Scores, []int{6, 6}) {
		t.Errorf("got %+v, %v", a, err)
	}
}
