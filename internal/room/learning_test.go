package room_test

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlor/internal/coach"
	"parlor/internal/progress"
	"parlor/internal/refusal"
	"parlor/internal/room"
)

func TestAPuzzleIsSetTriedAndCounted(t *testing.T) {
	inRoom(t, func(e *evening) {
		for _, g := range e.Games {
			task, err := e.Tutor.NextPuzzle(e.ctx, e.ada, g.ID, progress.Wish{})
			if g.Puzzles == nil {
				e.refused(refusal.NotFound, err)
				continue
			}
			e.ok(err)
			if sent, _ := json.Marshal(task); strings.Contains(string(sent), "solution") {
				t.Errorf("the answer was sent: %s", sent)
			}
			e.refused(refusal.Invalid, errOf(e.Tutor.TryPuzzle(e.ctx, e.ada, task.ID, coach.PuzzleTry{Moves: []string{"?"}})))
			e.refused(refusal.Invalid, errOf(e.Tutor.TryPuzzle(e.ctx, e.ada, task.ID, coach.PuzzleTry{})))

			p, _ := g.Puzzles.Find(task.ID)
			var try coach.PuzzleTry
			for i := 0; i < len(p.Solution); i += 2 {
				try.Moves = append(try.Moves, p.Solution[i])
			}
			for _, caller := range []string{e.ada, e.ada, ""} {
				answer, err := e.Tutor.TryPuzzle(e.ctx, caller, task.ID, try)
				if err != nil || !answer.Solved || answer.English == "" || len(answer.Frames) != len(answer.Line) {
					t.Fatalf("%s: got %+v, %v", task.ID, answer, err)
				}
			}
			if next, _ := e.Tutor.NextPuzzle(e.ctx, e.ada, g.ID, progress.Wish{}); next.ID == task.ID {
				t.Errorf("%s is set again", task.ID)
			}
		}
		all, err := e.Tutor.Progress(e.ctx, e.ada)
		e.ok(err)
		for _, p := range all.Games {
			if p.Puzzles != nil && p.Puzzles.Solved != 1 {
				t.Errorf("%s: got %+v", p.Game, p.Puzzles)
			}
		}
		e.refused(refusal.Unauthenticated, errOf(e.Tutor.Progress(e.ctx, "")))
		e.refused(refusal.NotFound, errOf(e.Tutor.Puzzle(e.ctx, e.ada, "fourinarow-0")))
		e.refused(refusal.Invalid, errOf(e.Tutor.DailyPuzzle(e.ctx, e.ada, "fourinarow", "1/2/2026")))
	})
}

func TestAMistakeComesBackWhenItsTableIsGone(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("tictactoe", "me", "open")
		for ply, cell := range strings.Fields("a1 b2 b1 a3 c1") { // Bo fails to block
			e.view(e.Tables.Move(e.ctx, []string{e.ada, e.bo}[ply%2], id, move(1, ply, cell)))
		}
		e.refused(refusal.Forbidden, errOf(e.Tutor.Study(e.ctx, e.cy, id, 1)))
		for range 2 {
			e.ok(errOf(e.Tutor.Study(e.ctx, e.bo, id, 1)))
		}
		e.ok(e.Tables.Leave(e.ctx, e.bo, id))
		e.ok(e.Tables.Leave(e.ctx, e.ada, id))
		synctest.Wait()
		if today, _ := e.Tutor.NextPuzzle(e.ctx, e.bo, "tictactoe", progress.Wish{}); !today.Made.IsZero() {
			t.Errorf("it came back at once: %+v", today)
		}

		expectDue := func(want coach.DueMistakes) {
			t.Helper()
			if got, err := e.Tutor.DueMistakes(e.ctx, e.bo); err != nil || *got != want {
				t.Errorf("got %+v, %v, want %+v", got, err, want)
			}
		}
		expectDue(coach.DueMistakes{})

		e.Close()
		time.Sleep(24 * time.Hour) // of the bubble's clock
		e.Room = e.node(room.Config{})
		expectDue(coach.DueMistakes{Count: 1, Game: "tictactoe"})
		own, err := e.Tutor.NextPuzzle(e.ctx, e.bo, "tictactoe", progress.Wish{})
		if err != nil || own.Made.IsZero() || own.Theme != "block" {
			t.Fatalf("got %+v, %v", own, err)
		}
		if answer, err := e.Tutor.TryPuzzle(e.ctx, e.bo, own.ID, coach.PuzzleTry{Moves: []string{"c1"}}); err != nil || !answer.Solved {
			t.Errorf("got %+v, %v", answer, err)
		}
		expectDue(coach.DueMistakes{})
		export, err := e.Export(e.ctx, e.bo)
		e.ok(err)
		if n := export.Notebooks["tictactoe"]; len(n.Studied) != 1 || len(n.Mistakes) != 1 || !n.Mistakes[0].Due.IsZero() {
			t.Errorf("the export has %+v", n)
		}
		e.ok(e.DeletePlayer(e.ctx, e.bo))
		if left, err := e.Tutor.Notebooks(e.ctx, e.bo); err != nil || len(left) > 0 {
			t.Errorf("after deletion there is %+v, %v", left, err)
		}
	})
}

func TestThreeLossesBringAnEasierLevel(t *testing.T) {
	inRoom(t, func(e *evening) {
		id := e.table("fourinarow", "me", "bot:keen")
		for round := 1; round <= 3; round++ {
			for synctest.Wait(); ; synctest.Wait() {
				v := e.view(e.Tables.View(e.ctx, e.ada, id))
				if len(v.Legal) == 0 {
					break
				}
				e.view(e.Tables.Move(e.ctx, e.ada, id, move(round, v.Ply, v.Legal[0])))
			}
			begun, err := e.Tutor.Study(e.ctx, e.ada, id, round)
			if err != nil || (begun.Offer != nil) != (round == 3) {
				t.Fatalf("after round %d: got %+v, %v", round, begun, err)
			}
			e.view(e.Tables.Rematch(e.ctx, e.ada, id, round))
		}
	})
}
