package fourinarow

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
)

func TestAnalysisValuesEveryMove(t *testing.T) {
	a, err := Game.Analyse(game.Query{Position: "CDCF GBCC CCGA GGEF AGDB", Moves: []string{"4"}})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	all := scores(t, played(t, a.Position).board)
	for _, v := range a.Moves {
		got = append(got, v.Move+" "+v.Message.String()+map[bool]string{true: "!"}[v.Best])
		if !v.Exact || v.Score != all[columnNamed(v.Move)] {
			t.Errorf("got %+v, and the scores are %v", v, all)
		}
	}
	want := "1 loses in 6, 2 loses in 1, 4 loses in 2, 5 loses in 3, 6 wins in 2!, 7 loses in 2"
	if strings.Join(got, ", ") != want || a.Position != "343672333371775617424" || a.Turn != 1 {
		t.Errorf("got %q in %s for seat %d", got, a.Position, a.Turn)
	}
}

func TestEitherSeatCanHaveStarted(t *testing.T) {
	a, err := Game.Analyse(game.Query{Position: "121212", Moves: []string{"1"}, First: 1})
	if err != nil || !slices.Equal(a.Winners, []int{1}) {
		t.Errorf("got %+v, %v", a, err)
	}
}

func TestTheEmptyBoardHasItsKnownScores(t *testing.T) {
	a, err := Game.Analyse(game.Query{Position: "-"})
	var got []int
	for _, v := range a.Moves {
		got = append(got, v.Score)
	}
	if want := []int{-2, -1, 0, 1, 0, -1, -2}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestAnalysisStopsAtItsBudget(t *testing.T) {
	a, err := analyseWithin(game.Query{Position: "1177117722"}, 1)
	if err != nil {
		t.Fatal(err)
	}
	if v := a.Moves[0]; len(a.Moves) != solver.Width || v.Outcome != game.Unknown || v.Exact || v.Best {
		t.Errorf("got %+v", a.Moves)
	}
}

func TestABadPositionNamesItsFault(t *testing.T) {
	for want, q := range map[string]game.Query{
		"Move 7: column 4 is full":         {Position: "4444444"},
		"Move 2: '0' is not a column":      {Position: "40"},
		"Move 2: letters and digits":       {Position: "d1 d2 d3 d4 d5 d6 d7"},
		"leave out the score":              {Position: "4453 2"},
		"Move 8: The round is over":        {Position: "1212121", Moves: []string{"3"}},
		`Move 3: "8" is not a column`:      {Position: "4", Moves: []string{"4", "8"}},
		"Move 8: the game is over: move 7": {Position: "12121212"},
	} {
		if _, err := Game.Analyse(q); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %s", q, err, want)
		}
	}
}
