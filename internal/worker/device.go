package worker

import (
	"context"

	"parlor/internal/api"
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

// device is the [api.Device] of a browser that has the room to itself.
type device struct {
	worker *Worker
	player string
}

// Site implements [api.Device].
func (d device) Site() api.Site { return api.Site{Version: d.worker.Version, Loopback: true} }

// Unlock implements [api.Device]. There is no password.
func (device) Unlock(string) error { return nil }

// Renew implements [api.Device]. A document does not expire.
func (device) Renew() {}

// Remember implements [api.Device]. If another tab has made a player first, both
// become that one, since a second player's tables could never be found again.
func (d device) Remember(identity room.Identity) (room.Identity, error) {
	ctx, w := context.Background(), d.worker
	if first, err := w.page.Swap(shelf.Documents{me: ""}, shelf.Documents{me: identity.ID}); first || err != nil {
		return room.Identity{Player: identity.Player}, err
	}
	if err := w.room().DeletePlayer(ctx, identity.ID); err != nil {
		return room.Identity{}, err
	}
	id, err := w.caller()
	if err != nil {
		return room.Identity{}, err
	}
	player, err := w.room().Player(ctx, id)
	return room.Identity{Player: player}, err
}

// Forget implements [api.Device].
func (d device) Forget() error {
	_, err := d.worker.page.Swap(shelf.Documents{me: d.player}, shelf.Documents{me: ""})
	return err
}
