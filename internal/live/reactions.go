package live

import (
	"context"
	"slices"
	"strings"

	"parlor/internal/cluster"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
)

// Reactions names the pictures that players can send in place of chat.
var Reactions = strings.Fields("thumbs-up laugh wow think clap heart")

// React shows one of [Reactions] from the caller's seat to everyone at a table.
// For the players who are away, it is stored until they have seen it.
func (ts *Tables) React(ctx context.Context, caller, id, name string) error {
	if caller == "" {
		return player.ErrUnknown
	}
	if !slices.Contains(Reactions, name) {
		return refusal.Invalid.New(text.New("room.unknownReaction", text.Args{"name": text.Quote(name), "names": text.Or(Reactions...)}))
	}
	return ts.with(ctx, id, latest, func(l *cached) error {
		reaction := &cluster.Reaction{Name: name}
		err := ts.change(ctx, l, func(t *table.Table) error {
			seats := t.SeatsOf(caller)
			if len(seats) == 0 {
				return refusal.Forbidden.New(text.New("room.notSeated"))
			}
			reaction.Seat = t.Eyes(seats)
			absent := slices.DeleteFunc(t.Players(), func(p string) bool { return p == caller || l.connected(p) })
			t.KeepReaction(reaction.Seat, name, absent)
			return nil
		})
		if err != nil {
			return err
		}
		l.tell(Update{Type: UpdateReaction, Reaction: reaction})
		ts.signal(cluster.Signal{Kind: cluster.Reacted, Table: id, Reaction: reaction})
		return nil
	})
}

// SeeReactions says that the caller has seen the reactions that waited for them.
func (ts *Tables) SeeReactions(ctx context.Context, caller, id string) error {
	_, err := ts.act(ctx, caller, id, func(t *table.Table) error { t.SeeReactions(caller); return nil })
	return err
}

// waitingReactions returns the reactions that were sent while the caller was away.
func waitingReactions(t *table.Table, caller string) (waiting []cluster.Reaction) {
	for seat, s := range t.Seats {
		if s.Reaction.WaitsFor(caller) {
			waiting = append(waiting, cluster.Reaction{Seat: seat, Name: s.Reaction.Name})
		}
	}
	return waiting
}
