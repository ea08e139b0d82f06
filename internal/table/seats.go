package table

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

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
}

// Open reports whether nobody has the seat.
func (h Holder) Open() bool { return h.Player == "" && h.Bot == "" }

// Lent reports whether a bot stands in for the seat's player.
func (h Holder) Lent() bool { return h.Player != "" && h.Bot != "" }

// Seat is a place at a table.
type Seat struct {
	Holder
	Tally  Tally `json:"tally"`
	Ready  bool  `json:"ready,omitempty"`  // for the next deal
	Agrees bool  `json:"agrees,omitempty"` // to hints and takebacks
}

// Tally counts a seat's finished rounds.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// standIn is the bot that plays on for a seat that has resigned or is lent.
const standIn = "medium"

var (
	errNotSeated = refusal.Forbidden.New(text.Untranslated("you are watching this table, and have no seat at it"))
	errNotHost   = refusal.Forbidden.New(text.Untranslated("only the table's host can do that"))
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

// Players returns the host and each other player with a seat, once.
func (h *Header) Players() []string {
	var players []string
	if h.Host != "" {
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

// alone reports whether no other person has a seat.
func (t *Table) alone(player string) bool {
	return !slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Player != "" && s.Player != player })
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

// parseSeats reads what the host asks for: "me", "open", "bot:NAME", or
// "seat:N" for whoever now has seat N. Those who stay keep their tallies.
func (t *Table) parseSeats(asked []string) ([]Seat, error) {
	seats := make([]Seat, len(asked))
	left := slices.Clone(t.Seats)
	carry := func(seat, from int) {
		if from >= 0 {
			seats[seat], left[from] = left[from], Seat{}
		}
	}
	for seat, wanted := range asked {
		switch kind, rest, _ := strings.Cut(wanted, ":"); {
		case wanted == "open":
		case wanted == "me":
			carry(seat, slices.IndexFunc(left, func(s Seat) bool { return s.Player == t.Host }))
			seats[seat].Player, seats[seat].Bot = t.Host, ""
		case kind == "bot" && rest != "":
			carry(seat, slices.IndexFunc(left, func(s Seat) bool { return s.Player == "" && s.Bot != "" }))
			seats[seat].Bot = rest
		case kind == "seat" && len(left) > 0:
			from, err := strconv.Atoi(rest)
			if err != nil || from < 0 || from >= len(left) || left[from].Player == "" {
				return nil, refusal.Invalid.New(text.Untranslated("%.40q does not name a player's seat, or names one twice", wanted))
			}
			carry(seat, from)
		default:
			return nil, refusal.Invalid.New(text.Untranslated(`a seat is "me", "open" or "bot:NAME", not %.40q`, wanted))
		}
	}
	return seats, nil
}

// Join gives player the first open seat, and changes nothing for one who has a
// seat. A round for keeps takes only a player who knows it and says so.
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
		return refusal.Conflict.New(text.Untranslated("every seat at this table is taken, but you can watch"))
	}
	if _, traits := t.Terms(); traits.ForKeeps && !forKeeps && t.Status() == Waiting {
		return refusal.Conflict.New(text.Untranslated(`this round is played for keeps, so you could lose what you stake; join with {"forKeeps":true} to accept that`))
	}
	t.edit()
	t.Seats[seat] = Seat{Holder: Holder{Player: player}, Ready: t.Status() == Waiting}
	return t.note(Entry{Kind: Join, Seat: seat})
}

// Leave resigns any round in play and opens the player's seats. If the host
// leaves, another player becomes host. If nobody is left there is none, and the
// round is abandoned, which frees what former players staked in it.
func (t *Table) Leave(player string) error {
	seats := t.SeatsOf(player)
	if len(seats) == 0 && player != t.Host {
		return nil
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

// Lend lets a bot play an absent player's seat until they reclaim it.
func (t *Table) Lend(host string, seat int) error {
	if err := t.checkOthersSeat(host, seat); err != nil || t.Seats[seat].Lent() {
		return err
	}
	t.edit()
	t.Seats[seat].Bot = standIn
	return t.note(Entry{Kind: Lend, Seat: seat, Bot: standIn})
}

// Reclaim gives a lent seat back to its player.
func (t *Table) Reclaim(player string, seat int) error {
	if err := t.checkOwnSeat(player, seat); err != nil || !t.Seats[seat].Lent() {
		return err
	}
	t.edit()
	t.Seats[seat].Bot = ""
	return t.note(Entry{Kind: Reclaim, Seat: seat})
}

// Reissue opens an absent player's seat to whoever joins next.
func (t *Table) Reissue(host string, seat int) error {
	if err := t.checkOthersSeat(host, seat); err != nil {
		return err
	}
	t.edit()
	t.Seats[seat] = Seat{}
	return t.note(Entry{Kind: Reissue, Seat: seat})
}

// NameGuest sets the name and avatar of a guest on the player's screen.
func (t *Table) NameGuest(player string, seat int, name, avatar string) error {
	if err := t.checkOwnSeat(player, seat); err != nil {
		return err
	}
	if !Guest(t.Holders(), seat) {
		return refusal.Invalid.New(text.Untranslated("that seat shows your own name; change it in your settings"))
	}
	t.edit()
	t.Seats[seat].Name, t.Seats[seat].Avatar = name, avatar
	return nil
}

func (t *Table) checkOwnSeat(player string, seat int) error {
	if !slices.Contains(t.SeatsOf(player), seat) {
		return refusal.Forbidden.New(text.Untranslated("seat %d is not yours", seat))
	}
	return nil
}

func (t *Table) checkOthersSeat(host string, seat int) error {
	switch {
	case host != t.Host:
		return errNotHost
	case seat < 0 || seat >= len(t.Seats):
		return refusal.NotFound.New(text.Untranslated("this table has no seat %d", seat))
	case t.Seats[seat].Player == "" || t.Seats[seat].Player == host:
		return refusal.Conflict.New(text.Untranslated("seat %d is not another player's", seat))
	}
	return nil
}
