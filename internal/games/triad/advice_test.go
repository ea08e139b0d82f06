package triad

import (
	"cmp"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad/adviser"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// collector returns the nth catalogue of someone who is playing a rival: the
// starter cards, and a random half of the others up to that rung.
func collector(rival *cards.Rival, n int) *cards.Catalogue {
	c := must(cards.Read(nil))
	var pool []cards.ID
	for _, met := range cards.Ladder[:cards.Rung(rival.ID)+1] {
		pool = append(pool, cards.Without(met.Deck, slices.Concat(pool, c.Owned))...)
	}
	c.Owned = append(c.Owned, cards.Shuffled(pool, game.Seed{}.Derive("collector", n).Dice())[:len(pool)/2]...)
	return c
}

func ask(t testing.TB, c *cards.Catalogue, request AdviceRequest) Advice {
	t.Helper()
	return must(advise(must(json.Marshal(c)), must(json.Marshal(request)))).(Advice)
}

func TestANewPlayerIsSentToTheFirstRivalAndWarnedOfTheLast(t *testing.T) {
	advice := ladderAdvice(&adviser.Adviser{Catalogue: must(cards.Read(nil)), Haste: 10})
	first, last := advice.Outlooks[0], advice.Outlooks[len(cards.Ladder)-1]
	if advice.Recommended != "nibs" || first.Outmatched || first.Chances.Win <= first.Chances.Loss || !last.Outmatched || last.Chances.Loss < 90 {
		t.Errorf("got %+v", advice)
	}
	for _, o := range advice.Outlooks {
		if c := o.Chances; c.Win+c.Draw+c.Loss != 100 || min(c.Win, c.Draw, c.Loss) < 0 {
			t.Errorf("the chances are %+v", c)
		}
	}
}

func TestLossesMoveTheRecommendationDownAndWinsBackUp(t *testing.T) {
	c, first, second := must(cards.Read(nil)), &cards.Ladder[0], &cards.Ladder[1]
	a := &adviser.Adviser{Catalogue: c, Haste: 10}
	for _, step := range []struct {
		times int
		do    func()
		want  *cards.Rival
	}{
		{1, func() { c.Won(first, true) }, second},
		{4, func() { c.Lost(second) }, first},
		{16, func() { c.Won(first, true) }, second},
	} {
		for range step.times {
			step.do()
		}
		if got := a.Recommend(); got != step.want {
			t.Fatalf("with %+v the advice is %s, want %s", c.Rivals, got.ID, step.want.ID)
		}
	}
}

func TestStepsFindWhatOneSearchDoes(t *testing.T) {
	topsy := &cards.Ladder[cards.Rung("topsy")]
	c := collector(topsy, 0)
	c.Deck = cards.Strongest(c.Owned)[:cards.DeckSize] // the worst, under Reverse
	a := &adviser.Adviser{Catalogue: c, Haste: 20}
	whole := must(rivalAdvice(a, topsy, nil))
	if whole.Best == nil || whole.Best.Chances.Share() < whole.Own.Chances.Share()+30 || len(cards.Without(whole.Best.Hand, c.Owned)) > 0 {
		t.Fatalf("offers %+v in place of %+v", whole.Best, whole.Own)
	}
	stepped, steps := Advice{Search: &adviser.Search{}}, 0
	for ; stepped.Search != nil; steps++ {
		stepped = must(rivalAdvice(a, topsy, stepped.Search))
	}
	if steps != whole.Steps || !reflect.DeepEqual(stepped, whole) {
		t.Errorf("%d steps offer %+v, and one search %+v", steps, stepped.Best, whole.Best)
	}
}

func TestEveryRivalCanBeAdvisedOnWithTheFewestCards(t *testing.T) {
	a := &adviser.Adviser{Catalogue: &cards.Catalogue{Owned: []cards.ID{1, 1, 1, 2, 3, 4}}, Haste: 200}
	for i, rival := range cards.Ladder {
		if hand := a.BestHand(&cards.Ladder[i]); len(hand) != rival.Hand || len(cards.Without(hand, a.Catalogue.Owned)) > 0 {
			t.Errorf("against %s the hand is %v", rival.ID, hand)
		}
	}
}

func TestBadRequestsForAdviceAreRefused(t *testing.T) {
	for request, want := range map[string]string{
		`{"rival":"nobody"}`:                    "triad.bad.adviceRequest",
		`{"deck":[1]}`:                          "triad.bad.adviceRequest",
		`[`:                                     "triad.bad.adviceRequest",
		`{"rival":"nibs","search":{"step":-1}}`: "triad.bad.search",
		`{"rival":"nibs","search":{"step":6,"hands":[[1,2,3,4,5]]}}`:     "triad.bad.search",
		`{"rival":"nibs","search":{"step":1,"cards":[1,2]}}`:             "triad.bad.search",
		`{"rival":"nibs","search":{"step":1,"cards":[1,2,3,4,5,999]}}`:   "triad.bad.search",
		`{"rival":"nibs","search":{"step":4}}`:                           "triad.bad.search",
		`{"rival":"nibs","search":{"step":4,"hands":[[1,2,3,4,110]]}}`:   "triad.bad.search",
		`{"rival":"nibs","search":{"step":4,"hands":[[1,2,3,4,5,6,8]]}}`: "triad.bad.search",
	} {
		if _, err := advise(nil, json.RawMessage(request)); err == nil || text.Of(err).ID != want {
			t.Errorf("%s: got %v, want %s", request, err, want)
		}
	}
}

// points has hard play two hands against each other under a rival's rules, and returns
// the first hand's: 1 for a win and a half for a draw.
func points(t testing.TB, rival *cards.Rival, n int, hands [2][]cards.ID) float64 {
	options := []string{"trade=none", "reveal=" + rival.Reveal}
	for _, rule := range rival.Rules {
		options = append(options, rule+"=true")
	}
	setup := setUp(t, n, []game.Seat{{Bot: "hard"}, {Bot: "hard"}}, options...)
	for seat, hand := range hands {
		setup.Seats[seat].Brought = must(json.Marshal(brought{Hand: hand}))
	}
	p := begin(t, setup)
	for p.Turn() != game.Nobody {
		play(t, p, p.Choose("hard", 0).Move)
	}
	return float64(1+cmp.Compare(p.Scores()[0], p.Scores()[1])) / 2
}

// BenchmarkAdvisedDeck is an arena for decks. For each of b.N catalogues, the
// adviser's deck and the one with the best ranks play the same hands of the rival,
// and in fewer rounds each other. hard has every seat, since the lower rivals' own
// bots lose to almost any deck. An error is two standard errors over the catalogues.
func BenchmarkAdvisedDeck(b *testing.B) {
	const rounds, duels = 100, 20
	for _, id := range []string{"bramble", "skip", "minerva", "topsy"} {
		rival := &cards.Ladder[cards.Rung(id)]
		b.Run(strings.Join(rival.Rules, "+"), func(b *testing.B) {
			var plains, gains, duelShares []float64
			for b.Loop() {
				c := collector(rival, len(gains))
				plain := c.Hand(c.Owned, rival.Hand, rival.Has("reverse"))
				advised := plain
				if best := ask(b, c, AdviceRequest{Rival: id}).Best; best != nil {
					advised = best.Hand
				}
				var withPlain, withAdvised, inDuels float64
				for i := range rounds {
					n := len(gains)*rounds + i
					theirs := c.RivalHand(rival, game.Seed{}.Derive("arena", n).Dice())
					withPlain += points(b, rival, n, [2][]cards.ID{plain, theirs})
					withAdvised += points(b, rival, n, [2][]cards.ID{advised, theirs})
					if i < duels {
						inDuels += points(b, rival, n, [2][]cards.ID{advised, plain})
					}
				}
				plains, gains = append(plains, 100*withPlain/rounds), append(gains, 100*(withAdvised-withPlain)/rounds)
				duelShares = append(duelShares, 100*inDuels/duels)
			}
			reportMean(b, plains, "%-with-best-ranks")
			reportMean(b, gains, "%-gained")
			reportMean(b, duelShares, "%-in-duels")
		})
	}
}

func reportMean(b *testing.B, values []float64, unit string) {
	var sum, squares float64
	for _, v := range values {
		sum, squares = sum+v, squares+v*v
	}
	n := float64(len(values))
	b.ReportMetric(sum/n, unit)
	b.ReportMetric(2*math.Sqrt((squares-sum*sum/n)/max(n-1, 1)/n), unit+"-error")
}
