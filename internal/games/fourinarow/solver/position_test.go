package solver_test

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"parlor/internal/games/fourinarow/solver"
)

// The counts are sequence A212693 of the OEIS.
func TestCountsOfPositions(t *testing.T) {
	level := map[solver.Position]bool{{}: true}
	for discs, want := range []int{7, 49, 238, 1120, 4263, 16422, 54859, 184275} {
		next := map[solver.Position]bool{}
		for p := range level {
			for column := range solver.Width {
				if p.CanPlay(column) && !p.Over() {
					next[p.Play(column)] = true
				}
			}
		}
		if level = next; len(level) != want {
			t.Fatalf("%d positions have %d discs, want %d", len(level), discs+1, want)
		}
	}
}

// hasFour looks at every line cell by cell.
func hasFour(discs solver.Cells) bool {
	for i := range solver.Width * solver.Height {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			column, row, run := i/solver.Height, i%solver.Height, 0
			for column < solver.Width && row >= 0 && row < solver.Height && discs&solver.Cell(column, row) != 0 {
				column, row, run = column+step[0], row+step[1], run+1
			}
			if run >= 4 {
				return true
			}
		}
	}
	return false
}

func TestFoursAreSeenInEveryDirection(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 0))
	for range 200 {
		for p := (solver.Position{}); !p.Over(); {
			column := dice.IntN(solver.Width)
			if !p.CanPlay(column) {
				continue
			}
			next := p.Play(column)
			if want := hasFour(next.Other()); p.Wins(column) != want || next.Lost() != want {
				t.Fatalf("column %d in %#x: Wins = %t and then Lost = %t, want %t", column, p, p.Wins(column), next.Lost(), want)
			}
			p = next
		}
	}
}

func TestParseReadsEveryForm(t *testing.T) {
	want := solver.Position{}.Play(3).Play(3).Play(4).Play(2)
	for _, text := range []string{"4453", "4 4 5 3", "4,4,5,3", "4, 4, 5, 3,", "4;4;5;3", "\t4453 ", "ddec", "DDEC", "d D e c", "dd ec", "4\u00a04 5 3"} {
		if got := parse(t, text); got != want {
			t.Errorf("Parse(%q) = %#x, want %#x", text, got, want)
		}
	}
	if got := parse(t, " - "); got != (solver.Position{}) {
		t.Errorf("Parse(-) = %#x, want the empty board", got)
	}
}

func TestParseNamesTheMoveAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":          "no moves",
		"4403":      "move 3: '0' is not a column",
		"4 8 4":     "move 2: '8' is not a column",
		"ddh":       "move 3: 'h' is not a column",
		"44é":       "move 3: 'é' is not a column",
		"4444444":   "move 7: column 4 is full",
		"aaaaaaa":   "move 7: column a is full",
		"12121212":  "move 8: the game is over: move 7 made four",
		drawn + "1": "move 43: the game is over: the board is full",
	} {
		if _, err := solver.Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("Parse(%q) gives %v, want %q", text, err, want)
		}
	}
}

func TestParseDoesNotTakeAScoreForAMove(t *testing.T) {
	for _, text := range []string{"4453 2", "4453,2", "4453 -2", "4453 0", "4453 11", "4 4 5 3 -2", "- 1", "ddec 2", "d d e c 2", "44 53 2"} {
		if _, err := solver.Parse(text); !errors.Is(err, solver.ErrAmbiguous) {
			t.Errorf("Parse(%q) gives %v, want ErrAmbiguous", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"-", "4453", "d,D e;c", "4453 -2", "4444444", "12121212", drawn, "\xff"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		moves := []rune(strings.Join(strings.FieldsFunc(text, solver.IsSeparator), ""))
		p, err := solver.Parse(text)
		if bad, ok := errors.AsType[*solver.MoveError](err); ok {
			// All the moves before the one that is named must be good.
			if moves = moves[:bad.Move-1]; len(moves) == 0 {
				return
			}
			p = parse(t, string(moves))
		} else if err != nil || string(moves) == "-" {
			return
		}
		if p.Discs() != len(moves) || p.Own().Count() != len(moves)/2 || p.Own().HasFour() {
			t.Errorf("Parse(%q) = %#x, which %d moves cannot reach", text, p, len(moves))
		}
	})
}
