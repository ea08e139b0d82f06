package room

import (
	"context"
	"slices"
	"strings"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Reactions names the pictures that players can send in place of chat.
var Reactions = strings.Fields("thumbs-up laugh wow think clap heart")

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
	Type      UpdateType `json:"type" enum:"table,presence,reaction,gone"`
	Table     *View      `json:"table,omitempty" doc:"With every event of the round the first time, and afterwards only the new ones."`
	Connected []bool     `json:"connected,omitempty" doc:"For each seat, whether its player is connected."`
	Reaction  *Reaction  `json:"reaction,omitempty"`
}

// Reaction is a picture that a seat sent. It is not stored.
type Reaction struct {
	Seat int    `json:"seat"`
	Name string `json:"name"`
}

// Watcher follows a table until it is closed.
type Watcher struct {
	room   *Room
	live   *live
	player string
	send   func(Update)
	seen   Place // how far its events have got; guarded by the table's lock
}

// Watch calls send with a table as the caller sees it, at once and after each
// change. send is called with the table locked, one update at a time and in
// order: it must not block, or call the room.
func (r *Room) Watch(ctx context.Context, player, id string, send func(Update)) (*Watcher, error) {
	w := &Watcher{room: r, live: r.acquire(id), player: player, send: send}
	err := r.with(ctx, id, latest, func(l *live) error {
		if err := r.catchUpClock(ctx, l); err != nil {
			return err
		}
		r.changePresence(l, func() { l.watchers = append(l.watchers, w) })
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
	l := w.live
	l.mu.Lock()
	w.room.changePresence(l, func() {
		l.watchers = slices.DeleteFunc(l.watchers, func(other *Watcher) bool { return other == w })
	})
	l.mu.Unlock()
	w.room.release(l)
}

// Move is [Room.Move] for a watcher, who learns the outcome from its updates.
func (w *Watcher) Move(ctx context.Context, m Move) error {
	return w.room.move(ctx, w.player, w.live.id, m, func(*live) {})
}

func (w *Watcher) show() {
	t := w.live.table
	since := w.seen.Ply
	if w.seen.Round != t.Round {
		since = everything
	}
	if w.seen = (Place{t.Round, t.Ply()}); t.Current == nil {
		w.seen.Ply = everything
	}
	w.send(Update{Type: UpdateTable, Table: w.live.view(w.player, since)})
}

func (l *live) broadcast() {
	for _, w := range l.watchers {
		w.show()
	}
}

// tell sends one update to every watcher that has had the table.
func (l *live) tell(u Update) {
	for _, w := range l.watchers {
		if w.seen.Round != 0 {
			w.send(u)
		}
	}
}

// React shows one of [Reactions] from the caller's seat to everyone at a table.
func (r *Room) React(ctx context.Context, player, id, name string) error {
	if player == "" {
		return errNoPlayer
	}
	if !slices.Contains(Reactions, name) {
		return refusal.Invalid.New(text.Untranslated("there is no reaction %.40q; choose one of %s", name, strings.Join(Reactions, ", ")))
	}
	return r.with(ctx, id, latest, func(l *live) error {
		seats := l.table.SeatsOf(player)
		if len(seats) == 0 {
			return refusal.Forbidden.New(text.Untranslated("only players with a seat can react"))
		}
		reaction := &Reaction{Seat: l.table.Eyes(seats), Name: name}
		l.tell(Update{Type: UpdateReaction, Reaction: reaction})
		r.signal(Signal{Kind: SignalReaction, Table: id, Reaction: reaction})
		return nil
	})
}
