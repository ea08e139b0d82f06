package fourinarow

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
)

//go:generate go run ./cmd/puzzles -o puzzles.jsonl
//go:embed puzzles.jsonl
var puzzleList []byte

var puzzles = &game.Puzzles[View, Event]{
	List:  puzzleList,
	Make:  makePuzzle,
	Open:  func(p game.Puzzle) (game.State[View, Event], error) { return parse(p.Position) },
	Check: checkPuzzle,
	Key:   func(p game.Puzzle) string { return fmt.Sprint(View{Moves: p.Position}.position().Key()) },
}

const (
	longestPuzzle = 7 // moves of the side that wins, in the solution or after a wrong try
	longestHold   = 4 // the same, where the task is only to hold out
)

// winScore returns the least score with which the side to move wins p within moves.
func winScore(p solver.Position, moves int) int {
	return max(1, (solver.Width*solver.Height+1-p.Discs())/2-moves+1)
}

// quickWin returns in how many moves the side to move wins p, or 0 if that takes
// more than longestPuzzle. Searches so shallow cost little.
func (c *coach) quickWin(p solver.Position) (int, error) {
	if wins, err := c.solve.AtLeast(p, winScore(p, longestPuzzle)); !wins {
		return 0, err
	}
	for moves := 1; ; moves++ {
		if wins, err := c.solve.AtLeast(p, winScore(p, moves)); wins || err != nil {
			return moves, err
		}
	}
}

// makePuzzle asks for the quickest win if there is a near one, and otherwise for
// a move that avoids a near loss.
func makePuzzle(s sight) (puzzle game.Puzzle, ok bool) {
	c := newCoach(s, solveBudget)
	moves, err := c.quickWin(c.p)
	switch {
	case err != nil:
	case moves > 0:
		puzzle, ok = c.winPuzzle(moves)
	default:
		puzzle, ok = c.savePuzzle()
	}
	puzzle.Position = s.View.Moves
	return puzzle, ok
}

func (c *coach) winPuzzle(moves int) (game.Puzzle, bool) {
	score := winScore(c.p, moves)
	right, err := c.achieving(score)
	if err != nil || right == c.p.Playable() {
		return game.Puzzle{}, false
	}
	column := firstOf(right)
	w := c.win(c.p, column, score)
	level := moves + 3
	switch {
	case moves == 1:
		level = levelToSpot(c.p.Own(), c.p.Landing(column))
	case moves == 2 && w.idea == ideaFork:
		level = 3
	case moves == 2 || w.idea == ideaForcing:
		level = moves + 2
	}
	return game.Puzzle{Theme: w.idea, Level: level, Goal: game.GoalWin, Within: moves, Solution: namesOf(w.line)}, w.line != nil
}

// savePuzzle asks for the only move that does not lose. Failing that, as in most
// positions where people slip, it asks only to escape the losses that are near.
func (c *coach) savePuzzle() (game.Puzzle, bool) {
	const never = longestPuzzle + 1
	var columns, losses []int // losses[i] is in how many moves columns[i] loses
	for _, column := range inward {
		if c.p.CanPlay(column) {
			moves, err := c.quickWin(c.p.Play(column))
			if err != nil {
				return game.Puzzle{}, false
			}
			columns, losses = append(columns, column), append(losses, cmp.Or(moves, never))
		}
	}
	longest := slices.Max(losses)
	best := slices.Index(losses, longest)
	column, others := columns[best], slices.Delete(losses, best, best+1)
	puzzle := game.Puzzle{Goal: game.GoalSave, Solution: []string{moveName(column)}}

	saves := longest == never && len(others) > 0 && slices.Max(others) < never
	if saves {
		saves, _ = c.solve.Achieves(c.p, column, 0) // unproved is as good as false
	}
	if !saves {
		// A move that only puts the loss off by one would not feel like an answer.
		others = slices.DeleteFunc(others, func(moves int) bool { return moves > min(longestHold, longest-2) })
		if len(others) == 0 {
			return game.Puzzle{}, false
		}
		puzzle.Within = slices.Max(others)
	}
	switch cell, danger := c.p.Landing(column), slices.Max(others); {
	case c.p.OtherThreats()&cell != 0:
		puzzle.Theme, puzzle.Level = ideaBlock, levelToSpot(c.p.Other(), cell)
	case danger == 1:
		puzzle.Theme, puzzle.Level = ideaPoisoned, 3
	case danger == 2:
		puzzle.Theme, puzzle.Level = ideaDefence, 4
	default:
		puzzle.Theme, puzzle.Level = ideaDefence, danger+3
	}
	return puzzle, true
}

// levelToSpot returns 1 if cell extends three of discs in a stack or a row, and
// 2 if it fills a gap or a diagonal, which a child finds harder to see.
func levelToSpot(discs, cell solver.Cells) int {
	for f := range foursAt(discs, cell) {
		if f.slant != diagonal && f.ends&cell != 0 {
			return 1
		}
	}
	return 2
}

// firstOf returns the column nearest the centre that cells reach into.
func firstOf(cells solver.Cells) int {
	return inward[slices.IndexFunc(inward, func(column int) bool { return cells&solver.Column(column) != 0 })]
}

// HasOneAnswer reports whether exactly one first move meets the goal of a puzzle,
// and whether finding it takes more than blocking, unless blocking is its theme.
func HasOneAnswer(puzzle game.Puzzle) bool {
	if puzzle.Goal == game.GoalSave {
		return puzzle.Within == 0
	}
	c := newCoach(sight{View: View{Moves: puzzle.Position}}, solveBudget)
	right, err := c.achieving(winScore(c.p, puzzle.Within))
	return err == nil && right.Count() == 1 && (puzzle.Within == 1 || c.p.Safe().Count() > 1)
}
