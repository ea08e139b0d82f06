package table

import (
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// New returns a table that awaits its first deal. [Table.Arrange] explains seats.
func New(id, host string, g *game.Game, options game.Options, seats []string) (*Table, error) {
	t := &Table{Header: Header{Format: HeaderFormat, ID: id, Host: host, Round: 1}}
	return t, t.Arrange(host, g, options, seats)
}

// Arrange changes the game, its options or the seats, for a new round. A seat is
// "me", "open", "bot:NAME", or "seat:N" for the player who now has seat N.
func (t *Table) Arrange(host string, g *game.Game, options game.Options, asked []string) error {
	if host != t.Host {
		return errNotHost
	}
	if err := t.stop(host); err != nil {
		return err
	}
	seats, err := t.parseSeats(asked)
	if err != nil {
		return err
	}
	t.await()
	t.Rules, t.Game, t.Options, t.Seats, t.Standing = g, g.ID, options, seats, Standing{}
	if _, err := g.Prepare(options, t.gameSeats()); err != nil {
		return refusal.Invalid.From(err)
	}
	for seat, s := range t.Seats {
		t.Seats[seat].Ready = s.Player == host
	}
	t.presumeReady()
	return nil
}

// JoinedSince returns a player who has sat down since the header had the given
// version, if any has. An arrangement made from that version would overlook them.
func (t *Table) JoinedSince(version int) (player string) {
	for _, s := range t.Seats {
		if s.Joined > version && s.Player != t.Host {
			return s.Player
		}
	}
	return ""
}

// parseSeats reads what the host asks for: "me", "open", "bot:NAME", or
// "seat:N" for whoever now has seat N.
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
			seats[seat].Bot = rest
		case kind == "seat" && len(left) > 0:
			from, err := strconv.Atoi(rest)
			if err != nil || from < 0 || from >= len(left) || left[from].Player == "" {
				return nil, refusal.Invalid.New(text.New("room.badSeatNumber", text.Args{"seat": text.Quote(wanted)}))
			}
			carry(seat, from)
		default:
			return nil, refusal.Invalid.New(text.New("room.badSeat", text.Args{"seat": text.Quote(wanted)}))
		}
	}
	return seats, nil
}
