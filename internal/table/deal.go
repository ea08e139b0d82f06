package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// New returns a table that awaits its first deal. [Table.Arrange] explains seats.
func New(id, host string, g *game.Game, options game.Options, seats []string) (*Table, error) {
	t := &Table{Header: Header{ID: id, Host: host, Round: 1}}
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
	t.Rules, t.Game, t.Options, t.Seats = g, g.ID, options, seats
	if _, err := g.Prepare(options, t.gameSeats()); err != nil {
		return refusal.Invalid.From(err)
	}
	for seat, s := range t.Seats {
		t.Seats[seat].Ready = s.Player == host
	}
	t.presumeReady()
	return nil
}

// Rematch says that player wants the round after the given one, which is dealt
// once every player does. Asked of a round in play, it is a restart.
func (t *Table) Rematch(player string, round int) error {
	seats := t.SeatsOf(player)
	switch {
	case len(seats) == 0 && player != t.Host:
		return errNotSeated
	case round == t.Round-1:
		return nil // asked twice, or someone else was quicker
	case round != t.Round || t.Status() == Waiting:
		return t.expectRound(round)
	}
	if err := t.stop(player); err != nil {
		return err
	}
	t.setReady(seats)
	if t.OpenSeat() >= 0 || !slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Player != "" }) {
		t.await()
		t.presumeReady()
	}
	return nil
}

// stop ends any round in play, which a player may do unless others have a stake in it.
func (t *Table) stop(player string) error {
	if t.Status() != Playing {
		return nil
	}
	if !t.alone(player) && t.begun() {
		return refusal.Conflict.New(text.Untranslated("others are playing this round; finish it or resign first"))
	}
	if _, traits := t.Terms(); traits.ForKeeps && t.begun() {
		if err := t.giveUp(player); err != nil {
			return err
		}
	}
	return t.note(Entry{Kind: Abandon, Seat: max(slices.Index(t.Holders(), Holder{Player: player}), 0)})
}

// begun reports whether a person has moved in the current round.
func (t *Table) begun() bool {
	return slices.ContainsFunc(t.Current.Entries, func(e Entry) bool { return e.Kind == Move && e.Bot == "" })
}

// await leaves a finished round behind.
func (t *Table) await() {
	t.edit()
	if t.Current != nil {
		t.Round, t.Current = t.Round+1, nil
	}
}

// presumeReady follows await. Play starts when the last seat fills, so those who
// are seated are not asked, unless the round is for keeps.
func (t *Table) presumeReady() {
	if _, traits := t.nextTerms(); !traits.ForKeeps {
		for seat, s := range t.Seats {
			t.Seats[seat].Ready = s.Player != ""
		}
	}
}

func (t *Table) setReady(seats []int) {
	for _, seat := range seats {
		if !t.Seats[seat].Ready {
			t.edit()
			t.Seats[seat].Ready = true
		}
	}
}

// Dealable reports whether the next round should be dealt now: every seat is
// taken and every player is ready. A stand-in speaks for an absent player,
// unless the round is for keeps.
func (t *Table) Dealable() bool {
	if t.Status() == Playing || t.OpenSeat() >= 0 {
		return false
	}
	asked := t.Status() == Waiting
	for _, s := range t.Seats {
		asked = asked || s.Ready
		if s.Player != "" && !s.Ready {
			if !s.Lent() {
				return false
			}
			if _, traits := t.nextTerms(); traits.ForKeeps {
				return false
			}
		}
	}
	return asked
}

// NextRecord returns the record of the round to be dealt, for [Table.Deal].
// Seat 0 starts round 1, and later rounds rotate the start.
func (t *Table) NextRecord(seed game.Seed, now time.Time) (Record, error) {
	round, seats := t.Round, t.gameSeats()
	if t.Current != nil {
		round++
	}
	options, err := t.Rules.Prepare(t.Options, seats)
	if err != nil {
		return Record{}, refusal.Invalid.From(err)
	}
	setup := game.Setup{Version: t.Rules.Version, Options: options, Seats: seats, First: (round - 1) % len(seats), Seed: seed}
	return Record{Game: t.Game, Round: round, Setup: setup, Holders: t.Holders(), Dealt: now}, nil
}

// Deal starts the round that record describes.
func (t *Table) Deal(record Record, now time.Time) error {
	round, err := Replay(t.Rules, record)
	if err != nil {
		return refusal.Invalid.From(err)
	}
	t.edit()
	t.Round, t.Current, t.Clock = record.Round, round, nil
	for seat := range t.Seats {
		t.Seats[seat].Ready = false
	}
	t.wind(now)
	return nil
}

// Practise returns a table at which player plays on from just before a move of a
// finished round. Bots take the other seats: those that had them, or else bot.
func Practise(id, player string, g *game.Game, from Record, ply int, bot string, now time.Time) (*Table, error) {
	if ply < 0 || ply >= len(from.Entries) || from.Entries[ply].Kind != Move {
		return nil, refusal.Invalid.New(text.Untranslated("ply %d of that round is not a move", ply))
	}
	asked := make([]string, len(from.Seats))
	for seat, s := range from.Seats {
		switch {
		case seat == from.Entries[ply].Seat:
			asked[seat] = "me"
		case s.Bot != "":
			asked[seat] = "bot:" + s.Bot
		default:
			asked[seat] = "bot:" + bot
		}
	}
	t, err := New(id, player, g, from.Options, asked)
	if err != nil {
		return nil, err
	}
	record := Record{Game: g.ID, Round: 1, Setup: from.Setup, Holders: t.Holders(), Dealt: now}
	record.Practice = true
	for _, ply := range from.Line(ply) {
		record.Entries = append(record.Entries, from.Entries[ply])
	}
	return t, t.Deal(record, now)
}
