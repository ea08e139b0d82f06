package fourinarow

import (
	"errors"
	"os"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
)

// picture returns a board whose lowest rows are the given ones.
func picture(rows ...string) string {
	return strings.Repeat(".......\n", solver.Height-len(rows)) + strings.Join(rows, "\n")
}

func TestReadTakesEveryForm(t *testing.T) {
	plain := picture("...o...", "..oxx..")
	for _, typed := range []string{
		"4453", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "4;4;5;3", "\t4453 ", "ddec", "DDEC", "d D e c", "dd ec", "4\u00a04 5 3", "４４５３", "“4453”",
		"https://solver.example/en/?lang=en&pos=4453#top", "(https://parlor.example/g/fourinarow/analysis?position=4453).",
		plain, strings.ReplaceAll(plain, "\n", " "), strings.ReplaceAll(plain, "\n", "/"), strings.ReplaceAll(plain, "\n", "\r\n\r\n"),
		strings.NewReplacer(".", "⚪", "x", "🔴", "o", "🟡").Replace(plain),
		strings.NewReplacer(".", "- ", "x", "R ", "o", "Y ").Replace(plain),
		strings.ReplaceAll(plain, ".", "-"),
		"1 2 3 4 5 6 7\n|" + strings.NewReplacer(".", " |", "x", "X|", "o", "O|", "\n", "\n|").Replace(plain) + "\n+-------------+",
	} {
		if p, _, err := Read(typed); err != nil || p != (View{Moves: "4453"}).position() {
			t.Errorf("%q reads as %#x, %v", typed, p, err)
		}
	}
	for typed, want := range map[string]string{"": "", " - ": "", picture("......."): "", picture("...o..."): "4", "b,b,b": "222"} {
		if _, moves, err := Read(typed); err != nil || moves != want {
			t.Errorf("%q reads as %q, %v", typed, moves, err)
		}
	}
}

func TestTheAnalysisBoardReadsWhatPeopleBring(t *testing.T) {
	for _, name := range []string{"four-link.txt", "four-picture.txt", "four-uci.csv"} {
		data, _ := os.ReadFile("testdata/positions/" + name)
		a, err := analyseWithin(game.Query{Position: string(data)}, 1)
		if err != nil || a.Position != "112233" || a.Moves[3].Score != 18 {
			t.Errorf("%s: got %+v, %v", name, a, err)
		}
	}
}

func TestReadNamesTheCause(t *testing.T) {
	for typed, want := range map[string]string{
		"0 0 1 1 2 2":                 "Move 1: '0' is not a column. These moves seem to count the columns from 0",
		"4703":                        "Move 3: '0' is not a column: they are",
		"4 8 4":                       "Move 2: '8' is not a column",
		"44x":                         "Move 3: 'x' is not a column",
		"aaaaaaa":                     "Move 7: column a is full",
		drawn + "1":                   "Move 43: the game is over: the board is full",
		"https://solver.example/":     "holds no position",
		"...x...":                     "but this one has 7",
		picture("..x...", "..ox..."):  "Row 5 from the top",
		picture("..x....", "...o..."): "The disc at c2 is floating",
		picture("xx.x..o"):            "One side has 3 discs and the other 1",
		picture("x......", "o.....x"): "",
		picture("o......", "o......", "x......", "x......"): "cannot have been dropped in turns",
		picture("oooo...", "xxxx..."):                       "after somebody made four",
	} {
		if _, _, err := Read(typed); (err == nil) != (want == "") || (err != nil && !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gives %v, want %q", typed, err, want)
		}
	}
}

func TestReadDoesNotTakeAScoreForAMove(t *testing.T) {
	for _, typed := range []string{"4453 2", "4453,2", "4453 -2", "4453 0", "4453 11", "4 4 5 3 -2", "- 1", "ddec 2", "d d e c 2", "44 53 2"} {
		if _, _, err := Read(typed); !errors.Is(err, ErrScoreOrMove) {
			t.Errorf("%q gives %v", typed, err)
		}
	}
}

func TestThePictureOfAnyRoundReadsBack(t *testing.T) {
	for n := range 60 {
		moves := late(n, n%39)
		want := View{Moves: moves}.position()
		var drawing strings.Builder
		g := gridOf(moves)
		for row := solver.Height - 1; row >= 0; row-- {
			for column := range solver.Width {
				drawing.WriteByte(".xo"[g.cells[column][row]])
			}
			drawing.WriteByte('\n')
		}
		if got, _, err := Read(drawing.String()); err != nil || got != want {
			t.Errorf("the picture of %s reads as %#x, %v", moves, got, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, typed := range []string{"", "-", "4453", " 4, 4;5\t3 ", "\ufeffDdec", "4453 -2", "\xff", "a://b?pos=4", picture("..xo..."), drawn} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		p, moves, err := Read(typed)
		if err != nil {
			return
		}
		if again, _, err := Read(moves); err != nil || again != p || p.Discs() != len(moves) || p.Own().HasFour() {
			t.Errorf("%q reads as %s, which does not reach %#x", typed, moves, p)
		}
	})
}
