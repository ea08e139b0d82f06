package table

import (
	"cmp"
	"slices"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Join gives player the first open seat, and changes nothing for one who has a
// seat. A round for keeps takes only a player who knows it and says so. Someone
// who takes a seat that has resigned comes in from the next round.
func (t *Table) Join(player string, forKeeps bool) error {
	seats := t.SeatsOf(player)
	if len(seats) > 0 {
		if t.Status() == Waiting && forKeeps {
			t.setReady(seats)
		}
		return nil
	}
	seat := t.OpenSeat()
	if seat < 0 {
		return refusal.Conflict.New(text.New("room.tableFull"))
	}
	if _, traits := t.Terms(); traits.ForKeeps && !forKeeps && t.Status() == Waiting {
		return refusal.Conflict.New(text.New("room.forKeeps"))
	}
	t.edit()
	t.Seats[seat] = Seat{Holder: Holder{Player: player}, Ready: t.Status() == Waiting, Joined: t.Version}
	t.Seats[seat].Late = t.Status() == Playing && t.Current.Resigned(seat)
	return t.noteUnlessResigned(Entry{Kind: Join, Seat: seat, Player: player})
}

// Leave resigns any round in play and opens the player's seats. If the host
// leaves, another player becomes host. If nobody is left there is none, and the
// round is abandoned, which frees what former players staked in it.
func (t *Table) Leave(player string) error {
	seats := t.SeatsOf(player)
	if len(seats) == 0 && player != t.Host {
		return nil
	}
	if t.InTournament() && len(seats) > 0 {
		return t.Forfeit(seats[0]) // which ends the round, and lets its players go
	}
	if err := t.giveUp(player); err != nil {
		return err
	}
	t.edit()
	for _, seat := range seats {
		t.Seats[seat] = Seat{}
	}
	if player == t.Host {
		t.Host = t.heir()
	}
	if t.Host == "" {
		return t.note(Entry{Kind: Abandon})
	}
	return nil
}

// heir returns the first seated player who is not known to be away, or else the
// first who is, or else nobody.
func (t *Table) heir() (player string) {
	for _, s := range t.Seats {
		if s.Player != "" && !s.Lent() {
			return s.Player
		}
		player = cmp.Or(player, s.Player)
	}
	return player
}

// Lend lets a bot play an absent player's seat until they reclaim it. Anyone
// else at the table may ask, so that the host's absence stops nobody.
func (t *Table) Lend(player string, seat int) error {
	if t.InTournament() {
		return errInTournament
	}
	if !slices.Contains(t.Players(), player) {
		return errNotSeated
	}
	if err := t.checkOthersSeat(player, seat); err != nil || t.Seats[seat].Lent() {
		return err
	}
	t.edit()
	t.Seats[seat].Bot = standIn
	return t.noteUnlessResigned(Entry{Kind: Lend, Seat: seat, Bot: standIn})
}

// Reclaim gives a lent seat back to its player.
func (t *Table) Reclaim(player string, seat int) error {
	if err := t.checkOwnSeat(player, seat); err != nil || !t.Seats[seat].Lent() {
		return err
	}
	t.edit()
	t.Seats[seat].Bot = ""
	return t.noteUnlessResigned(Entry{Kind: Reclaim, Seat: seat})
}

// Reissue opens an absent player's seat to whoever joins next.
func (t *Table) Reissue(host string, seat int) error {
	if host != t.Host {
		return errNotHost
	}
	if err := t.checkOthersSeat(host, seat); err != nil {
		return err
	}
	t.edit()
	t.Seats[seat] = Seat{}
	if t.Status() == Playing {
		t.Reopened = append(slices.Clone(t.Reopened), seat)
	}
	return t.noteUnlessResigned(Entry{Kind: Reissue, Seat: seat})
}

// noteUnlessResigned records a change of holder, unless the seat is out of the round.
func (t *Table) noteUnlessResigned(e Entry) error {
	if t.Current != nil && t.Current.Resigned(e.Seat) {
		return nil
	}
	return t.note(e)
}

// TakeReopened returns the seats whose stakes are to be released, and forgets them.
func (t *Table) TakeReopened() []int {
	seats := t.Reopened
	if seats != nil {
		t.edit()
		t.Reopened = nil
	}
	return seats
}

// NameGuest sets the name and avatar of a guest on the player's screen.
func (t *Table) NameGuest(player string, seat int, name, avatar string) error {
	if err := t.checkOwnSeat(player, seat); err != nil {
		return err
	}
	if !Guest(t.Holders(), seat) {
		return refusal.Invalid.New(text.New("room.notAGuest"))
	}
	t.edit()
	t.Seats[seat].Name, t.Seats[seat].Avatar = name, avatar
	return nil
}

func (t *Table) checkOwnSeat(player string, seat int) error {
	if !slices.Contains(t.SeatsOf(player), seat) {
		return refusal.Forbidden.New(text.New("room.notYourSeat"))
	}
	return nil
}

func (t *Table) checkOthersSeat(player string, seat int) error {
	switch {
	case seat < 0 || seat >= len(t.Seats):
		return refusal.NotFound.New(text.New("room.noSuchSeat", text.Args{"seat": seat}))
	case t.Seats[seat].Player == "" || t.Seats[seat].Player == player:
		return refusal.Conflict.New(text.New("room.notAnothersSeat"))
	}
	return nil
}
