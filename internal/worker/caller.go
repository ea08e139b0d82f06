package worker

import (
	"context"

	"parlor/internal/room"
	"parlor/internal/shelf"
)

// me is the key of the document that does a cookie's job: it holds the id of the
// browser's one player, as plain text.
const me = "me/"

// caller returns the browser's player, or "" if it has none yet.
func (w *Worker) caller() (string, error) {
	found, err := w.page.Read(me)
	return found[me], err
}

// becomePlayer gives the browser a player. If another tab gets there first, both
// become that tab's, since a second player's tables could never be found again.
func (w *Worker) becomePlayer(ctx context.Context, profile room.Profile) (room.Player, error) {
	r := w.room()
	identity, err := r.NewPlayer(ctx, profile)
	if err != nil {
		return room.Player{}, err
	}
	if first, err := w.page.Swap(shelf.Documents{me: ""}, shelf.Documents{me: identity.ID}); first || err != nil {
		return identity.Player, err
	}
	if err := r.DeletePlayer(ctx, identity.ID); err != nil {
		return room.Player{}, err
	}
	player, err := w.caller()
	if err != nil {
		return room.Player{}, err
	}
	return r.Player(ctx, player)
}

func (w *Worker) forgetPlayer(ctx context.Context, player string) error {
	err := w.room().DeletePlayer(ctx, player)
	if err == nil {
		_, err = w.page.Swap(shelf.Documents{me: player}, shelf.Documents{me: ""})
	}
	return err
}
