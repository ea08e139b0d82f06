package tictactoe

import (
	"strings"
	"testing"

	"parlor/internal/game"
)

func TestAnalysisValuesEveryMove(t *testing.T) {
	a, err := Game.Analyse(game.Query{Position: "x../.../...", Moves: []string{"b1"}})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, v := range a.Moves {
		got = append(got, v.Move+" "+v.Message.String()+map[bool]string{true: "!"}[v.Best])
	}
	want := "c1 draws, a2 wins in 3!, b2 wins in 3!, c2 draws, a3 wins in 3!, b3 draws, c3 draws"
	if strings.Join(got, ", ") != want || a.Position != "xo./.../..." || a.Turn != 0 {
		t.Errorf("got %q in %s for seat %d", got, a.Position, a.Turn)
	}
}

func TestAnalysisOfALargeBoardFindsTheDefences(t *testing.T) {
	a, err := Game.Analyse(game.Query{Options: optionsOf(large), Position: "g8 a1 h8 o1 i8"})
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range a.Moves {
		defends := v.Move == "f8" || v.Move == "j8"
		if (v.Message.String() == "loses in 2") == defends || (v.Best && !defends) || v.Exact == defends {
			t.Errorf("got %+v", v)
		}
	}
}

func TestAnalysisKeepsTheColoursWhenTheOtherSeatStarted(t *testing.T) {
	a, err := Game.Analyse(game.Query{Moves: []string{"b2", "a1"}, First: 1})
	if err != nil || a.Position != "x../.o./... o" || a.Turn != 1 {
		t.Errorf("got %s for seat %d, %v", a.Position, a.Turn, err)
	}
}
