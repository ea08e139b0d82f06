package solved

import (
	"testing"

	"parlor/internal/game"
)

func TestJudge(t *testing.T) {
	draw := Result{}
	for _, c := range []struct {
		best, played Result
		want         game.Verdict
	}{
		{Result{1, 9}, Result{1, 9}, game.Best},
		{Result{1, 9}, Result{1, 21}, game.Good},
		{Result{1, 1}, Result{1, 3}, game.Good},
		{Result{1, 1}, Result{1, 5}, game.Mistake},
		{Result{-1, 20}, Result{-1, 2}, game.Mistake},
		{Result{1, 41}, draw, game.Blunder},
		{draw, Result{-1, 40}, game.Blunder},
	} {
		if got := Judge(0, c.best, c.played, nil).Verdict; got != c.want {
			t.Errorf("%v in place of %v is %s, want %s", c.played, c.best, got, c.want)
		}
	}
}

func TestResultsFromWorstToBest(t *testing.T) {
	before := -1.0
	for _, c := range []struct {
		result Result
		words  string
	}{
		{Result{-1, 2}, "loses in 1"},
		{Result{-1, 14}, "loses in 7"},
		{Result{}, "draws"},
		{Result{1, 0}, "wins"},
		{Result{1, 13}, "wins in 7"},
		{Result{1, 1}, "wins now"},
	} {
		now := c.result.Prospects()
		if c.result.Words().String() != c.words || now <= before || now < 0 || now > 1 {
			t.Errorf("%v %s with prospects %v, after %v", c.result, c.result.Words(), now, before)
		}
		before = now
	}
}
