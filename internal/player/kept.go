package player

import (
	"context"
	"encoding/json"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// Kept returns what a player keeps for a game, as that game shows it.
func (p *Players) Kept(ctx context.Context, id, gameID string) (any, error) {
	keeper, err := p.keeper(id, gameID)
	if err != nil {
		return nil, err
	}
	kept, err := p.Store.Kept(ctx, id, gameID)
	if err != nil {
		return nil, storage.Refusal(err)
	}
	return keeper.Show(kept.Data)
}

// EditKept passes a player's request, such as for a new deck, to a game's keeper,
// and returns what they keep afterwards.
func (p *Players) EditKept(ctx context.Context, id, gameID string, request json.RawMessage) (any, error) {
	keeper, err := p.keeper(id, gameID)
	if err != nil {
		return nil, err
	}
	if keeper.Edit == nil {
		return nil, refusal.Invalid.New(text.New("room.keptByPlaying"))
	}
	var kept storage.Kept
	err = storage.RetryOnConflict(func() error {
		if _, err := p.Get(ctx, id); err != nil {
			return err
		}
		if kept, err = p.Store.Kept(ctx, id, gameID); err != nil {
			return storage.Refusal(err)
		}
		if kept.Data, err = keeper.Edit(kept.Data, request); err != nil {
			return refusal.Invalid.From(err)
		}
		kept.Version++
		return storage.Refusal(p.Store.Commit(ctx, &storage.Change{Kept: []storage.Kept{kept}}))
	})
	if err != nil {
		return nil, err
	}
	return keeper.Show(kept.Data)
}

func (p *Players) keeper(id, gameID string) (*game.Keeper[any], error) {
	g, err := p.Games.Find(gameID)
	switch {
	case id == "":
		return nil, ErrUnknown
	case err != nil:
		return nil, refusal.NotFound.From(err)
	case g.Keeper == nil:
		return nil, refusal.NotFound.New(text.New("room.nothingKept"))
	}
	return g.Keeper, nil
}
