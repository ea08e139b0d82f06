package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/progress"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// Progress is how the caller is getting on. Nobody else can read it.
type Progress struct {
	Games []GameProgress `json:"games"`
}

// GameProgress is the part of [Progress] about one game.
type GameProgress struct {
	Game string `json:"game"`
	progress.Standing
	Ladder  []int           `json:"ladder" doc:"The fixed rating of each of the game's bots."`
	Missed  []MissedIdea    `json:"missed" doc:"The ideas missed most in the latest rounds studied, the commonest first."`
	Puzzles *PuzzleProgress `json:"puzzles,omitempty" doc:"Absent for a game that has none."`
}

// MissedIdea is an idea with the number of rounds in which it was missed.
type MissedIdea struct {
	game.Idea
	Rounds  int  `json:"rounds"`
	Puzzles bool `json:"puzzles" doc:"Whether it is the theme of any built-in puzzle."`
}

// PuzzleProgress counts a player's puzzles in one game.
type PuzzleProgress struct {
	Solved  int `json:"solved" doc:"Of the built-in ones."`
	Total   int `json:"total"`
	Level   int `json:"level" doc:"That of the next one."`
	Due     int `json:"due" doc:"The player's own mistakes that have come back."`
	Waiting int `json:"waiting" doc:"Those that will come back later."`
}

// mostMissedIdeas is how many ideas a player is told to work on.
const mostMissedIdeas = 3

// Progress sums up all of the caller's results and notebooks.
func (t *Tutor) Progress(ctx context.Context, caller string) (*Progress, error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	results, err := t.results(ctx, caller, math.MaxInt32)
	if err != nil {
		return nil, err
	}
	all := new(Progress)
	for _, g := range t.Games {
		n, _, err := t.notebook(ctx, caller, g)
		if err != nil {
			return nil, err
		}
		p := GameProgress{Game: g.ID, Standing: progress.StandingIn(g, results), Ladder: []int{}, Missed: missedIdeas(g, n)}
		for _, rating := range progress.LadderOf(g) {
			p.Ladder = append(p.Ladder, int(math.Round(rating)))
		}
		if g.Puzzles != nil {
			p.Puzzles = countPuzzles(g, n)
		}
		all.Games = append(all.Games, p)
	}
	return all, nil
}

func (t *Tutor) results(ctx context.Context, caller string, limit int) ([]table.Result, error) {
	results, err := t.Store.Results(ctx, caller, storage.ResultKey{}, limit)
	return results, storage.Refusal(err)
}

func missedIdeas(g *game.Game, n progress.Notebook) []MissedIdea {
	missed := []MissedIdea{}
	for _, miss := range n.Misses() {
		if idea, ok := g.Idea(miss.Idea); ok && len(missed) < mostMissedIdeas {
			isTheme := func(p game.Puzzle) bool { return p.Theme == idea.ID }
			missed = append(missed, MissedIdea{idea, miss.Rounds, g.Puzzles != nil && slices.ContainsFunc(g.Puzzles.All(), isTheme)})
		}
	}
	return missed
}

func countPuzzles(g *game.Game, n progress.Notebook) *PuzzleProgress {
	p := &PuzzleProgress{Solved: len(n.Solved), Total: len(g.Puzzles.All()), Level: n.PuzzleLevel()}
	p.Due, p.Waiting = n.CountMistakes(storage.Now())
	return p
}

// DueMistakes says how many of the caller's own mistakes have come back as puzzles.
type DueMistakes struct {
	Count int    `json:"count" doc:"In all games."`
	Game  string `json:"game,omitempty" doc:"The first that has any. Its next puzzle is one of them."`
}

// DueMistakes counts them without reading any results, so Home can ask each time.
func (t *Tutor) DueMistakes(ctx context.Context, caller string) (*DueMistakes, error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	due := new(DueMistakes)
	for _, g := range t.Games {
		if g.Puzzles == nil {
			continue
		}
		n, _, err := t.notebook(ctx, caller, g)
		if err != nil {
			return nil, err
		}
		if count, _ := n.CountMistakes(storage.Now()); count > 0 {
			due.Count, due.Game = due.Count+count, cmp.Or(due.Game, g.ID)
		}
	}
	return due, nil
}
