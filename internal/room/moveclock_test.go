package room_test

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/table"
)

func (e *evening) clockedTable(seconds int, game string, seats ...string) string {
	v := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: game, Seats: seats, Clock: &live.MoveLimit{MoveSeconds: seconds}}))
	if v.Status == table.Waiting {
		e.view(e.Tables.Join(e.ctx, e.bo, v.ID, false))
	}
	return v.ID
}

func (e *evening) wantMoveTime(id string, least, most time.Duration) {
	e.t.Helper()
	clock := e.look(e.ada, id).MoveClock
	if clock.RemainingMs == nil {
		e.t.Fatal("the clock does not run")
	}
	if left := time.Duration(*clock.RemainingMs) * time.Millisecond; left < least || left > most {
		e.t.Errorf("%v left, want %v to %v", left, least, most)
	}
}

func TestALateMoveLosesAndTheClockCostsNoCommits(t *testing.T) {
	inRoom(t, func(e *evening) {
		var commits atomic.Int32
		e.store.committed = func(*storage.Change) { commits.Add(1) }
		id := e.clockedTable(30, "tictactoe", "me", "open")
		time.Sleep(29 * time.Second)
		e.play(id, "a1")
		s := e.watch(e.Room, e.ada, id)
		commits.Store(0)
		time.Sleep(29 * time.Second)
		e.wantMoveTime(id, time.Second, time.Second)
		if commits.Load() != 0 {
			t.Errorf("%d commits while the clock ran", commits.Load())
		}

		s.take(live.UpdateTable)
		time.Sleep(time.Second)
		told := s.take(live.UpdateTable)
		if len(told) != 1 {
			t.Fatalf("told %+v", told)
		}
		if v := told[0].Table; !slices.Equal(v.Winners, []int{0}) || !v.Seats[1].OutOfTime || !v.Events[0].OutOfTime {
			t.Errorf("after the time ran out: %+v", v)
		}
		e.refused(refusal.Conflict, errOf(e.Tables.Move(e.ctx, e.bo, id, move(1, 1, "b2"))))
	})
}

func TestWaitingForASeatToFillCostsNoTime(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.view(e.Tables.Open(e.ctx, e.ada, live.Arrangement{Game: "tictactoe", Seats: []string{"me", "open"}, Clock: &live.MoveLimit{MoveSeconds: 5}})).ID
		time.Sleep(time.Minute)
		e.view(e.Tables.Join(e.ctx, e.bo, id, false))
		e.wantMoveTime(id, 5*time.Second, 5*time.Second)
	})
}

func TestAHintGainsNoTime(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.clockedTable(30, "tictactoe", "me", "bot:easy")
		time.Sleep(20 * time.Second)
		e.ok(errOf(e.Tables.Hint(e.ctx, e.ada, id, live.Place{Round: 1})))
		e.wantMoveTime(id, 10*time.Second, 10*time.Second)
	})
}

func TestTheMoveClockIsNotChargedForDowntime(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.clockedTable(30, "tictactoe", "me", "open")
		for range 2 {
			time.Sleep(10 * time.Second)
			e.Close()
			time.Sleep(time.Hour)
			e.Room = e.node(room.Config{})
		}
		e.wantMoveTime(id, 10*time.Second, 14*time.Second)
		time.Sleep(15 * time.Second)
		if _, record, err := e.store.Table(e.ctx, id, 0, 0); err != nil || record.Result == nil {
			t.Errorf("the clock never ran out: %v", err)
		}
	})
}

func TestTheMoveClockRunsOnWhileAnyNodeIsUp(t *testing.T) {
	inCluster(t, func(e *evening, _ *room.Room, w *wire) {
		id := e.clockedTable(60, "tictactoe", "me", "open")
		e.Close()
		time.Sleep(40 * time.Second)
		e.Room = e.node(room.Config{Cluster: w})
		e.wantMoveTime(id, 20*time.Second, 22*time.Second)
	})
}
