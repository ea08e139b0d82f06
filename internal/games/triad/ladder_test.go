package triad

import (
	"encoding/json"
	"slices"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
)

// A climber is a new player who always plays the best deck, as well as the hard bot.
type climber struct {
	testing.TB
	seed   game.Seed
	data   json.RawMessage
	rounds int
}

func (c *climber) catalogue() *cards.Catalogue {
	catalogue, err := cards.Read(c.data)
	if err != nil {
		c.Fatal(err)
	}
	return catalogue
}

// challenge plays a round for keeps against a rung.
func (c *climber) challenge(rung int) {
	if c.rounds++; c.rounds > 2000 {
		c.Fatalf("stuck at %s with %v", cards.Ladder[rung].Name, c.catalogue().Rivals)
	}
	rival := cards.Ladder[rung]
	round := game.Stakes{Setup: setUp(c, c.rounds, []game.Seat{{}, {Bot: rival.Bot}}, "rival="+rival.ID), Table: "t"}
	round.Seed = c.seed.Derive("round", c.rounds)
	owned, data := c.catalogue().Owned, []json.RawMessage{c.data, nil}
	if err := enter(round, data); err != nil {
		c.Fatal(err)
	}
	p := begin(c, round.Setup)
	for p.Turn() != game.Nobody {
		move := p.Choose([]string{"hard", rival.Bot}[p.Turn()], 0).Move
		if v := p.View(0).(View); v.Phase == Picking && v.Turn == 0 {
			if missing := cards.Without(v.offered(), owned); len(missing) > 0 {
				move = takeMove(missing[0])
			}
		}
		play(c, p, move)
	}
	if err := settle(round, ending(p), data); err != nil {
		c.Fatal(err)
	}
	c.data = data[0]
	if n := len(c.catalogue().Owned); n < cards.DeckSize {
		c.Fatalf("left with %d cards", n)
	}
}

// approach challenges a rung if the deck is about as strong as the rival's,
// and otherwise the highest rung below of which that is true.
func (c *climber) approach(goal int) {
	const reach = 5 // in mean power; a level is about 20
	catalogue := c.catalogue()
	mine := meanPower(catalogue.Hand(catalogue.Owned, 5, false))
	rung := goal
	for ; rung > 0; rung-- {
		rival := cards.Ladder[rung]
		if meanPower(rival.Deck) <= mine+reach && (rung == goal || !slices.Contains(rival.Rules, "reverse")) {
			break
		}
	}
	c.challenge(rung)
}

func meanPower(list []cards.ID) int {
	sum := 0
	for _, id := range list {
		sum += id.Face().Power()
	}
	return sum / len(list)
}

func (c *climber) beat(rung int) {
	for c.catalogue().Rivals[cards.Ladder[rung].ID].Wins == 0 {
		c.approach(rung)
	}
}

// collect goes for whoever holds the highest missing card, until none is missing.
func (c *climber) collect() {
	for {
		missing := cards.Without(cards.OfLevels(1, cards.Levels), c.catalogue().Owned)
		if len(missing) == 0 {
			return
		}
		c.approach(slices.IndexFunc(cards.Ladder, func(r cards.Rival) bool { return slices.Contains(r.Deck, slices.Max(missing)) }))
	}
}

func ending(p game.Position) game.Ending[View] {
	return game.Ending[View]{Result: game.Result{Scores: p.Scores(), Winners: p.Winners()}, View: p.View(game.Referee).(View)}
}

func play(t testing.TB, p game.Position, moves ...string) (events []Event) {
	t.Helper()
	for _, move := range moves {
		happened, err := p.Play(move, 0)
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
		for _, e := range game.SeenBy(happened, game.Spectator) {
			events = append(events, e.(Event))
		}
	}
	return events
}

// The top rung thinks too long for a test, so only the benchmark meets it.
func TestLadderLeadsToLevelTen(t *testing.T) {
	c := climber{TB: t}
	for rung := range len(cards.Ladder) - 1 {
		c.beat(rung)
	}
	if best := slices.Max(c.catalogue().Owned); best.Level() != cards.Levels || c.rounds > 150 {
		t.Errorf("after %d rounds the best card is of level %d", c.rounds, best.Level())
	}
}

// BenchmarkLadder climbs the ladder from the starter cards and then wins the
// whole set, and reports how many rounds that takes.
func BenchmarkLadder(b *testing.B) {
	var climbs, sets []int
	perRung := make([]int, len(cards.Ladder))
	for b.Loop() {
		c := climber{TB: b, seed: game.Seed{}.Derive("climb", len(climbs))}
		for rung := range cards.Ladder {
			before := c.rounds
			c.beat(rung)
			perRung[rung] += c.rounds - before
		}
		climbs = append(climbs, c.rounds)
		c.collect()
		sets = append(sets, c.rounds)
	}
	slices.Sort(climbs)
	slices.Sort(sets)
	b.ReportMetric(float64(climbs[b.N/2]), "median-climb")
	b.ReportMetric(float64(climbs[b.N-1]), "longest-climb")
	b.ReportMetric(float64(sets[b.N/2]), "median-full-set")
	b.Log("rounds spent on each rung, over all climbs:", perRung)
}
