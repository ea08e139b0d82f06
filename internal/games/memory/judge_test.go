package memory

import (
	"reflect"
	"testing"

	"parlor/internal/game"
)

const fourPairs, triples = "fox owl cat dog fox owl cat dog", "fox owl cat fox owl cat fox owl cat"

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		seats                 int
		layout, moves, played string
		verdict               game.Verdict
		why                   game.Phrase
	}{
		{1, fourPairs, "1 2 3 4 5", "1", game.Best, ""},
		{1, fourPairs, "1 2 3 4 5", "6", game.Mistake, "{0} had seen the other fox 2 turns earlier."},
		{2, fourPairs, "1 2 5", "6", game.Blunder, "{1} had seen the other fox 1 turn earlier."},
		{2, fourPairs, "1 2 3 5", "4", game.Mistake, "{0} had seen both fox cards, and could have taken them first."},
		{1, fourPairs, "1 2 3 5", "4", game.Good, ""},
		{1, fourPairs, "1 2 3", "2", game.Mistake, "{0} had seen that this card was the owl, so it could not match the cat."},
		{1, fourPairs, "1 2", "2", game.Good, "{0} had already seen this owl; a new card would have taught more."},
		{2, fourPairs, "1 2 3", "2", game.Best, ""},
		{2, fourPairs, "1 2 3", "7", game.Good, "Turning a card that had been seen would have shown the others nothing new."},
		{1, triples, "1 4 2 7", "3", game.Mistake, "{0} had seen the other two fox cards 1 turn earlier."},
		{1, triples, "1 4 2 7 1", "3", game.Mistake, "{0} had seen the last fox 1 turn earlier."},
	} {
		j := judge(lay(t, c.seats, c.layout).play(c.moves).sight(), c.played)
		if j.Verdict != c.verdict || j.Why != c.why {
			t.Errorf("%s then %s: %s, %q", c.moves, c.played, j.Verdict, j.Why)
		}
	}
}

func TestJudgeHasNoHindsight(t *testing.T) {
	s := lay(t, 2, fourPairs).play("1").sight()
	if lucky, unlucky := judge(s, "5"), judge(s, "6"); !reflect.DeepEqual(lucky, unlucky) {
		t.Errorf("a lucky guess is %+v, and an unlucky one %+v", lucky, unlucky)
	}
}

func TestHint(t *testing.T) {
	if h := hint(lay(t, 1, fourPairs).play("1 2 5").sight()); h.Move != "1" || h.Why != "You have seen the other fox." {
		t.Errorf("got %+v", h)
	}
}
