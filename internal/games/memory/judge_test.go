package memory

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
)

const fourPairs, triples = "fox owl cat dog fox owl cat dog", "fox owl cat fox owl cat fox owl cat"

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		seats                 int
		layout, moves, played string
		verdict               game.Verdict
		why                   string
	}{
		{1, fourPairs, "1 2 3 4 5", "1", game.Best, "Well remembered: this card had been seen 2 turns earlier."},
		{1, fourPairs, "1 2 3 4 5", "6", game.Mistake, "The card that goes with “fox” had been seen 2 turns earlier."},
		{2, fourPairs, "1 2 5", "6", game.Blunder, "The card that goes with “fox” had been seen one turn earlier."},
		{2, fourPairs, "1 2 3 5", "4", game.Mistake, "Both “fox” cards had been seen, and could have been taken first."},
		{1, fourPairs, "1 2 3 5", "4", game.Good, ""},
		{1, fourPairs, "1 2 3", "2", game.Mistake, "This card was known to be “owl”, so it could not go with “cat”."},
		{1, fourPairs, "1 2", "2", game.Good, "This card was known to be “owl”. A new card would have taught more."},
		{2, fourPairs, "1 2 3", "2", game.Best, "This card had been seen, so it showed the others nothing new."},
		{2, fourPairs, "1 2 3", "7", game.Good, "Turning a card that had been seen would have shown the others nothing new."},
		{2, threePairs, "2 3 5 3 6 2 1", "4", game.Best, ""},
		{2, threePairs, "2 3 5 3 6 2 1", "2", game.Blunder, "This card was known to be “owl”. Every card not yet turned went with “fox”."},
		{1, triples, "1 2 3 4", "1", game.Good, ""},
		{1, triples, "1 4 2 7", "3", game.Mistake, "The 2 cards that go with “fox” had been seen one turn earlier."},
		{1, triples, "1 2 3 4 5 6 7", "8", game.Mistake, "The 2 cards that go with “fox” had been seen between 1 and 2 turns earlier."},
		{1, triples, "1 4 2 7 1", "3", game.Mistake, "The card that goes with “fox” had been seen one turn earlier."},
	} {
		j := judge(lay(t, c.seats, c.layout).play(c.moves).sight(), c.played)
		if j.Verdict != c.verdict || j.Why.String() != c.why {
			t.Errorf("%s then %s: %s, %q", c.moves, c.played, j.Verdict, j.Why.String())
		}
	}
}

func TestStartingTheClockIsNotGraded(t *testing.T) {
	r := deal(t, 1, nil, 0)
	if j := judge(r.sight(), begin); !j.Formality {
		t.Errorf("begin is judged as %+v", j)
	}
	if j := judge(r.play(begin).sight(), "1"); j.Formality {
		t.Error("the first card is a formality too")
	}
}

func TestJudgeHasNoHindsight(t *testing.T) {
	s := lay(t, 2, fourPairs).play("1").sight()
	if lucky, unlucky := judge(s, "5"), judge(s, "6"); !reflect.DeepEqual(lucky, unlucky) {
		t.Errorf("a lucky guess is %+v, and an unlucky one %+v", lucky, unlucky)
	}
}

func TestAMissedMatchCostsMoreTheCloserTheRound(t *testing.T) {
	const sixPairs = "fox owl cat dog pig bee fox owl cat dog pig bee"
	for _, c := range []struct {
		moves   string
		verdict game.Verdict
		cost    float64
	}{
		{"1 2 7", game.Blunder, 10. / 32},
		{"3 9 4 10 1 2 7", game.Blunder, 2. / 8},
		{"3 9 4 10 5 11 6 12 1 2 7", game.Mistake, 0},
	} {
		// An exact blunder would tell the review that this move decided the round.
		j := judge(lay(t, 2, sixPairs).play(c.moves).sight(), "8")
		if j.Verdict != c.verdict || j.Cost != c.cost || (j.Exact && j.Verdict == game.Blunder) {
			t.Errorf("after %s: got %+v, want a %s that costs %v", c.moves, j, c.verdict, c.cost)
		}
	}
}

func TestALoneSeatsProgressEndsWhole(t *testing.T) {
	if j := judge(lay(t, 1, threePairs).play("1 4 2 5 3").sight(), "6"); j.Standing[0] != 1 {
		t.Errorf("the last move stands at %v", j.Standing)
	}
}

func TestHint(t *testing.T) {
	for _, c := range []struct {
		seats         int
		layout, moves string
		among         string
		why           string
	}{
		{1, fourPairs, "1 2 5", "1", "You have seen the card that goes with “fox”."},
		{1, fourPairs, "1 2", "3 4 5 6 7 8", "You have not seen a whole match, so start with a new card."},
		{1, fourPairs, "1 2 3", "4 5 6 7 8", "You need a card that goes with “cat”, and this is one of 5 not yet turned."},
		{1, fourPairs, "1 2 3 4", "5 6 7 8", "Whatever this new card shows, you have seen the rest of its match."},
		{1, threePairs, "1 4 2 5", "3 6", "Only one match is left."},
		{2, threePairs, "2 3 5 3 6 2 1", "4", "Every card not yet turned goes with “fox”."},
		{1, triples, "1 2", "3 4 5 6 7 8 9", "This turn is a miss, so use it to see a new card."},
		{1, triples, "1 2 3 4 5 6 7 8 9 1 2", "3 4 5 6 7 8 9", "This turn is a miss, and every card has been seen, so any will do."},
		{2, triples, "1 2 3 4 5", "1 2 3", "This turn is a miss, so show nothing new: turn a card that has been seen."},
	} {
		h := hint(lay(t, c.seats, c.layout).play(c.moves).sight())
		if !slices.Contains(strings.Fields(c.among), h.Move) || h.Why.String() != c.why {
			t.Errorf("after %s: got %+v, want %q", c.moves, h, c.why)
		}
	}
}
