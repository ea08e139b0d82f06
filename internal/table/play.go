package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Move plays a person's move, which answers the given round and ply. The same
// move sent again changes nothing and is no error.
func (t *Table) Move(player string, round, ply int, move string, now time.Time) error {
	seats := t.SeatsOf(player)
	if len(seats) == 0 {
		return errNotSeated
	}
	if round == t.Round && t.Current != nil && t.Current.Repeats(seats, ply, move) {
		return nil
	}
	if err := t.expectTurn(player, round, ply); err != nil {
		return err
	}
	// An attended clock waits at its deadline for a word from the page, which this is.
	if err := t.timeOutIfDue(now); err != nil || t.Ply() != ply {
		return err
	}
	return t.play(Entry{Kind: Move, Seat: t.Current.Turn(), Move: move}, now)
}

// Repeats reports whether a person in one of seats played move at ply.
func (r *Record) Repeats(seats []int, ply int, move string) bool {
	if ply < 0 || ply >= len(r.Entries) {
		return false
	}
	e := r.Entries[ply]
	return e.Kind == Move && e.Bot == "" && e.Move == move && slices.Contains(seats, e.Seat)
}

func (t *Table) expectTurn(player string, round, ply int) error {
	if err := t.expect(round, ply); err != nil {
		return err
	}
	switch seat := t.Current.Turn(); {
	case t.Seats[seat].Player != player:
		return refusal.Forbidden.New(text.New("room.notYourTurn"))
	case t.Waits(seat):
		return refusal.Forbidden.New(text.New("room.nextRound"))
	case t.Current.Resigned(seat):
		return refusal.Forbidden.New(text.New("room.youResigned"))
	case t.Seats[seat].Lent():
		return refusal.Forbidden.New(text.New("room.seatIsLent"))
	case t.IsHalted():
		return refusal.Conflict.New(text.New("club.waitPaused"))
	}
	return nil
}

// TurnOf reports whether player may move now.
func (t *Table) TurnOf(player string) bool {
	return player != "" && t.Status() == Playing && t.Seats[t.Current.Turn()].Player == player && t.BotToMove() == "" && !t.IsHalted()
}

// BotToMove returns the name of the bot whose turn it is, if it is a bot's.
func (t *Table) BotToMove() string {
	switch {
	case t.Status() != Playing:
		return ""
	case t.Current.Resigned(t.Current.Turn()):
		return standIn
	}
	return t.Seats[t.Current.Turn()].Bot
}

// BotMove plays what a bot decided at the given round and ply. Bots that have
// played on to the limit of a record abandon the round.
func (t *Table) BotMove(round, ply int, d game.Decision, now time.Time) error {
	if err := t.expect(round, ply); err != nil {
		return err
	}
	seat := t.Current.Turn()
	if ply >= MaxEntries {
		return t.record(Entry{Kind: Abandon, Seat: seat})
	}
	return t.play(Entry{Kind: Move, Seat: seat, Move: d.Move, Bot: t.BotToMove(), Considered: d.Considered}, now)
}

func (t *Table) play(e Entry, now time.Time) error {
	e.AtMs = t.reading(now).Milliseconds()
	if err := t.record(e); err != nil {
		return err
	}
	t.syncClock(now)
	return nil
}

// EyesOf returns the seat through which a player sees the table. A seat that has
// resigned gives way to their others, and one that waits for the next round shows nothing.
func (t *Table) EyesOf(player string) int {
	seats := t.PlayingSeats(player)
	if len(seats) > 1 && slices.ContainsFunc(seats, t.personPlays) {
		seats = slices.DeleteFunc(seats, func(seat int) bool { return !t.personPlays(seat) })
	}
	return t.Eyes(seats)
}

// Eyes returns the one of a player's seats to see through: theirs that is to
// move, or else theirs that moved last. Anyone else is a [game.Spectator].
func (t *Table) Eyes(seats []int) int {
	switch {
	case len(seats) == 0:
		return game.Spectator
	case len(seats) == 1 || t.Current == nil:
		return seats[0]
	case slices.Contains(seats, t.Current.Turn()):
		return t.Current.Turn()
	}
	for _, e := range slices.Backward(t.Current.Entries) {
		if slices.Contains(seats, e.Seat) {
			return e.Seat
		}
	}
	return seats[0]
}
