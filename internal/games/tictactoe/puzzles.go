package tictactoe

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/text"
)

//go:generate go run ./cmd/puzzles

// makePuzzle makes puzzles only of positions that can be solved, so that every try has an exact answer.
func makePuzzle(s sight) (game.Puzzle, bool) {
	if !newBoard(s.View, s.Seat).solvable() {
		return game.Puzzle{}, false
	}
	c := newCoach(s, 0)
	best, top := c.best()
	if top.Sign < 0 || 2*len(best) > c.left {
		return game.Puzzle{}, false
	}
	puzzle := game.Puzzle{
		Options:  game.Options{"width": c.Width, "height": c.Height, "line": c.Line},
		Position: grid.From(c.Shape, s.View.Cells, s.Seat).String(),
	}
	var p plan
	if top.Sign > 0 {
		p = c.plan(top.line(), top.Moves())
		puzzle.Goal, puzzle.Within, puzzle.Solution = game.GoalWin, p.moves, c.Names(p.line)
	} else {
		p = c.danger()
		puzzle.Goal, puzzle.Solution = game.GoalSave, c.Names(best[:1])
	}
	// Each further move to foresee is two levels harder, and a larger board one.
	puzzle.Theme, puzzle.Level = p.idea, 2*p.moves-1
	if c.Area() > grid.MinSide*grid.MinSide {
		puzzle.Level = min(game.MaxLevel, puzzle.Level+1)
	}
	return puzzle, true
}

func openPuzzle(p game.Puzzle) (game.State[View, Event], error) {
	return read(p.Position, p.Options, 0)
}

func puzzleKey(p game.Puzzle) string {
	s, err := read(p.Position, p.Options, 0)
	if err != nil {
		return p.Position
	}
	return s.Key()
}

func checkTry(puzzle game.Puzzle, s sight, made int, move string) game.Check {
	c := newCoach(s, 0)
	got := c.foresee(c.number(move))
	line := c.Names(got.line())
	check := game.Check{Reply: slices.Concat(line, []string{""})[1]}
	switch {
	case puzzle.Goal == game.GoalSave && got.Sign >= 0:
		return game.Check{Right: true, Solved: true, Why: text.New("tictactoe.trySaved")}
	case got.Plies == 1:
		return game.Check{Right: true, Solved: true, Why: text.New("tictactoe.tryWon")}
	case got.Sign > 0 && made+got.Moves() <= puzzle.Within:
		check.Right = true
	case got.Sign > 0:
		check.Why, check.Line = text.New("tictactoe.trySlow", text.Args{"moves": made + got.Moves()}), line
	case got.Sign == 0 && check.Reply == "":
		check.Why = text.New("tictactoe.full")
	case got.Sign == 0:
		check.Why, check.Line = text.New("tictactoe.tryDraws", text.Args{"cell": check.Reply}), line[:2]
	default:
		check.Why, check.Line = text.New("tictactoe.tryLoses", text.Args{"cell": check.Reply, "moves": got.Moves()}), line
		check.Highlights = game.Highlights(game.HighlightThreat, c.sorted(c.punishment(got).cells)...)
	}
	return check
}
