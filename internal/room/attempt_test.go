package room_test

import (
	"testing"

	"parlor/internal/coach"
	"parlor/internal/game"
	"parlor/internal/refusal"
)

func TestAnotherMoveCanBeTriedOnceTheRoundIsOver(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "me")
		e.play(id, "a1 b2 b1 a3")
		e.refused(refusal.Conflict, errOf(e.Coach.Try(e.ctx, id, 1, coach.Attempt{Ply: 3, Move: "c1"})))
		e.play(id, "c1")

		for move, want := range map[string]game.Verdict{"c1": game.Best, "c3": game.Blunder} {
			got, err := e.Coach.Try(e.ctx, id, 1, coach.Attempt{Ply: 3, Move: move})
			e.ok(err)
			if got.Move.Verdict != want || got.Frame.Move != move || got.Frame.Turn != 0 {
				t.Errorf("%s: got %+v, want %s", move, got, want)
			}
		}
		for _, bad := range []coach.Attempt{{Ply: 3, Move: "a1"}, {Ply: 3}, {Ply: -1, Move: "c1"}, {Ply: 5, Move: "c3"}} {
			e.refused(refusal.Invalid, errOf(e.Coach.Try(e.ctx, id, 1, bad)))
		}
		if record, err := e.Tables.Record(e.ctx, "", id, 1); err != nil || record.Entries[3].Move != "a3" {
			t.Errorf("the record is now %+v (%v)", record, err)
		}
	})
}

func TestATimeoutCannotBeTried(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("memory", "me")
		e.play(id, "begin 1")
		e.view(e.Tables.Resign(e.ctx, e.ada, id, 1, nil))
		e.refused(refusal.Invalid, errOf(e.Coach.Try(e.ctx, id, 1, coach.Attempt{Ply: 1, Move: game.Timeout})))
	})
}
