// Package table is the referee of one table: its seats, its rounds and its
// clock. It does no I/O and starts no goroutines, and time is passed in.
//
// A method that returns an error may have got part of the way. The caller takes
// a [Snapshot] first, and restores it on any failure, its own to store included.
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

// HeaderFormat rises when a header gains a field. A node leaves a table of a
// later format alone, since it would write the header back without that field.
const HeaderFormat = 2

// Header is all that is stored of a table besides its rounds.
type Header struct {
	Format  int          `json:"format"` // see [HeaderFormat]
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

	MoveClock MoveClock `json:"moveClock,omitzero"`
	Policy    Policy    `json:"policy,omitzero"`

	// Standing is the tally of those who sit here now. Inherited is the one that
	// format 1 kept on the seats, for which there are no results to count.
	Standing  Standing `json:"standing,omitzero"`
	Inherited Standing `json:"inherited,omitzero"`

	// Reopened lists the seats of the round in play that were opened to someone
	// else, until what their players staked has been released.
	Reopened []int `json:"reopened,omitempty"`
}

// Table is a header with its game and its current round.
type Table struct {
	Header
	Rules   *game.Game
	Current *Round // nil until round number Header.Round is dealt

	Downtime func() Downtime // optional, for the move clock
	Sample   *game.Set       // optional: the pairs to deal, in place of a sample of its own
}

// Load returns the table that a stored header describes, with no current round yet.
func Load(header Header, games game.List) (*Table, error) {
	if header.Format > HeaderFormat {
		return nil, refusal.Unavailable.New(text.New("room.newerTable"))
	}
	rules, err := games.Find(header.Game)
	if err != nil {
		return nil, err
	}
	t := &Table{Header: header, Rules: rules}
	t.inheritTally()
	return t, nil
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

// Snapshot is a moment in a table's life.
type Snapshot struct {
	Table
	Ply int
}

// Snapshot returns the present moment.
func (t *Table) Snapshot() Snapshot { return Snapshot{*t, t.Ply()} }

// Restore undoes everything since m.
func (t *Table) Restore(m Snapshot) error {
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
func (t *Table) ChangedSince(m Snapshot) bool { return t.Version != m.Version || t.Ply() != m.Ply }

// record appends e to the current round, and keeps the tally if that ends it.
func (t *Table) record(e Entry) error {
	if t.Ply() >= MaxEntries && e.Kind != Resign && e.Kind != Abandon && e.Kind != Timeout {
		return refusal.Invalid.New(text.New("room.recordFull", text.Args{"limit": MaxEntries}))
	}
	if err := t.Current.Append(e); err != nil {
		return refusal.Invalid.From(err)
	}
	if t.Current.Over() {
		t.edit()
		t.Clock, t.Policy.Finished = nil, t.InTournament()
		t.Standing = t.Standing.with(t.Game, t.Current.sides(t.Rules))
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
		return refusal.Conflict.New(text.New("room.stalePly"))
	}
	return nil
}

// expectRound refuses a request unless the given round is in play.
func (t *Table) expectRound(round int) error {
	switch {
	case round != t.Round:
		return refusal.Conflict.New(text.New("room.staleRound"))
	case t.Status() == Waiting:
		return refusal.Conflict.New(text.New("room.notStarted"))
	case t.Status() == Over:
		return refusal.Conflict.New(text.New("game.over"))
	}
	return nil
}
