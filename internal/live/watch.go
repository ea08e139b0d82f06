package live

import (
	"context"
	"slices"

	"parlor/internal/cluster"
)

// UpdateType says what an update brings.
type UpdateType string

// The types of update.
const (
	UpdateTable    UpdateType = "table"
	UpdatePresence UpdateType = "presence"
	UpdateReaction UpdateType = "reaction"
	UpdateGone     UpdateType = "gone" // the table was deleted
)

// Update is news of a table.
type Update struct {
	Type      UpdateType        `json:"type" enum:"table,presence,reaction,gone"`
	Table     *View             `json:"table,omitempty" doc:"With every event of the round the first time, and afterwards only the new ones."`
	Connected []bool            `json:"connected,omitempty" doc:"For each seat, whether its player is connected."`
	Reaction  *cluster.Reaction `json:"reaction,omitempty"`
}

// Watcher follows a table until it is closed.
type Watcher struct {
	tables *Tables
	cached *cached
	caller string
	send   func(Update)
	seen   Place // how far its events have got; guarded by the table's lock
}

// Watch calls send with a table as the caller sees it, at once and after each
// change. send is called with the table locked, one update at a time and in
// order: it must not block, or call [Tables].
func (ts *Tables) Watch(ctx context.Context, caller, id string, send func(Update)) (*Watcher, error) {
	w := &Watcher{tables: ts, cached: ts.pin(id), caller: caller, send: send}
	err := ts.with(ctx, id, latest, func(l *cached) error {
		if err := ts.catchUpClock(ctx, l); err != nil {
			return err
		}
		if err := ts.redealIfChanged(ctx, l, caller); err != nil {
			return err
		}
		ts.changePresence(l, func() { l.watchers = append(l.watchers, w) })
		w.show()
		return nil
	})
	if err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close ends the watch. It must be called exactly once.
func (w *Watcher) Close() {
	l := w.cached
	l.mu.Lock()
	w.tables.changePresence(l, func() {
		l.watchers = slices.DeleteFunc(l.watchers, func(other *Watcher) bool { return other == w })
	})
	l.mu.Unlock()
	w.tables.unpin(l)
}

// Move is [Tables.Move] for a watcher, who learns the outcome from its updates.
func (w *Watcher) Move(ctx context.Context, m Move) error {
	return w.tables.move(ctx, w.caller, w.cached.id, m, func(*cached) {})
}

func (w *Watcher) show() {
	t := w.cached.table
	since := w.seen.Ply
	if w.seen.Round != t.Round {
		since = everything
	}
	if w.seen = (Place{t.Round, t.Ply()}); t.Current == nil {
		w.seen.Ply = everything
	}
	w.send(Update{Type: UpdateTable, Table: w.cached.view(w.caller, since)})
}

func (l *cached) broadcast() {
	for _, w := range l.watchers {
		w.show()
	}
}

// tell sends one update to every watcher that has had the table.
func (l *cached) tell(u Update) {
	for _, w := range l.watchers {
		if w.seen.Round != 0 {
			w.send(u)
		}
	}
}
