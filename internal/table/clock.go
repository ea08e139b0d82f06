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

// unattendedFor is how long an attended clock runs on without a word from its player.
const unattendedFor = 5 * time.Second

// Clock ties a round's clock to the wall's, while the round has a deadline. It
// is replaced, never changed.
type Clock struct {
	Reading time.Duration `json:"reading"` // at Since
	Since   time.Time     `json:"since"`
	Paused  bool          `json:"paused,omitempty"`

	// Attended is the reading when the player's page last said that it shows the
	// clock, if it ever has. See [Table.Attend].
	Attended *time.Duration `json:"attended,omitempty"`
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

// setClock gives the clock a reading as of now, and keeps what it knows of attendance.
func (t *Table) setClock(reading time.Duration, now time.Time, paused bool) {
	c := &Clock{Reading: reading, Since: now, Paused: paused}
	if t.Clock != nil {
		c.Attended = t.Clock.Attended
	}
	t.edit()
	t.Clock = c
}

// lastHeard returns the reading at the last sign that the player of an attended
// clock could see it.
func (t *Table) lastHeard() time.Duration { return max(*t.Clock.Attended, t.lastReading()) }

// Attend says that the player's page shows the running clock. From the first
// call on, the clock counts only time in which the page stays in touch: when the
// calls stop, it pauses back at the last one. So a cut network loses no round.
func (t *Table) Attend(player string, now time.Time) error {
	if len(t.SeatsOf(player)) == 0 {
		return errNotSeated
	}
	if t.Clock == nil || t.Clock.Paused || !t.alone(player) || t.InTournament() {
		return nil
	}
	t.setClock(t.reading(now), now, false)
	t.Clock.Attended = new(t.Clock.Reading)
	return t.timeOutIfDue(now)
}

// syncClock starts or stops the clock to suit the position. A move ends a pause.
func (t *Table) syncClock(now time.Time) {
	switch _, running := t.Current.position.Deadline(); {
	case running && !t.Current.Over():
		if t.Clock == nil || t.Clock.Paused {
			t.setClock(t.reading(now), now, false)
		}
	case t.Clock != nil:
		t.edit()
		t.Clock = nil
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
	if t.InTournament() {
		return errInTournament
	}
	if !t.alone(player) {
		return refusal.Forbidden.New(text.New("room.cannotPause"))
	}
	if err := t.timeOutIfDue(now); err != nil || t.Clock == nil {
		return err
	}
	t.setClock(t.reading(now), now, paused)
	if t.Clock.Attended != nil {
		t.Clock.Attended = new(t.Clock.Reading)
	}
	return nil
}

// NextTick returns when [Table.Tick] next has work, or the zero time.
func (t *Table) NextTick() time.Time {
	if t.Clock == nil || t.Clock.Paused {
		return t.MoveDeadline()
	}
	if t.Clock.Attended != nil {
		// Only a word from the page, or its silence, ends an attended clock.
		return t.Clock.Since.Add(min(t.lastHeard()+unattendedFor-t.Clock.Reading, tick+time.Second))
	}
	deadline, _ := t.Current.position.Deadline()
	return t.Clock.Since.Add(min(deadline-t.Clock.Reading, tick))
}

// Tick brings a running clock up to now, and records the time-out if it has run
// out. up is when the caller started: time before it was downtime.
func (t *Table) Tick(now, up time.Time) error {
	if t.Clock == nil || t.Clock.Paused {
		return t.loseOnTimeIfDue(now)
	}
	if t.Clock.Since.Before(up) || now.Sub(t.Clock.Since).Abs() > outage {
		t.setClock(t.reading(t.Clock.Since), now, false)
	}
	if now.Before(t.NextTick()) {
		return nil
	}
	switch reading := t.reading(now); {
	case t.Clock.Attended == nil:
		t.setClock(reading, now, false)
		return t.timeOutIfDue(now)
	case reading >= t.lastHeard()+unattendedFor:
		t.setClock(t.lastHeard(), now, true)
	default:
		t.setClock(reading, now, false)
	}
	return nil
}

// timeOutIfDue records the time-out if a running clock has passed its deadline.
func (t *Table) timeOutIfDue(now time.Time) error {
	if t.Clock == nil {
		return nil
	}
	deadline, _ := t.Current.position.Deadline()
	if t.reading(now) < deadline {
		return nil
	}
	err := t.record(Entry{Kind: Timeout, Seat: t.Current.Turn(), AtMs: deadline.Milliseconds()})
	t.syncClock(now)
	return err
}
