package table

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Holder is who has a seat: a player, a bot, both while the player's seat is
// lent, or neither while it is open.
type Holder struct {
	Player string `json:"player,omitempty"`
	Bot    string `json:"bot,omitempty"`

	// Name and Avatar, if set, are those of a guest on the player's screen.
	Name   string `json:"name,omitempty"`
	Avatar string `json:"avatar,omitempty"`

	// Member, at a tournament's table, is the id of the club member whose name is shown.
	Member string `json:"member,omitempty"`
}

// Open reports whether nobody has the seat.
func (h Holder) Open() bool { return h.Player == "" && h.Bot == "" }

// Lent reports whether a bot stands in for the seat's player.
func (h Holder) Lent() bool { return h.Player != "" && h.Bot != "" }

// Seat is a place at a table.
type Seat struct {
	Holder
	Ready  bool `json:"ready,omitempty"`  // for the next deal
	Agrees bool `json:"agrees,omitempty"` // to hints and takebacks
	Joined int  `json:"joined,omitempty"` // the header's version once the player had sat down
	Late   bool `json:"late,omitempty"`   // the seat had by then resigned the current round

	Reaction *Reaction `json:"reaction,omitempty"`
	PutAway  bool      `json:"putAway,omitempty"` // see [Table.PutAway]

	// OldTally is where format 1 kept the tally. [Load] moves it.
	OldTally Tally `json:"tally,omitzero"`
}

// standIn is the bot that plays on for a seat that has resigned or is lent.
const standIn = "medium"

var (
	errNotSeated = refusal.Forbidden.New(text.New("room.notSeated"))
	errNotHost   = refusal.Forbidden.New(text.New("room.notHost"))
)

// SeatsOf returns the seats that a player holds.
func (h *Header) SeatsOf(player string) []int {
	seats := []int{}
	for seat, s := range h.Seats {
		if player != "" && s.Player == player {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Players returns the host and each other player with a seat, once. A tournament is
// no player, and its table has none once the round is over.
func (h *Header) Players() []string {
	var players []string
	if h.Policy.Finished {
		return nil
	}
	if h.Host != "" && !h.InTournament() {
		players = append(players, h.Host)
	}
	for _, s := range h.Seats {
		if s.Player != "" && !slices.Contains(players, s.Player) {
			players = append(players, s.Player)
		}
	}
	return players
}

// OpenSeat returns the first open seat, or -1.
func (h *Header) OpenSeat() int {
	return slices.IndexFunc(h.Seats, func(s Seat) bool { return s.Open() })
}

// Holders returns who has each seat.
func (h *Header) Holders() []Holder {
	holders := make([]Holder, len(h.Seats))
	for seat, s := range h.Seats {
		holders[seat] = s.Holder
	}
	return holders
}

// Guest reports whether the player in a seat also holds an earlier one.
func Guest(holders []Holder, seat int) bool {
	player := holders[seat].Player
	return player != "" && slices.ContainsFunc(holders[:seat], func(h Holder) bool { return h.Player == player })
}

// alone reports whether no other person is still playing the round.
func (t *Table) alone(player string) bool {
	for seat, s := range t.Seats {
		if t.personPlays(seat) && s.Player != player {
			return false
		}
	}
	return true
}

// personPlays reports whether a person has a seat that has not resigned the round.
func (t *Table) personPlays(seat int) bool {
	return t.Seats[seat].Player != "" && (t.Current == nil || !t.Current.Resigned(seat))
}

// Waits reports whether the player in a seat took it too late for the current
// round, and so comes in from the next.
func (t *Table) Waits(seat int) bool {
	player := t.Seats[seat].Player
	return t.Current != nil && player != "" && (t.Seats[seat].Late || t.Current.LastHolding(seat).Player != player)
}

// PlayingSeats returns the player's seats, less those that wait for the next round.
func (t *Table) PlayingSeats(player string) []int {
	return slices.DeleteFunc(t.SeatsOf(player), t.Waits)
}

// gameSeats returns the seats as rules see them. Open and lent seats are people's.
func (t *Table) gameSeats() []game.Seat {
	holders := t.Holders()
	seats := make([]game.Seat, len(holders))
	for seat, h := range holders {
		seats[seat].Guest = Guest(holders, seat)
		if h.Player == "" {
			seats[seat].Bot = h.Bot
		}
	}
	return seats
}
