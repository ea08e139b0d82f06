package worker

import (
	"context"
	"errors"

	"parlor/internal/room"
)

// maxSignals is how many signals may wait. The room makes up for any that are lost.
const maxSignals = 256

// tabs is the [room.Cluster] of a browser, in which each tab is a node.
type tabs struct {
	page  *page
	store room.Store
	heard chan room.Signal
}

func (t *tabs) hear(s room.Signal) {
	select {
	case t.heard <- s:
	default:
	}
}

// Send implements [room.Cluster].
func (t *tabs) Send(s room.Signal) { t.page.tell("signal", s) }

// Listen implements [room.Cluster].
func (t *tabs) Listen(ctx context.Context, hear func(room.Signal)) {
	for {
		select {
		case s := <-t.heard:
			hear(s)
		case <-ctx.Done():
			return
		}
	}
}

// Heads implements [room.Cluster].
func (t *tabs) Heads(ctx context.Context, ids []string) (map[string]room.Head, error) {
	heads := make(map[string]room.Head, len(ids))
	for _, id := range ids {
		switch header, record, err := t.store.Table(ctx, id, 0, 0); {
		case errors.Is(err, room.ErrNotFound):
		case err != nil:
			return nil, err
		case record == nil:
			heads[id] = room.Head{Version: header.Version}
		default:
			heads[id] = room.Head{Version: header.Version, Ply: len(record.Entries)}
		}
	}
	return heads, nil
}
