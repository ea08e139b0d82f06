package triad

import (
	"encoding/json"
	"flag"
	"fmt"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad/adviser"
	"parlor/internal/games/triad/cards"
)

// A climber is a new player who does only what the ladder's page recommends:
// plays the rival that it names, takes the deck that it offers, and after a win
// picks the strongest card that is marked as new.
type climber struct {
	testing.TB
	bot    string // whom they play like
	haste  int    // see adviser.Adviser
	seed   game.Seed
	data   json.RawMessage
	rounds int
	asked  string // the last question to the adviser, which would get the same answer again
}

func (c *climber) catalogue() *cards.Catalogue { return must(cards.Read(c.data)) }

// found returns how many different cards the player owns.
func (c *climber) found() int {
	return len(cards.Within(cards.OfLevels(1, cards.Levels), c.catalogue().Owned))
}

// beaten returns how many rivals the player has beaten.
func (c *climber) beaten() (count int) {
	for _, record := range c.catalogue().Rivals {
		count += min(record.Wins, 1)
	}
	return count
}

func (c *climber) followAdvice() {
	a := &adviser.Adviser{Catalogue: c.catalogue(), Haste: c.haste}
	rival := a.Recommend()
	if question := fmt.Sprint(rival.ID, a.Catalogue.Owned); question != c.asked {
		c.asked = question
		if best := must(rivalAdvice(a, rival, nil)).Best; best != nil {
			c.data = must(edit(c.data, must(json.Marshal(DeckChange{Deck: best.Hand}))))
		}
	}
	c.challenge(rival)
}

// challenge plays a round for keeps.
func (c *climber) challenge(rival *cards.Rival) {
	c.rounds++
	round := game.Stakes{Setup: setUp(c, c.rounds, []game.Seat{{}, {Bot: rival.Bot}}, "rival="+rival.ID), Table: "t"}
	round.Seed = c.seed.Derive("round", c.rounds)
	owned, data := c.catalogue().Owned, []json.RawMessage{c.data, nil}
	if err := enter(round, data); err != nil {
		c.Fatal(err)
	}
	p := begin(c, round.Setup)
	for p.Turn() != game.Nobody {
		move := p.Choose([]string{c.bot, rival.Bot}[p.Turn()], 0).Move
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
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

func TestFollowingTheAdviceClimbsTheLadder(t *testing.T) {
	c := climber{TB: t, bot: "hard", haste: 40}
	for c.rounds < 20 {
		c.followAdvice()
	}
	if c.beaten() < 5 || c.found() < 20 {
		t.Errorf("20 rounds beat %d rivals, and left %d different cards", c.beaten(), c.found())
	}
}

var haste = flag.Int("haste", 1, "divides the adviser's samples in BenchmarkLadder")

// BenchmarkLadder follows the advice from the starter cards for 150 rounds, and
// for one who plays like hard, on until all twelve rivals are beaten.
func BenchmarkLadder(b *testing.B) {
	const rounds, stage, giveUp = 150, 25, 1000
	for _, bot := range []string{"medium", "hard"} {
		b.Run(bot, func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				c := climber{TB: b, bot: bot, haste: *haste, seed: game.Seed{}.Derive("climb", n)}
				var found []int
				var most, fall, topped int
				for c.rounds < rounds || bot == "hard" && topped == 0 && c.rounds < giveUp {
					if c.followAdvice(); c.rounds%stage == 0 && c.rounds <= rounds {
						found = append(found, c.found())
					}
					most = max(most, c.found())
					fall = max(fall, most-c.found())
					if topped == 0 && c.beaten() == len(cards.Ladder) {
						topped = c.rounds
					}
				}
				fmt.Printf("%s %d: different cards every %d rounds %v, worst fall %d, rivals beaten %d, the last in round %d\n",
					bot, n, stage, found, fall, c.beaten(), topped)
			}
		})
	}
}
