package review_test

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/gofish"
	"parlor/internal/games/tictactoe"
	"parlor/internal/review"
	"parlor/internal/table"
)

// played returns the record of moves, in which "undo" is a takeback by the seat
// to move and "*" the first legal move.
func played(t *testing.T, g *game.Game, moves string) *table.Record {
	seats := make([]game.Seat, 2)
	options, _ := g.Prepare(nil, seats)
	round, err := table.Replay(g, table.Record{Setup: game.Setup{Version: 1, Options: options, Seats: seats}})
	for move := range strings.FieldsSeq(moves) {
		if err != nil {
			break
		}
		e := table.Entry{Kind: table.Move, Seat: round.Turn(), Move: move}
		switch move {
		case "undo":
			e = table.Entry{Kind: table.Takeback, Seat: e.Seat}
		case "*":
			e.Move = round.Legal()[0]
		}
		err = round.Append(e)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &round.Record
}

func judgeAll(t *testing.T, record *table.Record) []review.Move {
	var moves []review.Move
	for _, ply := range slices.Backward(review.Plies(record)) {
		m, err := review.Judge(tictactoe.Game, record, ply)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, m)
	}
	return moves
}

func TestDecider(t *testing.T) {
	for moves, want := range map[string]int{
		"a1 a2 b1 b2 c1":             1,  // lost at once; failing to block came after
		"a1 a2 c3 b2 c1 b1 c2":       5,  // the last of several swings
		"a1 a2 a3 b2 b1 c2":          4,  // X threw away a win, and then a draw
		"a1 b2 c3 b1 b3 a3 c1 c2 a2": -1, // no errors
		"b2 a1 undo a1 a2 b1 b2 c1":  4,  // plies count what was taken back
	} {
		record := played(t, tictactoe.Game, moves)
		r := review.Assemble(record, judgeAll(t, record), review.Page{}, adaAndBo)
		got := -1
		if r.Decider != nil {
			got = *r.Decider
		}
		if got != want || !r.Complete {
			t.Errorf("%s: decided at ply %d (complete: %t), want %d", moves, got, r.Complete, want)
		}
	}
}

func TestAPersonsErrorDecidesBeforeABots(t *testing.T) {
	record := played(t, tictactoe.Game, "a1 a2 b1 b2 c1")
	judged := []review.Move{
		{Ply: 0, Seat: 1, Verdict: game.Mistake, Cost: 0.1},
		{Ply: 1, Seat: 2, Verdict: game.Mistake, Cost: 0.9, Bot: "easy"},
		{Ply: 2, Seat: 1, Verdict: game.Mistake, Cost: 0.2},
		{Ply: 3, Seat: 2, Verdict: game.Mistake, Cost: 0.8, Bot: "easy"},
		{Ply: 4, Seat: 0, Verdict: game.Mistake, Cost: 1}, // the winner's
	}
	if r := review.Assemble(record, judged, review.Page{}, adaAndBo); r.Decider == nil || *r.Decider != 2 {
		t.Errorf("got %+v, want ply 2 to decide", r)
	}
}

func TestAPartialReviewIsInOrderAndUndecided(t *testing.T) {
	record := played(t, tictactoe.Game, "a1 a2 b1 b2 c1")
	r := review.Assemble(record, judgeAll(t, record)[:4], review.Page{}, adaAndBo)
	if r.Complete || r.Decider != nil || r.Total != 5 || r.Moves[0].Ply != 1 {
		t.Errorf("got %+v", r)
	}
	if why := r.Moves[0].Why; !strings.Contains(why, "Ada") || strings.Contains(why, "{") {
		t.Errorf("Bo's blunder is explained as %q", why)
	}
}

func adaAndBo(int) []string { return []string{"Ada", "Bo"} }

func TestAPageOfPackedMovesIsPartOfTheWholeReview(t *testing.T) {
	record := played(t, tictactoe.Game, "b2 a1 undo a1 a2 b1 b2 c1")
	judged := judgeAll(t, record)
	whole := review.Assemble(record, judged, review.Page{}, adaAndBo)
	for i := range judged {
		judged[i] = judged[i].Packed()
	}
	page := review.Assemble(record, judged, review.Page{From: whole.Moves[1].Ply, Limit: 2}, adaAndBo)
	if !reflect.DeepEqual(page.Moves, whole.Moves[1:3]) || !page.Complete || *page.Lesson != *whole.Lesson || *page.Decider != *whole.Decider {
		t.Errorf("got %+v of %+v", page, whole)
	}
	if beyond := review.Assemble(record, judged, review.Page{From: 99}, adaAndBo); len(beyond.Moves) > 0 {
		t.Errorf("beyond the end there is %+v", beyond.Moves)
	}
}

func TestFramesFollowTheEyesAskedFor(t *testing.T) {
	record := played(t, gofish.Game, "* * * * * *")
	for _, eyes := range []int{0, game.Spectator, game.Referee, review.Mover} {
		collect := func(w review.Window) (frames []review.Frame) {
			for frame, err := range review.Frames(gofish.Game, record, w) {
				if frames = append(frames, frame); err != nil {
					t.Fatal(err)
				}
			}
			return frames
		}
		frames := collect(review.Window{Eyes: eyes})
		if len(frames) != 7 || !reflect.DeepEqual(collect(review.Window{Eyes: eyes, From: 2, Limit: 3}), frames[2:5]) {
			t.Fatalf("%d frames, or a window that is not among them", len(frames))
		}
		for ply, frame := range frames {
			p, _ := record.Position(gofish.Game, ply)
			viewer := eyes
			if eyes == review.Mover {
				viewer = p.Turn()
			}
			got, _ := json.Marshal(frame.View)
			want, _ := json.Marshal(p.View(viewer))
			if string(got) != string(want) || frame.Ply != ply-1 {
				t.Errorf("eyes %d, frame %d: got %s, want %s", eyes, frame.Ply, got, want)
			}
		}
	}
}
