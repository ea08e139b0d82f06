package table

import (
	"slices"
	"time"

	"parlor/internal/game"
)

// MoveClock limits the time for each move of a person's. Its deadline follows
// from when the last move was stored, so it changes nothing while it runs.
type MoveClock struct {
	Seconds int       `json:"seconds"`
	Held    bool      `json:"held,omitempty"`
	Resumed time.Time `json:"resumed,omitzero"` // after it was last held
}

// Span is a stretch of time.
type Span struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// Downtime is when no node was running, earliest first. No clock is charged for it.
type Downtime []Span

// After returns the moment at which the room has been up for d since start.
func (down Downtime) After(start time.Time, d time.Duration) time.Time {
	end := start.Add(d)
	for _, s := range down {
		if s.From.Before(start) {
			s.From = start
		}
		if s.Until.After(s.From) && s.From.Before(end) {
			end = end.Add(s.Until.Sub(s.From))
		}
	}
	return end
}

// SetMoveClock gives each move the given time, or no limit if that is zero.
func (t *Table) SetMoveClock(seconds int) {
	t.edit()
	t.MoveClock = MoveClock{Seconds: seconds}
}

// HoldMoveClock stops the move clock, or starts it afresh.
func (t *Table) HoldMoveClock(held bool, now time.Time) {
	if t.MoveClock.Seconds > 0 && t.MoveClock.Held != held && t.Status() == Playing {
		t.edit()
		t.MoveClock.Held, t.MoveClock.Resumed = held, now
	}
}

// Timed reports whether a clock of either kind needs [Table.Tick].
func (t *Table) Timed() bool { return t.Clock != nil || t.moveClockRuns() }

// moveClockRuns is false for bots and open seats, and while the game has a countdown of its own.
func (t *Table) moveClockRuns() bool {
	return t.MoveClock.Seconds > 0 && !t.MoveClock.Held && t.Clock == nil &&
		t.Status() == Playing && t.TurnOf(t.Seats[t.Current.Turn()].Player)
}

// MoveDeadline returns when the person to move runs out of time, or the zero time.
func (t *Table) MoveDeadline() time.Time {
	if !t.moveClockRuns() {
		return time.Time{}
	}
	var down Downtime
	if t.Downtime != nil {
		down = t.Downtime()
	}
	start := t.Current.turnBegan()
	if t.MoveClock.Resumed.After(start) {
		start = t.MoveClock.Resumed
	}
	return down.After(start, time.Duration(t.MoveClock.Seconds)*time.Second)
}

// turnBegan returns when the seat to move got its turn. Someone who takes the
// seat over, or back from a bot, starts afresh.
func (r *Round) turnBegan() time.Time {
	for _, e := range slices.Backward(r.Entries) {
		if e.Kind == Move || e.Kind == Timeout || e.Kind == Takeback || (e.Seat == r.Turn() && (e.Kind == Reclaim || e.Kind == Join)) {
			return e.Time
		}
	}
	return r.Dealt
}

// loseOnTimeIfDue resigns for a person whose move is late. Someone who has won,
// and has only a prize left to choose, has it chosen for them.
func (t *Table) loseOnTimeIfDue(now time.Time) error {
	if deadline := t.MoveDeadline(); deadline.IsZero() || now.Before(deadline) {
		return nil
	}
	seat := t.Current.Turn()
	if err := t.finishIfWon(t.Seats[seat].Player); err != nil {
		return err
	}
	return t.note(Entry{Kind: Resign, Seat: seat, Move: game.Timeout})
}

// outOfTime reports whether the entry is a resignation that the move clock made.
func (e Entry) outOfTime() bool { return e.Kind == Resign && e.Move == game.Timeout }

// OutOfTime reports whether a seat lost the round by the move clock.
func (r *Round) OutOfTime(seat int) bool {
	return r.Resigned(seat) && slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Seat == seat && e.outOfTime() })
}
