package tictactoe

import (
	"reflect"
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
	a, err := Game.Analyse(game.Query{Options: gomoku.options(), Position: "g8 a1 h8 o1 i8"})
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

func TestEveryWayToWriteAPosition(t *testing.T) {
	for text, want := range map[string]string{
		"":                              ".../.../...",
		"-":                             ".../.../...",
		"\ufeffX.O/-x-/___/":            "x.o/.x./...",
		"x.o\r\n.x.\r\n...\r\n":         "x.o/.x./...",
		"x1o/1x1/3":                     "x.o/.x./...",
		"A1, c1, b2":                    "x.o/.x./...",
		"o../.../...":                   "o../.../...",
		"xo./.../... o":                 "xo./.../... o",
		"x2/3/3":                        "x../.../...",
		"x11/12/............ 5":         "x11/12/12 5",
		"..../.x../..../....":           "..../.x../..../.... 3",
		"xxx/oo./...":                   "xxx/oo./...",
		"xxxxx/oo.../oo... 3":           "xxxxx/oo.../oo... 3",
		"15/15/7x7/15/15/15/15/15 5 o ": "15/15/7x7/15/15/15/15/15 5",
	} {
		if s, err := parse(text, classic); err != nil || s.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, s, err, want)
		}
	}
}

func TestABadPositionNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		"x.o/.x.":                 "a board has 3 to 15 rows",
		"x.o/.x/...":              "row 1 has 3 cells, and row 2 has 2",
		"16/16/16":                "row 1 has 16",
		"x.0/.../...":             `row 1 has "0"`,
		"xxx/.../...":             "x has 3 more marks",
		"oo./.../...":             "o has 2 more marks",
		"x../.../... x":           "it cannot be the turn of x",
		"x../.../... 9":           `"9" after the rows`,
		"x../.../... 4":           "a line of 4 does not fit",
		"xxx/ooo/...":             "both sides have a line",
		"xxx/oo./o.o":             "x has a line of 3, so the other side cannot have moved since",
		"xxx.o/o.o../xxx.o/o...o": "no single move made all the lines",
		"b2 b2":                   "move 2: b2 is taken",
		"a1 a2 b1 b2 c1 c2":       "move 6: The round is over",
	} {
		if _, err := parse(text, classic); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"x.o/.x./...", "b2 a1", "15/7x7/15 5 o", "xxx\noo.\n...", "ooo/xx./..x"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := parse(text, classic)
		if err != nil {
			return
		}
		again, err := parse(s.String(), gomoku)
		if err != nil {
			t.Fatalf("%q is written %q, which is refused: %v", text, s, err)
		}
		if again.shape != s.shape || !reflect.DeepEqual(again.cells, s.cells) || again.Turn() != s.Turn() {
			t.Fatalf("%q is written %q, which reads as %q", text, s, again)
		}
		if s.Turn() != game.Nobody {
			hard(s.board(), game.Seed{}.Dice())
		}
	})
}
