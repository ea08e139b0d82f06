// Package table is the referee of one table: its seats, its rounds and its
// clock. It does no I/O and starts no goroutines, and time is passed in.
//
// A method that returns an error may have got part of the way. The caller takes
// a [Mark] first, and returns to it on any failure, its own to store included.
package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// MaxEntries is the most entries that a round's record may have before it can
// only be resigned or restarted.
const MaxEntries = 10_000

// Header is all that is stored of a table besides its rounds.
type Header struct {
	ID      string       `json:"id"`
	Version int          `json:"version"`        // rises with every change to the header
	Code    string       `json:"code,omitempty"` // finds the table while a seat is open
	Host    string       `json:"host"`
	Game    string       `json:"game"`
	Options game.Options `json:"options"` // as chosen, before the game prepares them
	Seats   []Seat       `json:"seats"`
	Round   int          `json:"round"` // the one in play, just ended or awaited, from 1
	Clock   *Clock       `json:"clock,omitempty"`
	Updated time.Time    `json:"updated"`
}

// Table is a header with its game and its current round.
type Table struct {
	Header
	Rules   *game.Game
	Current *Round // nil until round number Header.Round is dealt
}

// Status says where a table is in its round.
type Status string

// The statuses.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// Status returns where the table is in its round.
func (t *Table) Status() Status {
	switch {
	case t.Current == nil:
		return Waiting
	case t.Current.Over():
		return Over
	}
	return Playing
}

// Ply returns the number of entries in the current round.
func (t *Table) Ply() int {
	if t.Current == nil {
		return 0
	}
	return t.Current.Ply()
}

// Terms returns the options and traits of the current round, or of the awaited one.
func (t *Table) Terms() (game.Options, game.Traits) {
	if t.Current != nil {
		traits := t.Rules.Traits(t.Current.Options, t.Current.Seats)
		traits.ForKeeps = traits.ForKeeps && !t.Current.Practice
		return t.Current.Options, traits
	}
	return t.nextTerms()
}

func (t *Table) nextTerms() (game.Options, game.Traits) {
	seats := t.gameSeats()
	options, err := t.Rules.Prepare(t.Options, seats)
	if err != nil {
		return t.Options, game.Traits{} // NextRecord reports it
	}
	return options, t.Rules.Traits(options, seats)
}

// edit must come before any change to the header. It unshares the seats, so that
// a copy of the header, once taken, never changes.
func (t *Table) edit() {
	t.Seats = slices.Clone(t.Seats)
	t.Version++
}

// SetCode gives the table a short code, or takes it away.
func (t *Table) SetCode(code string) {
	t.edit()
	t.Code = code
}

// Mark is a moment in a table's life.
type Mark struct {
	Table
	Ply int
}

// Mark returns the present moment.
func (t *Table) Mark() Mark { return Mark{*t, t.Ply()} }

// Return undoes everything since m.
func (t *Table) Return(m Mark) error {
	*t = m.Table
	if t.Current == nil {
		return nil
	}
	record := t.Current.Record
	record.Entries = record.Entries[:m.Ply]
	round, err := Replay(t.Rules, record)
	if err == nil {
		t.Current = round
	}
	return err
}

// ChangedSince reports whether anything has happened since m.
func (t *Table) ChangedSince(m Mark) bool { return t.Version != m.Version || t.Ply() != m.Ply }

// record appends e to the current round, and keeps the tally if that ends it.
func (t *Table) record(e Entry) error {
	if t.Ply() >= MaxEntries && e.Kind != Resign && e.Kind != Abandon && e.Kind != Timeout {
		return refusal.Invalid.New(text.Untranslated("this round has reached its limit of %d moves; resign or restart it", MaxEntries))
	}
	if err := t.Current.Append(e); err != nil {
		return refusal.Invalid.From(err)
	}
	result := t.Current.Result
	if result == nil {
		return nil
	}
	t.edit()
	t.Clock = nil
	if result.Abandoned {
		return nil
	}
	for seat := range t.Seats {
		switch tally := &t.Seats[seat].Tally; {
		case !slices.Contains(result.Winners, seat):
			tally.Losses++
		case len(result.Winners) > 1:
			tally.Draws++
		default:
			tally.Wins++
		}
	}
	return nil
}

// note records e if a round is in play.
func (t *Table) note(e Entry) error {
	if t.Status() != Playing {
		return nil
	}
	return t.record(e)
}

// expect refuses a request that answers any position but the present one.
func (t *Table) expect(round, ply int) error {
	if err := t.expectRound(round); err != nil {
		return err
	}
	if ply != t.Ply() {
		return refusal.Conflict.New(text.Untranslated("the round is at ply %d, not %d; look at the table again", t.Ply(), ply))
	}
	return nil
}

// expectRound refuses a request unless the given round is in play.
func (t *Table) expectRound(round int) error {
	switch {
	case round != t.Round:
		return refusal.Conflict.New(text.Untranslated("the table is in round %d, not %d; look at it again", t.Round, round))
	case t.Status() == Waiting:
		return refusal.Conflict.New(text.Untranslated("play starts when every seat is taken"))
	case t.Status() == Over:
		return refusal.Conflict.New(text.Untranslated("the round is over"))
	}
	return nil
}
