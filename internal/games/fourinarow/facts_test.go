package fourinarow

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/text"
)

// plainDepth is the longest win that the plain search checks, unless the board is nearly full.
const plainDepth = 3

// facts checks the sentences about one move against a [grid].
type facts struct {
	before grid
	played int
	line   string // the judgement's

	after grid // the position after the winning move that the last sentence named
}

func sentencesOf(m text.Message) []text.Message {
	if m.ID != "fourinarow.twoSentences" {
		return []text.Message{m}
	}
	return append(sentencesOf(m.Args["first"].(text.Message)), sentencesOf(m.Args["second"].(text.Message))...)
}

func columnsIn(list any) (columns []int) {
	for _, name := range list.(text.List).Items {
		columns = append(columns, int(name.(string)[0]-'1'))
	}
	return columns
}

// winsExactly notes the move for the next sentence, and checks its length if that is near.
func (f *facts) winsExactly(g grid, column, moves int) bool {
	f.after = g.play(column)
	if f.line != "" && f.before.discs+len(f.line) != g.discs+2*moves-1 {
		return false
	}
	if moves > plainDepth && g.discs < 30 {
		return !g.wins(column, plainDepth)
	}
	return g.wins(column, moves) && !g.wins(column, moves-1)
}

// ending returns how the side that has just moved to g wins whatever is played, or "".
func ending(g grid) string {
	winner := 3 - g.mover()
	for _, column := range g.open() {
		if next := g.play(column); next.fours(winner) == nil {
			return ""
		}
	}
	return [...]string{"zugzwang", "stacked", "fork"}[min(len(g.fours(winner)), 2)]
}

// lineEnding returns how the line ends, and whether every move of its winner was a threat.
func (f *facts) lineEnding() (how string, forcing bool) {
	g, forcing := f.before, true
	for i, move := range f.line[:len(f.line)-2] {
		if g = g.play(int(move - '1')); (len(f.line)-i)%2 == 1 {
			forcing = forcing && g.fours(3-g.mover()) != nil
		}
	}
	return ending(g), forcing
}

// loses reports whether column lets the other side force a win, if the end is near enough to tell.
func loses(g grid, column int) (lost, known bool) {
	if g.discs < 30 {
		return false, false
	}
	return !g.wins(column, 1) && g.play(column).canWin(6), true
}

func (f *facts) hold(m text.Message) bool {
	g, next := f.before, f.before.play(f.played)
	own, other := g.mover(), next.mover()
	column, _ := m.Args["column"].(int)
	column--
	moves, _ := m.Args["moves"].(int)
	if who, named := m.Args["who"]; named && who != text.Seat(other-1) {
		return false
	}
	blocks := slices.Contains(g.fours(other), f.played)
	all := func(columns []int, holds func(int) bool) bool {
		return len(columns) > 0 && !slices.ContainsFunc(columns, func(c int) bool { return !holds(c) })
	}
	poisoned := func(c int) bool { return g.threat(other, c, g.heights[c]+1) }
	if lost, _ := loses(g, f.played); lost && strings.HasPrefix(m.ID, "fourinarow.draw") {
		return false
	}
	switch strings.TrimPrefix(m.ID, "fourinarow.") {
	case "makesFour":
		return g.wins(f.played, 1)
	case "missedFour":
		return g.wins(column, 1) && !g.wins(f.played, 1)
	case "blocks":
		return blocks && next.fours(other) == nil
	case "blocksOne":
		return blocks && column != f.played && slices.Contains(next.fours(other), column)
	case "blocksLower":
		return blocks && poisoned(f.played)
	case "leftFour":
		return slices.Contains(g.fours(other), column) && slices.Contains(next.fours(other), column)
	case "gaveFour":
		return column == f.played && poisoned(column)
	case "allPoisoned":
		return all(g.open(), poisoned)
	case "cannotStop":
		return all(g.open(), func(c int) bool { return g.play(c).canWin(1) })
	case "wastedThreat":
		return column == f.played && g.threat(own, column, next.heights[column])
	case "winsIn":
		return f.winsExactly(g, f.played, moves)
	case "missedWin":
		return f.winsExactly(g, column, moves) && !g.wins(f.played, min(moves, plainDepth))
	case "gaveWin":
		return f.winsExactly(next, column, moves)
	case "holdsLongest":
		return !next.canWin(min(moves-1, plainDepth)) && (moves > plainDepth || all(g.open(), func(c int) bool { return g.play(c).canWin(moves) }))
	case "drawAvoidsTrap":
		return g.play(column).canWin(2) && !g.play(column).canWin(1)
	case "drawAvoidsPoison":
		return all(columnsIn(m.Args["columns"]), poisoned)
	case "drawAvoidsLoss":
		return all(columnsIn(m.Args["columns"]), func(c int) bool { lost, known := loses(g, c); return lost || !known })
	case "draws":
		return g.discs < 30 || !g.canWin(6)
	case "onlyMove":
		return all(g.open(), func(c int) bool {
			lost, known := loses(g, c)
			if m.Args["wins"] == "true" {
				return c == f.played || !g.wins(c, plainDepth) && (!known || !g.wins(c, 6))
			}
			return c == f.played || lost || !known
		})
	case "howFork":
		columns := f.after.fours(3 - f.after.mover())
		return len(columns) > 1 && m.Args["count"] == len(columns) && slices.Equal(columns, columnsIn(m.Args["columns"]))
	case "howStacked":
		winner, row := 3-f.after.mover(), f.after.heights[column]
		return f.after.threat(winner, column, row) && f.after.threat(winner, column, row+1)
	case "howZugzwang":
		return ending(f.after) == "zugzwang"
	case "howForcing", "howEnding":
		how, forcing := f.lineEnding()
		return how == m.Args["ending"] && forcing == (m.ID == "fourinarow.howForcing")
	case "howParity":
		winner := 3 - f.after.mover()
		return (winner == 1) == (m.Args["odd"] == "true") && !slices.ContainsFunc(m.Args["cells"].(text.List).Items, func(cell any) bool {
			column, row := cell.(text.Message).Args["column"].(int), cell.(text.Message).Args["row"].(int)
			return !f.after.threat(winner, column-1, row-1) || row%2 != winner%2
		})
	}
	return false
}

func endsInFour(g grid, line string) bool {
	for _, move := range line[:len(line)-1] {
		g = g.play(int(move - '1'))
	}
	return g.wins(int(line[len(line)-1]-'1'), 1)
}

func TestEverySentenceIsTrue(t *testing.T) {
	var positions []string
	for n := range 300 {
		positions = append(positions, late(n, 26+n%14))
	}
	for n := range 20 {
		moves, _ := new(gametest.Stopwatch).Duel(t, Game, gametest.Case{}, n, [2]string{"keen", "medium"})
		for ply := 22; ply < len(moves); ply++ {
			positions = append(positions, strings.Join(moves[:ply], ""))
		}
	}
	said := map[string]bool{}
	for _, moves := range positions {
		s := sightOf(t, moves, 0)
		for _, move := range s.Legal {
			j := judge(s, move)
			if j.Verdict == game.Good {
				continue
			}
			f := facts{before: gridOf(moves), played: columnNamed(move), line: strings.Join(j.Line, "")}
			where := fmt.Sprintf("%s after %s", move, moves)
			for _, sentence := range sentencesOf(j.Why) {
				if said[sentence.ID] = true; !f.hold(sentence) {
					t.Errorf("%s: %q is false, in %q", where, sentence, j.Why)
				}
			}
			if f.line != "" && !endsInFour(f.before, f.line) {
				t.Errorf("%s: the line %s does not end in four", where, f.line)
			}
			if j.Verdict != game.Best && (j.Idea == "" || (f.line != "" && j.Depth != len(f.line))) {
				t.Errorf("%s: the idea is %q, and the depth of %s is %d", where, j.Idea, f.line, j.Depth)
			}
		}
	}
	if len(said) < 24 {
		t.Errorf("only %d of the 24 kinds of sentence came up: %v", len(said), said)
	}
}
