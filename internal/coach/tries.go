package coach

import (
	"context"
	"slices"

	"parlor/internal/game"
	"parlor/internal/progress"
	"parlor/internal/review"
	"parlor/internal/storage"
	"parlor/internal/think"
)

// PuzzleTry is a solver's own moves so far.
type PuzzleTry struct {
	Moves []string `json:"moves" maxItems:"32" doc:"Without the replies. The last is answered, or else the first that is wrong."`
}

// PuzzleAnswer is the answer to a [PuzzleTry].
type PuzzleAnswer struct {
	game.Tried
	English string         `json:"why" doc:"The message in English. It is empty for a right move that does not yet solve the puzzle."`
	Frames  []review.Frame `json:"frames" doc:"The position after each move of the line."`
}

// PuzzleSolution is one way to solve a puzzle.
type PuzzleSolution struct {
	Moves  []string       `json:"moves" doc:"Both sides'."`
	Frames []review.Frame `json:"frames" doc:"The position after each."`
}

// sides are the names of a puzzle's seats in English, as on the analysis board.
var sides = []string{"Blue", "Red"}

// TryPuzzle answers a solver's moves, and notes in the caller's notebook whether
// the puzzle was solved or missed.
func (t *Tutor) TryPuzzle(ctx context.Context, caller, id string, try PuzzleTry) (*PuzzleAnswer, error) {
	g, p, _, err := t.findPuzzle(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	thought, err := t.Thinker.Think(ctx, think.Question{Kind: think.Try, Game: g.ID, Puzzle: &p, Moves: try.Moves})
	if err != nil {
		return nil, err
	}
	tried := *thought.Tried
	frames, err := framesOf(g, p, slices.Concat(tried.Before, tried.Line))
	if err == nil && (tried.Solved || !tried.Right) {
		err = t.noteAnswer(ctx, caller, g, p, tried.Solved)
	}
	if err != nil {
		return nil, err
	}
	return &PuzzleAnswer{Tried: tried, English: tried.Why.English(sides), Frames: frames[len(tried.Before):]}, nil
}

// GiveUpPuzzle returns a puzzle's solution, and notes it as missed.
func (t *Tutor) GiveUpPuzzle(ctx context.Context, caller, id string) (*PuzzleSolution, error) {
	g, p, _, err := t.findPuzzle(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	frames, err := framesOf(g, p, p.Solution)
	if err != nil {
		return nil, err
	}
	return &PuzzleSolution{p.Solution, frames}, t.noteAnswer(ctx, caller, g, p, false)
}

func (t *Tutor) noteAnswer(ctx context.Context, caller string, g *game.Game, p game.Puzzle, solved bool) error {
	return t.editNotebook(ctx, caller, g, func(n *progress.Notebook) bool { return n.Answered(p, solved, storage.Now()) })
}

func framesOf(g *game.Game, p game.Puzzle, moves []string) ([]review.Frame, error) {
	at, err := g.Puzzles.Open(p)
	if err != nil {
		return nil, err
	}
	return review.Play(at, moves)
}
