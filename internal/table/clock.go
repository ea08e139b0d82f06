package table

import (
	"slices"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

// A running clock is stored every tick. If one goes unstored for an outage, no
// server can have been up, and that time is not charged to the player.
const (
	tick   = 2 * time.Second
	outage = 3 * tick
)

// Clock ties a round's clock to the wall's, while the round has a deadline. It
// is replaced, never changed.
type Clock struct {
	Reading time.Duration `json:"reading"` // at Since
	Since   time.Time     `json:"since"`
	Paused  bool          `json:"paused,omitempty"`
}

// lastReading returns the clock's reading at the latest move.
func (t *Table) lastReading() time.Duration {
	for _, e := range slices.Backward(t.Current.Entries) {
		if e.Kind == Move {
			return e.At()
		}
	}
	return 0
}

// reading never goes back, whatever the wall clock does.
func (t *Table) reading(now time.Time) time.Duration {
	if t.Clock == nil {
		return t.lastReading()
	}
	reading := t.Clock.Reading
	if !t.Clock.Paused {
		reading += max(now.Sub(t.Clock.Since), 0)
	}
	return max(reading, t.lastReading())
}

func (t *Table) setClock(c *Clock) {
	t.edit()
	t.Clock = c
}

// wind starts or stops the clock to suit the position. A move ends a pause.
func (t *Table) wind(now time.Time) {
	switch _, running := t.Current.position.Deadline(); {
	case running && !t.Current.Over():
		if t.Clock == nil || t.Clock.Paused {
			t.setClock(&Clock{Reading: t.reading(now), Since: now})
		}
	case t.Clock != nil:
		t.setClock(nil)
	}
}

// Remaining returns the time left, never below zero, if there is a clock.
func (t *Table) Remaining(now time.Time) (left time.Duration, timed bool) {
	if t.Clock == nil {
		return 0, false
	}
	deadline, _ := t.Current.position.Deadline()
	return max(deadline-t.reading(now), 0), true
}

// Pause stops or restarts the clock, if there is one.
func (t *Table) Pause(player string, paused bool, now time.Time) error {
	if len(t.SeatsOf(player)) == 0 {
		return errNotSeated
	}
	if t.Clock == nil || t.Clock.Paused == paused {
		return nil
	}
	if !t.alone(player) {
		return refusal.Forbidden.New(text.Untranslated("the clock cannot be paused while others are playing"))
	}
	t.setClock(&Clock{Reading: t.reading(now), Since: now, Paused: paused})
	return nil
}

// NextTick returns when [Table.Tick] next has work, or the zero time.
func (t *Table) NextTick() time.Time {
	if t.Clock == nil || t.Clock.Paused {
		return time.Time{}
	}
	deadline, _ := t.Current.position.Deadline()
	return t.Clock.Since.Add(min(deadline-t.Clock.Reading, tick))
}

// Tick brings a running clock up to now, and records the time-out if it has run
// out. up is when the caller started: time before it was downtime.
func (t *Table) Tick(now, up time.Time) error {
	if t.Clock == nil || t.Clock.Paused {
		return nil
	}
	if t.Clock.Since.Before(up) || now.Sub(t.Clock.Since).Abs() > outage {
		t.setClock(&Clock{Reading: t.reading(t.Clock.Since), Since: now})
	}
	if now.Before(t.NextTick()) {
		return nil
	}
	if deadline, _ := t.Current.position.Deadline(); t.reading(now) >= deadline {
		err := t.record(Entry{Kind: Timeout, Seat: t.Current.Turn(), AtMs: deadline.Milliseconds()})
		t.wind(now)
		return err
	}
	t.setClock(&Clock{Reading: t.reading(now), Since: now})
	return nil
}
