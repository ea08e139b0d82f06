package table

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// Policy makes a table a tournament's, which is then its host. The table plays one
// round, with no hints, takebacks, restarts, pauses or stand-ins.
type Policy struct {
	Club       string `json:"club"`
	Tournament string `json:"tournament"`

	// Finished lets the players go: the table is no longer in their lists, and
	// stays for its review.
	Finished bool `json:"finished,omitempty"`

	// A race's table takes no move from Halted on. HaltedFor adds up the earlier
	// halts since its first move.
	Halted    time.Time     `json:"halted,omitzero"`
	HaltedFor time.Duration `json:"haltedFor,omitempty"`
}

var errInTournament = refusal.Forbidden.New(text.New("club.notInTournament"))

// InTournament reports whether the table has a [Policy].
func (h *Header) InTournament() bool { return h.Policy.Tournament != "" }

// ForTournament returns a table of a tournament's that is ready to deal. The first holder starts.
func ForTournament(id string, policy Policy, g *game.Game, options game.Options, holders []Holder, moveSeconds int) *Table {
	t := &Table{Rules: g, Header: Header{
		Format: HeaderFormat, ID: id, Version: 1, Host: policy.Tournament, Game: g.ID, Options: options, Round: 1,
		Policy: policy, MoveClock: MoveClock{Seconds: moveSeconds},
	}}
	for _, h := range holders {
		t.Seats = append(t.Seats, Seat{Holder: h, Ready: true})
	}
	return t
}

// IsHalted reports whether the table is in a race that its organiser has paused.
func (t *Table) IsHalted() bool { return !t.Policy.Halted.IsZero() && t.Status() == Playing }

// Hold pauses the table with its tournament, or carries on. Two opponents may play
// on with no clock. A racer may not, since those moves would take no time.
func (t *Table) Hold(held bool, now time.Time) {
	t.HoldMoveClock(held, now)
	if len(t.Seats) > 1 || t.Status() != Playing || t.IsHalted() == held {
		return
	}
	if t.Clock != nil {
		t.setClock(t.reading(now), now, held)
	}
	t.edit()
	if held {
		t.Policy.Halted = now
		return
	}
	if t.begun() {
		t.Policy.HaltedFor += now.Sub(t.Policy.Halted)
	}
	t.Policy.Halted = time.Time{}
}

// Stop ends any round in play with no result.
func (t *Table) Stop() error { return t.note(Entry{Kind: Abandon}) }

// Forfeit resigns a seat in any round in play.
func (t *Table) Forfeit(seat int) error { return t.note(Entry{Kind: Resign, Seat: seat}) }

// PassSeat gives a seat in the round in play to the player who now holds its member.
func (t *Table) PassSeat(seat int, player string) error {
	if t.Status() != Playing || t.Seats[seat].Player == player {
		return nil
	}
	t.edit()
	t.Seats[seat].Player = player
	return t.record(Entry{Kind: Join, Seat: seat, Player: player})
}

// Report is what a tournament needs to know of a finished round.
type Report struct {
	Outcomes []game.Outcome // by seat; nil if the round was stopped
	Scores   []int
	Absent   []int         // the seats that ran out of time without having moved
	Took     time.Duration // from the first move to the last, less any halts
}

// Report returns nil until the round is over.
func (t *Table) Report() *Report {
	if t.Status() != Over {
		return nil
	}
	r := t.Current
	report := &Report{Scores: r.Result.Scores, Took: t.lastReading()}
	first := slices.IndexFunc(r.Entries, func(e Entry) bool { return e.Kind == Move })
	if report.Took == 0 && first >= 0 { // the game has no clock of its own
		report.Took = r.Entries[r.Ply()-1].Time.Sub(r.Entries[first].Time) - t.Policy.HaltedFor
	}
	for seat, side := range r.sides(nil) {
		report.Outcomes = append(report.Outcomes, side.Outcome)
		if r.OutOfTime(seat) && !slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Seat == seat && e.Kind == Move }) {
			report.Absent = append(report.Absent, seat)
		}
	}
	return report
}

// MemberOf returns the id of the club member that a player was in the round, if any.
func (r *Record) MemberOf(player string) string {
	for _, h := range r.Holdings() {
		if h.Player == player {
			return r.Holders[h.Seat].Member
		}
	}
	return ""
}

// MemberOf returns the id of the club member that a player is at the table, if any.
func (t *Table) MemberOf(player string) string {
	if seats := t.SeatsOf(player); len(seats) > 0 {
		return t.Seats[seats[0]].Member
	}
	if t.Current == nil {
		return ""
	}
	return t.Current.MemberOf(player)
}
