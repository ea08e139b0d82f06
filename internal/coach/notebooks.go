package coach

import (
	"context"
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/progress"
	"parlor/internal/storage"
)

// Store is the storage that a [Coach] needs.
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
func (c *Coach) notebook(ctx context.Context, caller string, g *game.Game) (n progress.Notebook, kept storage.Kept, err error) {
	if caller == "" {
		return n, kept, nil
	}
	if kept, err = c.Store.Kept(ctx, caller, notebookKey(g)); err != nil || kept.Data == nil {
		return n, kept, storage.Refusal(err)
	}
	err = json.Unmarshal(kept.Data, &n)
	return n, kept, err
}

// editNotebook stores what edit does to a player's notebook, if it reports a
// change. It may be called again, on a notebook that changed meanwhile.
func (c *Coach) editNotebook(ctx context.Context, caller string, g *game.Game, edit func(*progress.Notebook) bool) error {
	if caller == "" {
		return nil
	}
	return storage.RetryOnConflict(func() error {
		if _, err := c.Store.Player(ctx, caller); err != nil {
			return storage.RefusalOr(err, player.ErrUnknown)
		}
		n, kept, err := c.notebook(ctx, caller, g)
		if err != nil || !edit(&n) {
			return err
		}
		if kept.Data, err = json.Marshal(n); err != nil {
			return err
		}
		kept.Version++
		return storage.Refusal(c.Store.Commit(ctx, &storage.Change{Kept: []storage.Kept{kept}}))
	})
}

// Notebooks returns those that a player has begun, by game.
func (c *Coach) Notebooks(ctx context.Context, caller string) (map[string]progress.Notebook, error) {
	all := map[string]progress.Notebook{}
	for _, g := range c.Games {
		n, kept, err := c.notebook(ctx, caller, g)
		if err != nil {
			return nil, err
		}
		if kept.Version > 0 {
			all[g.ID] = n
		}
	}
	return all, nil
}
