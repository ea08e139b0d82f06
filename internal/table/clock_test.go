package table_test

import (
	"testing"
	"time"

	"parlor/internal/table"
)

// run ticks the clock whenever it asks, as a room that is up since up does.
func (s sitting) run(up, until time.Time) {
	s.t.Helper()
	for next := s.NextTick(); !next.IsZero() && !next.After(until); next = s.NextTick() {
		s.ok(s.Tick(next, up))
	}
}

func (s sitting) wantLeft(at time.Time, want time.Duration) {
	s.t.Helper()
	if left, _ := s.Remaining(at); left != want {
		s.t.Errorf("%v left, want %v", left, want)
	}
}

func after(seconds int) time.Time { return noon.Add(time.Duration(seconds) * time.Second) }

func TestClockStartsAtBeginAndRunsOut(t *testing.T) {
	s := sit(t, "memory", "me")
	if _, timed := s.Remaining(after(100)); timed {
		t.Fatal("the clock runs before the round begins")
	}
	s.ok(s.Move("ada", 1, 0, "begin", after(100)))
	s.run(noon, after(159))
	s.wantLeft(after(159), time.Second)
	s.wantLeft(after(170), 0)
	s.run(noon, after(160))
	last := s.Current.Entries[s.Ply()-1]
	if last.Kind != table.Timeout || last.At() != time.Minute || s.Clock != nil {
		t.Errorf("the last entry is %+v, and the clock %+v", last, s.Clock)
	}
	s.wantTally(table.Tally{Losses: 1})
}

func TestPauseLastsUntilTheNextMove(t *testing.T) {
	s := sit(t, "memory", "me")
	s.play("begin")
	s.run(noon, after(5))
	s.ok(s.Pause("ada", true, after(5)))
	s.run(noon, after(500))
	s.ok(s.Move("ada", 1, 1, "1", after(500)))
	s.wantLeft(after(501), 54*time.Second)
	if at := s.Current.Entries[1].At(); at != 5*time.Second {
		t.Errorf("the move is timed at %v", at)
	}
}

func TestDowntimeIsNotCharged(t *testing.T) {
	for name, c := range map[string]struct{ up, now time.Time }{
		"a quick restart":    {after(13), after(13)},
		"a long outage":      {noon, after(3600)},
		"the clock set back": {noon, after(-3600)},
	} {
		t.Run(name, func(t *testing.T) {
			s := sit(t, "memory", "me")
			s.play("begin")
			s.run(noon, after(10))
			s.ok(s.Move("ada", 1, 1, "1", after(11)))
			s.ok(s.Tick(c.now, c.up))
			s.wantLeft(c.now.Add(time.Second), 48*time.Second)
		})
	}
}
