package grid

import (
	"os"
	"strings"
	"testing"
)

var classic, large = Shape{Width: 3, Height: 3, Line: 3}, Shape{Width: 15, Height: 15, Line: 5}

func TestEveryWayToWriteAPosition(t *testing.T) {
	for text, want := range map[string]string{
		"":                      ".../.../...",
		"-":                     ".../.../...",
		"\ufeffX.O/-x-/___/":    "x.o/.x./...",
		"x.o\r\n.x.\r\n...\r\n": "x.o/.x./...",
		"x1o/1x1/3":             "x.o/.x./...",
		"A1, c1, b2":            "x.o/.x./...",
		"a1c1b2":                "x.o/.x./...",
		"1. a1 c1 2.b2":         "x.o/.x./...",
		"x . o\n. x .\n. . .":   "x.o/.x./...",
		" X |   | O\n---+---+---\n   | X |\n---+---+---\n   |   |  ": "x.o/.x./...",
		"x|.|o|\n.|x|.|\n.|.|.|":                                     "x.o/.x./...",
		"|x|.|o\n|.|x|.\n|.|.|.":                                     "x.o/.x./...",
		"  | x | . | o |\n  | . | x | . |\n  | . | . | . |":          "x.o/.x./...",
		"x|o|\n |x|\n | |":                                           "xo./.x./...",
		"|x| |o|\n|-|x|-|\n| | | |":                                  "x.o/.x./...",
		"x-o\n-x-\n---":                                              "x.o/.x./...",
		"x5/6/6 5 exactly":                                           "x5/6/6 5 exactly",
		"o../.../...":                                                "o../.../...",
		"xo./.../... o":                                              "xo./.../... o",
		"x2/3/3":                                                     "x../.../...",
		"x11/12/............ 5":                                      "x11/12/12 5",
		"..../.x../..../....":                                        "..../.x../..../.... 3",
		"xxx/oo./...":                                                "xxx/oo./...",
		"xxxxx/oo.../oo... 3":                                        "xxxxx/oo.../oo... 3",
		"15/15/7x7/15/15/15/15/15 5 o ":                              "15/15/7x7/15/15/15/15/15 5",
	} {
		if s, err := Read(text, classic, 0); err != nil || s.String() != want {
			t.Errorf("%q: got %v, %v; want %s", text, s, err, want)
		}
	}
}

func TestABadPositionNamesItsFault(t *testing.T) {
	for text, want := range map[string]string{
		"x.o/.x.":                          "A board has 3 to 15 rows",
		"x.o/.x/...":                       "row 1 has 3, and row 2 has 2",
		"16/16/16":                         "row 1 has 16",
		"x.0/.../...":                      `Row 1 has "0"`,
		"xxx/.../...":                      "3 of x and 0 of o",
		"oo./.../...":                      "0 of x and 2 of o",
		"x../.../... x":                    "It cannot be the turn of x",
		"x../.../... 9":                    `"9" after the rows`,
		"x../.../... 4":                    "A line of 4 does not fit",
		"xxx/ooo/...":                      "Both sides have a line",
		"xxx/oo./o.o":                      "x has a line of 3, so the other side cannot have moved since",
		"xxx.o/o.o../xxx.o/o...o":          "No single move made all the lines",
		"b2 b2":                            "Move 2: b2 is taken",
		"a1 a2 b1 b2 c1 c2":                "Move 6: The round is over",
		"a1 zz":                            `Move 2: "zz" is not on the board`,
		"Piskvorky 20x20, 11:11, 0\n8,8,0": "saved on a 20×20 board",
		"Piskvorky 15x15, 11:11, 0\n0,8,0": `"0,8,0" is not on the board`,
	} {
		if _, err := Read(text, classic, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{"x.o/.x./...", "b2 a1", "15/7x7/15 5 o", "xxx\noo.\n...", "ooo/xx./..x"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := Read(text, classic, 0)
		if err != nil {
			return
		}
		again, err := Read(s.String(), large, 0)
		if err != nil {
			t.Fatalf("%q is written %q, which is refused: %v", text, s, err)
		}
		if again.Shape != s.Shape || string(again.Cells) != string(s.Cells) || again.Over() != s.Over() || !s.Over() && again.Mover != s.Mover {
			t.Fatalf("%q is written %q, which reads as %q", text, s, again)
		}
		if !s.Over() {
			s.Study().Best(100)
		}
	})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	moves, _ := Read("h8 h9 i8 i9 j8 j9 k8 a1", large, 0)
	for name, want := range map[string]string{
		"gomoku-joined.txt": moves.String(), "gomoku-underscores.txt": moves.String(), "gomoku.psq": moves.String(),
		"tictactoe-bars.txt": "x.o/.x./...",
	} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		clean := string(data)
		for _, saved := range []string{clean, "\ufeff" + clean, strings.ToUpper(clean), strings.TrimSpace(clean), "\n" + strings.ReplaceAll(clean, "\n", " \r\n")} {
			if p, err := Read(saved, large, 0); err != nil || p.String() != want {
				t.Errorf("%q: got %v, %v", saved, p, err)
			}
		}
	}
}

func TestMirrorImagesShareAKey(t *testing.T) {
	key := func(written string) string { p, _ := Read(written, classic, 0); return p.Key() }
	if a := key("xo../..../...."); a != key("..../..../..ox") || a != key("x../o../.../...") || a != key("ox../..../.... o") || a == key("ox../..../....") {
		t.Errorf("the key %q is shared with the wrong positions", a)
	}
}
