package triad

import (
	_ "embed"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/text"
)

//go:generate go run ./cmd/puzzles
//go:embed puzzles.jsonl
var puzzleList []byte

// A puzzle's position is open, and in the notation of package board. It is
// played to the full grid, since only then is a round won or saved.
var puzzles = &game.Puzzles[View, Event]{List: puzzleList, Make: makePuzzle, Open: openPuzzle, Check: checkPuzzle, Key: puzzleKey}

// levelByFree gives a puzzle's level by its free cells, before what makes it harder.
var levelByFree = [board.Cells + 1]int{2: 1, 3: 2, 4: 3, 5: 5, 6: 6, 7: 8, 8: 9, 9: 10}

// leastMargin returns the margin that meets a goal.
func leastMargin(goal game.Goal) int {
	if goal == game.GoalWin {
		return 1
	}
	return 0
}

// makePuzzle sets a position that can be won or drawn, and also thrown away.
func makePuzzle(s sight) (game.Puzzle, bool) {
	if s.View.Phase != Playing {
		return game.Puzzle{}, false
	}
	g, search := newGuess(s), borrowSolver()
	defer solvers.Put(search)
	if g.known.Free() < 2 || !g.certain() {
		return game.Puzzle{}, false
	}
	search.Load(&g.known)
	p := game.Puzzle{Goal: game.GoalWin, Position: g.known.String(), Level: levelByFree[g.known.Free()]}
	if !search.Reaches(1) {
		p.Goal = game.GoalSave
	}
	right := slices.DeleteFunc(g.moves(), func(m board.Move) bool { return !search.Secures(m, leastMargin(p.Goal)) })
	if len(right) == 0 || len(right) == len(g.moves()) {
		return game.Puzzle{}, false
	}

	line := bestLine(search, &g.known, byFlips(&g.known, right)[0])
	p.Solution, p.Theme = spelt(line), g.point(line)
	if len(line[0].flips) < g.mostFlips() { // the greedy move is wrong
		p.Level++
	}
	if g.known.Rules != 0 {
		p.Level++
	}
	p.Level = min(p.Level, game.MaxLevel)
	return p, true
}

func openPuzzle(p game.Puzzle) (game.State[View, Event], error) {
	position, err := board.Parse([]byte(p.Position))
	if err != nil {
		return nil, err
	}
	return openState(position), nil
}

func checkPuzzle(p game.Puzzle, s sight, _ int, move string) game.Check {
	g, search := newGuess(s), borrowSolver()
	defer solvers.Put(search)
	m := g.move(move)
	line := bestLine(search, &g.known, m)
	end := line[len(line)-1].after
	margin := end.Score(s.Seat) - end.Score(1-s.Seat)

	c := game.Check{Right: margin >= leastMargin(p.Goal)}
	if len(line) > 1 {
		c.Reply = spelt(line)[1]
	}
	switch {
	case !c.Right:
		c.Why, c.Line = g.promise(margin), spelt(line)
		if len(line) > 1 {
			c.Why, c.Highlights = both(answer(line[1]), c.Why), line[1].marks()
		}
	case len(line) <= 2:
		c.Solved, c.Why = true, text.New("triad.why.ends", text.Args{"result": g.result(margin)})
	}
	return c
}

// answer says what the reply to a wrong try does.
func answer(reply step) text.Message {
	if len(reply.flips) == 0 {
		return text.New("triad.why.answered", text.Args{"reply": reply.name()})
	}
	return text.New("triad.why.allowed", text.Args{"reply": reply.name(), "cards": reply.taken()})
}

func puzzleKey(p game.Puzzle) string {
	position, err := board.Parse([]byte(p.Position))
	if err != nil {
		return p.Position
	}
	return position.Canonical()
}
