package room_test

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/tictactoe"
	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/room"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/think"
)

// daydreamer is a thinker that never answers.
type daydreamer struct{}

func (daydreamer) Think(ctx context.Context, _ think.Question) (think.Answer, error) {
	<-ctx.Done()
	return think.Answer{}, ctx.Err()
}

func TestAMoveThatIsNotStoredIsNotShown(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		e.play(id, "a1 a2 b1 b2")
		s := e.watch(e.Room, e.bo, id)
		s.take(live.UpdateTable)

		e.store.full.Store(true)
		e.refused(refusal.Unavailable, errOf(e.Tables.Move(e.ctx, e.ada, id, move(1, 4, "c1"))))
		if v := e.look(e.ada, id); v.Ply != 4 || v.Seats[0].Tally.Wins != 0 || len(s.take(live.UpdateTable)) != 0 {
			t.Errorf("the refused move shows: %+v", v)
		}
		e.store.full.Store(false)
		if v := e.view(e.Tables.Move(e.ctx, e.ada, id, move(1, 4, "c1"))); v.Seats[0].Tally.Wins != 1 {
			t.Errorf("tally %+v", v.Seats[0].Tally)
		}
	})
}

func TestAMoveStoredWithoutAnAnswerCountsOnce(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		s := e.watch(e.Room, e.bo, id)
		s.take(live.UpdateTable)
		e.store.mute.Store(true)
		e.refused(refusal.Unavailable, errOf(e.Tables.Move(e.ctx, e.ada, id, move(1, 0, "a1"))))
		e.store.mute.Store(false)
		v := e.view(e.Tables.Move(e.ctx, e.ada, id, move(1, 0, "a1")))
		if told := s.take(live.UpdateTable); v.Ply != 1 || len(told) != 1 {
			t.Errorf("ply %d, and Bo was told %d times", v.Ply, len(told))
		}
	})
}

func TestABotsTurnSurvivesARestartAndAFullDisk(t *testing.T) {
	inRoom(t, func(e *evening) {
		e.Close()
		e.Room = e.node(room.Config{Thinker: daydreamer{}})
		id := e.table("tictactoe", "me", "bot:easy")
		e.play(id, "b2")
		e.Close()

		e.store.full.Store(true)
		e.Room = e.node(room.Config{})
		time.Sleep(5 * time.Second)
		e.store.full.Store(false)
		time.Sleep(5 * time.Second)
		_, record, err := e.store.Table(e.ctx, id, 0, 0)
		if err != nil || len(record.Entries) != 2 {
			t.Errorf("stored %+v, %v", record, err)
		}
	})
}

func TestAClockResumesWhereItStopped(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("memory", "me")
		e.play(id, "begin")
		time.Sleep(20*time.Second + time.Millisecond)
		e.Close()
		time.Sleep(time.Hour)

		e.Room = e.node(room.Config{})
		time.Sleep(39 * time.Second)
		if v := e.look(e.ada, id); v.Clock == nil || v.Clock.RemainingMs != 1000 {
			t.Fatalf("clock %+v", v.Clock)
		}
		s := e.watch(e.Room, e.ada, id)
		s.take(live.UpdateTable)
		time.Sleep(time.Second)
		if told := s.take(live.UpdateTable); len(told) != 1 || told[0].Table.Status != table.Over || len(told[0].Table.Winners) != 0 {
			t.Errorf("at the deadline: %+v", told)
		}
	})
}

func TestATableThatGoesWhileItsClockIsReadIsNotFound(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("memory", "me")
		e.play(id, "begin")
		e.store.full.Store(true)
		time.Sleep(2500 * time.Millisecond) // the clock is now overdue, so a look stores it
		e.store.full.Store(false)
		e.store.meanwhile.Store(&storage.Change{Table: id, DropTable: true})
		e.refused(refusal.NotFound, errOf(e.Tables.View(e.ctx, e.ada, id)))
	})
}

// landmine is tic-tac-toe that panics after playing c3.
type landmine struct {
	game.State[tictactoe.View, tictactoe.Event]
}

func (l landmine) Play(move string, at time.Duration) ([]game.Event[tictactoe.Event], error) {
	events, err := l.State.Play(move, at)
	if move == "c3" {
		panic("landmine")
	}
	return events, err
}

func TestAPanicHarmsNothingButItsOwnMove(t *testing.T) {
	spec := tictactoe.Spec
	spec.Start = func(setup game.Setup) (game.State[tictactoe.View, tictactoe.Event], []game.Event[tictactoe.Event], error) {
		state, events, err := tictactoe.Spec.Start(setup)
		return landmine{state}, events, err
	}
	spec.Bots = []game.Bot[tictactoe.View, tictactoe.Event]{{Name: "easy"}} // a nil Choose panics
	inRoom(t, func(e *evening) {
		var reports atomic.Int32
		e.Close()
		e.Room = e.node(room.Config{Games: game.List{game.Define(spec)}, Report: func(string, error) { reports.Add(1) }})
		id := e.table("tictactoe", "me", "bot:easy")
		e.refused(refusal.Broken, errOf(e.Tables.Move(e.ctx, e.ada, id, move(1, 0, "c3"))))
		e.play(id, "b2")
		time.Sleep(time.Minute) // the bot's random move may be c3, and is then tried again
		synctest.Wait()
		if v := e.look(e.ada, id); v.Ply != 2 || reports.Load() == 0 {
			t.Errorf("ply %d after %d reports", v.Ply, reports.Load())
		}
	})
}
