package fourinarow

import (
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/review"
	"parlor/internal/table"
)

func TestThereArePuzzlesOfEveryLevelAndLength(t *testing.T) {
	all := Game.Puzzles.All()
	var levels [game.MaxLevel + 1]int
	var wins [longestPuzzle + 1]int // by length, with the saves first
	for _, p := range all {
		levels[p.Level]++
		wins[p.Within]++
	}
	if len(all) < 1000 || slices.Min(levels[1:]) < 40 || slices.Min(wins[:]) < 40 {
		t.Errorf("%d puzzles, by level %v and by length %v", len(all), levels[1:], wins)
	}
}

// The solver proves every puzzle when it is made. Here the plain search proves
// the short ones again, and says which tries must be right at each step.
func TestShortPuzzlesAgreeWithAPlainSearch(t *testing.T) {
	for i, p := range Game.Puzzles.All() {
		if p.Within > plainDepth || (p.Goal == game.GoalSave && p.Level > 4) {
			continue
		}
		g, own := gridOf(p.Position), []string{}
		for step := 0; step < len(p.Solution); step += 2 {
			right := slices.DeleteFunc(g.open(), func(column int) bool {
				if p.Goal == game.GoalSave {
					return g.play(column).canWin(2)
				}
				return !g.wins(column, p.Within-step/2)
			})
			if !slices.Contains(right, columnNamed(p.Solution[step])) || (step == 0 && (len(right) != 1 || g.canWin(p.Within-1))) {
				t.Fatalf("%+v: the right columns at step %d are %v", p, step, right)
			}
			// Answering a wrong try solves the position, which is slow while it is early.
			for _, column := range g.open() {
				if g.discs < 20 || i%4 > 0 {
					break
				}
				if tried, err := Game.Puzzles.Try(p, append(own, moveName(column))); err != nil || tried.Right != slices.Contains(right, column) {
					t.Errorf("%+v answers column %d after %v with %+v, %v", p, column+1, own, tried, err)
				}
			}
			own = append(own, p.Solution[step])
			g = gridOf(p.Position + strings.Join(p.Solution[:min(step+2, len(p.Solution))], ""))
		}
	}
}

func recordOf(moves []string, first int, winners []int) *table.Record {
	record := &table.Record{
		Setup:  game.Setup{Version: 1, Seats: make([]game.Seat, 2), First: first},
		Result: &game.Result{Winners: winners},
	}
	for ply, move := range moves {
		record.Entries = append(record.Entries, table.Entry{Kind: table.Move, Seat: (first + ply) % 2, Move: move})
	}
	return record
}

func TestAMistakeComesBackAsAPuzzle(t *testing.T) {
	for _, c := range []struct{ moves, task, theme string }{
		{"6455512551435423311", "Win in one move.", ideaFour},
		{"645551255143542331", "Find the move that saves you.", ideaBlock},
		{"3436723333717756174245", "Win in 2 moves.", ideaFork},
		{"14152", "Do not let the other side win within 2 moves.", ideaDefence},
		{"6455512551435423314", "", ""}, // the right move
		{"1", "", ""},                   // nothing near
	} {
		p, err := review.Puzzle(Game, recordOf(strings.Split(c.moves, ""), 0, nil), len(c.moves)-1)
		if err != nil || (p == nil) != (c.task == "") || (p != nil && (p.Task().String() != c.task || p.Theme != c.theme)) {
			t.Errorf("%s: got %+v, %v", c.moves, p, err)
		}
	}
}

func TestAWrongTryIsAnswered(t *testing.T) {
	p := game.Puzzle{Goal: game.GoalWin, Within: 2, Position: "343672333371775617424"}
	tried, err := Game.Puzzles.Try(p, []string{"2", "6"})
	if want := "The other side makes four in column 2."; err != nil || tried.Right || tried.Why.String() != want || strings.Join(tried.Line, "") != "22" {
		t.Errorf("got %+v, %v", tried, err)
	}
	if _, err := Game.Puzzles.Try(p, []string{"3"}); err == nil || !strings.Contains(err.Error(), "full") {
		t.Errorf("a full column gives %v", err)
	}
}

// Run it with -benchtime 200x, for 200 rounds that casual loses to hard. It
// reports how many lessons there are whose line ends in the four within nine plies,
// and how many do so even if the error itself counts as one.
func BenchmarkLessons(b *testing.B) {
	var rounds, lessons, near, nearWithError int
	for b.Loop() {
		var moves []string
		var winners []int
		for ; !slices.Equal(winners, []int{1}); rounds++ {
			moves, winners = new(gametest.Stopwatch).Duel(b, Game, gametest.Case{}, rounds, [2]string{"casual", "hard"})
		}
		record := recordOf(moves, (rounds-1)%2, winners)
		var judged []review.Move
		for ply := range slices.Backward(moves) {
			m, err := review.Judge(Game, record, ply)
			if err != nil {
				b.Fatal(err)
			}
			judged = append(judged, m)
		}
		if r := review.Assemble(record, judged, review.Page{}, func(int) []string { return nil }); r.Lessons[0] >= 0 {
			lessons++
			m := r.Moves[r.Lessons[0]]
			if m.Line != nil && len(m.Line.Moves) <= 9 {
				near++
			}
			if m.Depth <= 9 {
				nearWithError++
			}
		}
	}
	b.ReportMetric(float64(lessons), "lessons")
	b.ReportMetric(float64(near), "near")
	b.ReportMetric(float64(nearWithError), "near-with-error")
}
