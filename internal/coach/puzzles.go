package coach

import (
	"context"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/progress"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// PuzzleTask is a puzzle without its answer.
type PuzzleTask struct {
	ID       string       `json:"id"`
	Game     string       `json:"game"`
	Position string       `json:"position" doc:"In the game's own notation. The solver is to move."`
	Options  game.Options `json:"options"`
	Frame    review.Frame `json:"frame"`

	Theme string    `json:"theme"`
	Idea  game.Idea `json:"idea" doc:"The theme's name and meaning."`
	Level int       `json:"level" doc:"From 1 to 10."`

	Goal    game.Goal    `json:"goal" enum:"win,save"`
	Within  int          `json:"within,omitempty" doc:"The most moves that the win to be made, or escaped, may take."`
	Task    string       `json:"task" doc:"The message in English."`
	Message text.Message `json:"message" doc:"The goal, in words."`

	Solved bool      `json:"solved,omitempty" doc:"The caller has solved it before."`
	Made   time.Time `json:"made,omitzero" doc:"For a mistake of the caller's own, when it was made. Nobody else can open it."`
}

// PuzzleTheme is an idea with the number of built-in puzzles about it.
type PuzzleTheme struct {
	game.Idea
	Count int `json:"count"`
}

var errNoPuzzle = refusal.NotFound.New(text.New("puzzles.noSuchPuzzle"))

// withPuzzles returns a game that has puzzles.
func (t *Tutor) withPuzzles(gameID string) (*game.Game, error) {
	g, err := t.Games.Find(gameID)
	switch {
	case err != nil:
		return nil, refusal.NotFound.From(err)
	case g.Puzzles == nil:
		return nil, refusal.NotFound.New(text.New("puzzles.none"))
	}
	return g, nil
}

// Themes returns the themes of a game's built-in puzzles, in the game's own order.
func (t *Tutor) Themes(gameID string) (themes []PuzzleTheme, err error) {
	g, err := t.withPuzzles(gameID)
	if err != nil {
		return nil, err
	}
	counts := map[string]int{}
	for _, p := range g.Puzzles.All() {
		counts[p.Theme]++
	}
	for _, idea := range g.Ideas {
		if counts[idea.ID] > 0 {
			themes = append(themes, PuzzleTheme{idea, counts[idea.ID]})
		}
	}
	return themes, nil
}

// NextPuzzle returns the puzzle that fits the caller now. It stores nothing, so
// asking again gives the same one.
func (t *Tutor) NextPuzzle(ctx context.Context, caller, gameID string, wish progress.Wish) (*PuzzleTask, error) {
	g, err := t.withPuzzles(gameID)
	if err != nil {
		return nil, err
	}
	n, _, err := t.notebook(ctx, caller, g)
	if err != nil {
		return nil, err
	}
	p, ok := n.Next(g.Puzzles.All(), wish, storage.Now(), game.Seed{}.Derive(caller))
	if !ok {
		return nil, refusal.Invalid.New(text.New("puzzles.noSuchTheme", text.Args{"theme": text.Quote(wish.Theme)}))
	}
	return taskOf(g, p, n)
}

// DailyPuzzle returns everyone's puzzle for a date, written 2006-01-02. With none
// it is today's in UTC.
func (t *Tutor) DailyPuzzle(ctx context.Context, caller, gameID, date string) (*PuzzleTask, error) {
	g, err := t.withPuzzles(gameID)
	if err != nil {
		return nil, err
	}
	day := storage.Now()
	if date != "" {
		if day, err = time.Parse(time.DateOnly, date); err != nil {
			return nil, refusal.Invalid.New(text.New("puzzles.badDate", text.Args{"given": text.Quote(date)}))
		}
	}
	return t.Puzzle(ctx, caller, progress.Daily(g.Puzzles.All(), day).ID)
}

// Puzzle returns a built-in puzzle, or a mistake of the caller's own.
func (t *Tutor) Puzzle(ctx context.Context, caller, id string) (*PuzzleTask, error) {
	g, p, n, err := t.findPuzzle(ctx, caller, id)
	if err != nil {
		return nil, err
	}
	return taskOf(g, p, n)
}

func (t *Tutor) findPuzzle(ctx context.Context, caller, id string) (g *game.Game, p game.Puzzle, n progress.Notebook, err error) {
	if g, err = t.withPuzzles(game.PuzzleGame(id)); err != nil {
		return nil, p, n, errNoPuzzle
	}
	if n, _, err = t.notebook(ctx, caller, g); err != nil {
		return nil, p, n, err
	}
	if own := n.Mistake(id); own != nil {
		return g, own.Puzzle, n, nil
	}
	p, ok := g.Puzzles.Find(id)
	if !ok {
		return nil, p, n, errNoPuzzle
	}
	return g, p, n, nil
}

func taskOf(g *game.Game, p game.Puzzle, n progress.Notebook) (*PuzzleTask, error) {
	at, err := g.Puzzles.Open(p)
	if err != nil {
		return nil, err
	}
	options, _ := g.Complete(p.Options) // accepted by Open
	idea, _ := g.Idea(p.Theme)
	task := &PuzzleTask{
		ID: p.ID, Game: g.ID, Position: p.Position, Options: options, Frame: review.Still(at),
		Theme: p.Theme, Idea: idea, Level: p.Level,
		Goal: p.Goal, Within: p.Within, Task: p.Task().String(), Message: p.Task(),
		Solved: slices.Contains(n.Solved, p.ID),
	}
	if own := n.Mistake(p.ID); own != nil {
		task.Solved, task.Made = own.Due.IsZero(), own.Made
	}
	return task, nil
}
