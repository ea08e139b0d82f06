package gametest

import (
	"slices"
	"testing"

	"parlor/internal/game"
)

// checkThinking tries every bot, the hint and the judge on count positions
// spread over a random round.
func checkThinking(t *testing.T, g *game.Game, setup game.Setup, count int) {
	p, _ := start(t, g, setup)
	steps := playOut(t, p, setup.Seed, func(step) {}, func([]game.Event[any]) {})

	p, _ = start(t, g, setup)
	for i, s := range steps {
		if i*count/len(steps) != (i+1)*count/len(steps) && s.move != game.Timeout {
			checkBots(t, g, p)
			j := checkJudge(t, p, s.move, len(setup.Seats))
			again, _ := start(t, g, setup)
			for _, s := range steps[:i] {
				_, _ = again.Play(s.move, s.at)
			}
			checkLesson(t, g, again, s.move, j)
			if puzzle, ok := p.Puzzle(); ok {
				checkPuzzleForm(t, g, puzzle)
				checkTries(t, g, puzzle)
			}
		}
		_, _ = p.Play(s.move, s.at) // accepted once already
	}
}

func checkBots(t *testing.T, g *game.Game, p game.Position) {
	legal := p.Legal()
	for _, bot := range g.Bots {
		move := p.Choose(bot, 0).Move
		if !slices.Contains(legal, move) {
			t.Errorf("%s chose %q, but the legal moves are %v", bot, move, legal)
		}
		if again := p.Choose(bot, 0).Move; again != move {
			t.Errorf("%s chose %q and then %q with the same dice", bot, move, again)
		}
	}
	if hint := p.Hint(); !slices.Contains(legal, hint.Move) || hint.Why.IsZero() {
		t.Errorf("hint %+v needs a reason and one of %v", hint, legal)
	}
}

func checkJudge(t *testing.T, p game.Position, played string, seats int) game.Judgement {
	j, legal := p.Judge(played), p.Legal()
	if len(j.Best) == 0 || slices.ContainsFunc(j.Best, func(m string) bool { return !slices.Contains(legal, m) }) {
		t.Errorf("the best moves %v are not among %v", j.Best, legal)
	}
	if (j.Verdict == game.Best) != slices.Contains(j.Best, played) {
		t.Errorf("%q is judged %s, and the best moves are %v", played, j.Verdict, j.Best)
	}
	if j.Verdict != game.Best && j.Verdict != game.Good && j.Why.IsZero() {
		t.Errorf("%q is judged %q with no reason", played, j.Verdict)
	}
	outside := func(x float64) bool { return !(x >= 0 && x <= 1) }
	if outside(j.Cost) || slices.ContainsFunc(j.Standing, outside) || (j.Standing != nil && len(j.Standing) != seats) {
		t.Errorf("cost %v or standing %v is out of range", j.Cost, j.Standing)
	}
	return j
}

// checkLesson plays the line of j in p, the position that was judged.
func checkLesson(t *testing.T, g *game.Game, p game.Position, played string, j game.Judgement) {
	if _, declared := g.Idea(j.Idea); j.Idea != "" && !declared {
		t.Errorf("the idea %q is not declared", j.Idea)
	}
	if j.Only && (j.Verdict != game.Best || j.Why.IsZero()) {
		t.Errorf("%q is praised, but is judged %s because %q", played, j.Verdict, j.Why)
	}
	if len(j.Line) > 0 && j.Line[0] != played && !slices.Contains(j.Best, j.Line[0]) {
		t.Errorf("the line %v starts with neither %q nor one of %v", j.Line, played, j.Best)
	}
	playLine(t, p, j.Line)
}
