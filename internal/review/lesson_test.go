package review_test

import (
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/tictactoe"
	"parlor/internal/review"
)

func TestTheLessonFitsThePlayer(t *testing.T) {
	record := played(t, tictactoe.Game, "a1 a2 c3 b2 c1 b1 c2") // seat 0 wins
	judged := []review.Move{
		{Ply: 0, Seat: 0, Verdict: game.Blunder, Depth: 3},
		{Ply: 1, Seat: 1, Verdict: game.Blunder, Depth: 12},
		{Ply: 2, Seat: 0, Verdict: game.Blunder, Depth: 1, Bot: "easy"}, // a stand-in's
		{Ply: 3, Seat: 1, Verdict: game.Mistake, Depth: 8},
		{Ply: 4, Seat: 0, Verdict: game.Best},
		{Ply: 5, Seat: 1, Verdict: game.Mistake, Depth: 6},
		{Ply: 6, Seat: 0, Verdict: game.Best},
	}
	r := review.Assemble(record, judged, review.Page{}, adaAndBo)
	if *r.Lesson != 5 || !slices.Equal(r.Lessons, []int{0, 5}) {
		t.Errorf("the lesson is %d, and by seat %v", *r.Lesson, r.Lessons)
	}
	for _, c := range []struct{ seat, level, want int }{{1, 1, 5}, {1, 7, 5}, {1, 8, 1}, {0, 5, 0}} {
		if r.Teach([]int{c.seat}, c.level); *r.Lesson != c.want || r.Lessons[c.seat] != c.want {
			t.Errorf("%+v: got %d", c, *r.Lesson)
		}
	}
}

func TestAFaultlessRoundHasNoLesson(t *testing.T) {
	record := played(t, tictactoe.Game, "a1 b2 c3 b1 b3 a3 c1 c2 a2")
	if r := review.Assemble(record, judgeAll(t, record), review.Page{}, adaAndBo); r.Lesson != nil || !slices.Equal(r.Lessons, []int{-1, -1}) {
		t.Errorf("got %v and %v", r.Lesson, r.Lessons)
	}
}
