package coach

import (
	"context"
	"encoding/json"
	"sync"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/progress"
	"parlor/internal/storage"
)

// Tutor is the coach for one player at a time: it sets them puzzles, notes their
// mistakes and sums up their progress. It is safe for concurrent use once its
// exported fields are set.
type Tutor struct {
	*Coach
	Store Store

	studying sync.Map // has a key for each round that is being studied for a player
}

// Store is the storage that a [Tutor] needs.
type Store interface {
	storage.Committer
	storage.Players
	storage.Keeps
	storage.Results
}

// notebookKey is the name under which a notebook is kept, beside what the game's
// own keeper stores. It therefore goes when its player is deleted.
func notebookKey(g *game.Game) string { return g.ID + ":notebook" }

// notebook returns a player's notebook, which is empty for someone unknown.
func (t *Tutor) notebook(ctx context.Context, caller string, g *game.Game) (n progress.Notebook, kept storage.Kept, err error) {
	if caller == "" {
		return n, kept, nil
	}
	if kept, err = t.Store.Kept(ctx, caller, notebookKey(g)); err != nil || kept.Data == nil {
		return n, kept, storage.Refusal(err)
	}
	err = json.Unmarshal(kept.Data, &n)
	return n, kept, err
}

// editNotebook stores what edit does to a player's notebook, if it reports a
// change. It may be called again, on a notebook that changed meanwhile.
func (t *Tutor) editNotebook(ctx context.Context, caller string, g *game.Game, edit func(*progress.Notebook) bool) error {
	if caller == "" {
		return nil
	}
	return storage.RetryOnConflict(func() error {
		if _, err := t.Store.Player(ctx, caller); err != nil {
			return storage.RefusalOr(err, player.ErrUnknown)
		}
		n, kept, err := t.notebook(ctx, caller, g)
		if err != nil || !edit(&n) {
			return err
		}
		if kept.Data, err = json.Marshal(n); err != nil {
			return err
		}
		kept.Version++
		return storage.Refusal(t.Store.Commit(ctx, &storage.Change{Kept: []storage.Kept{kept}}))
	})
}

// Notebooks returns those that a player has begun, by game.
func (t *Tutor) Notebooks(ctx context.Context, caller string) (map[string]progress.Notebook, error) {
	all := map[string]progress.Notebook{}
	for _, g := range t.Games {
		n, kept, err := t.notebook(ctx, caller, g)
		if err != nil {
			return nil, err
		}
		if kept.Version > 0 {
			all[g.ID] = n
		}
	}
	return all, nil
}
