package worker

import (
	"context"
	"errors"

	"parlor/internal/cluster"
	"parlor/internal/storage"
)

// maxSignals is how many signals may wait. The room makes up for any that are lost.
const maxSignals = 256

// tabs is the [cluster.Link] of a browser, in which each tab is a node.
type tabs struct {
	page  *page
	store storage.Store
	heard chan cluster.Signal
}

func (t *tabs) hear(s cluster.Signal) {
	select {
	case t.heard <- s:
	default:
	}
}

// Send implements [cluster.Link].
func (t *tabs) Send(s cluster.Signal) { t.page.tell("signal", s) }

// Listen implements [cluster.Link].
func (t *tabs) Listen(ctx context.Context, hear func(cluster.Signal)) {
	for {
		select {
		case s := <-t.heard:
			hear(s)
		case <-ctx.Done():
			return
		}
	}
}

// Heads implements [cluster.Link].
func (t *tabs) Heads(ctx context.Context, ids []string) (map[string]cluster.Head, error) {
	heads := make(map[string]cluster.Head, len(ids))
	for _, id := range ids {
		switch header, record, err := t.store.Table(ctx, id, 0, 0); {
		case errors.Is(err, storage.ErrNotFound):
		case err != nil:
			return nil, err
		case record == nil:
			heads[id] = cluster.Head{Version: header.Version}
		default:
			heads[id] = cluster.Head{Version: header.Version, Ply: len(record.Entries)}
		}
	}
	return heads, nil
}
