package worker

import (
	"context"

	"parlor/internal/api"
	"parlor/internal/player"
	"parlor/internal/storage/docstore"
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
func (d device) Remember(identity player.Identity) (player.Identity, error) {
	ctx, w := context.Background(), d.worker
	if first, err := w.page.Swap(docstore.Documents{me: ""}, docstore.Documents{me: identity.ID}); first || err != nil {
		return player.Identity{Player: identity.Player}, err
	}
	if err := w.room().DeletePlayer(ctx, identity.ID); err != nil {
		return player.Identity{}, err
	}
	id, err := w.caller()
	if err != nil {
		return player.Identity{}, err
	}
	first, err := w.room().Players.Get(ctx, id)
	return player.Identity{Player: first}, err
}

// Forget implements [api.Device].
func (d device) Forget() error {
	_, err := d.worker.page.Swap(docstore.Documents{me: d.player}, docstore.Documents{me: ""})
	return err
}
