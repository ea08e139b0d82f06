package room

import (
	"context"
	"encoding/json"

	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
	"parlor/internal/think"
)

// Advise passes a player's question about what they keep, such as which deck to
// play, to a game's keeper. It stores nothing.
func (r *Room) Advise(ctx context.Context, id, gameID string, request json.RawMessage) (any, error) {
	g, err := r.Games.Find(gameID)
	switch {
	case id == "":
		return nil, player.ErrUnknown
	case err != nil:
		return nil, refusal.NotFound.From(err)
	case g.Keeper == nil || g.Keeper.Advise == nil:
		return nil, refusal.NotFound.New(text.New("room.noAdvice"))
	}
	kept, err := r.Store.Kept(ctx, id, gameID)
	if err != nil {
		return nil, storage.Refusal(err)
	}
	answer, err := r.Thinker.Think(ctx, think.Question{Kind: think.Advise, Game: gameID, Kept: kept.Data, Request: request})
	return answer.Advice, err
}
