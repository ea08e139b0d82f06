package table

import (
	"slices"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Reaction is a seat's latest reaction, kept for those who were away when it was
// sent. It is replaced, never changed.
type Reaction struct {
	Name string   `json:"name"`
	For  []string `json:"for"` // the players who have yet to see it
}

// WaitsFor reports whether there is a reaction, and player has yet to see it.
func (r *Reaction) WaitsFor(player string) bool { return r != nil && slices.Contains(r.For, player) }

// KeepReaction keeps a seat's reaction for the absent players, in place of its last.
func (t *Table) KeepReaction(seat int, name string, absent []string) {
	old := t.Seats[seat].Reaction
	if len(absent) == 0 || old != nil && old.Name == name && slices.Equal(old.For, absent) {
		return
	}
	t.edit()
	t.Seats[seat].Reaction = &Reaction{name, absent}
}

// SeeReactions stops keeping reactions for player.
func (t *Table) SeeReactions(player string) {
	for seat, s := range t.Seats {
		if !s.Reaction.WaitsFor(player) {
			continue
		}
		t.edit()
		t.Seats[seat].Reaction = nil
		if rest := slices.DeleteFunc(slices.Clone(s.Reaction.For), func(p string) bool { return p == player }); len(rest) > 0 {
			t.Seats[seat].Reaction = &Reaction{s.Reaction.Name, rest}
		}
	}
}

// PutAway marks a finished table as one that player is done with for now, or
// takes the mark off. The next deal also does.
func (t *Table) PutAway(player string, away bool) error {
	seats := t.SeatsOf(player)
	switch {
	case len(seats) == 0:
		return errNotSeated
	case away && t.Status() != Over:
		return refusal.Conflict.New(text.New("room.putAwayUnfinished"))
	case t.Seats[seats[0]].PutAway != away:
		t.edit()
		t.Seats[seats[0]].PutAway = away
	}
	return nil
}

// IsPutAway reports whether player has put the table away, and nobody else has
// asked for another round there.
func (t *Table) IsPutAway(player string) bool {
	seats := t.SeatsOf(player)
	asked := slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Ready && s.Player != player })
	return len(seats) > 0 && t.Seats[seats[0]].PutAway && t.Status() == Over && !asked
}
