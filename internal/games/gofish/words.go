package gofish

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
	"parlor/internal/games/internal/say"
)

// What each rank is called, in the singular. The client draws the same pictures.
var (
	rankNouns    = strings.Fields("ace two three four five six seven eight nine ten jack queen king")
	pictureNouns = strings.Fields("duck crab dolphin parrot snail star strawberry boat jellyfish butterfly flamingo crocodile flower")
	oddPlurals   = map[string]string{"six": "sixes", "jellyfish": "jellyfish", "butterfly": "butterflies", "strawberry": "strawberries"}
)

// A teller puts what a seat knows into words.
type teller struct {
	sight
	turn strategy.Turn
	odds strategy.Odds
}

func newTeller(s sight) *teller {
	turn := recall(s)
	return &teller{sight: s, turn: turn, odds: turn.Odds(true)}
}

func (t *teller) one(rank int) string {
	if t.Options.Bool("pictures") {
		return pictureNouns[rank]
	}
	return rankNouns[rank]
}

func (t *teller) many(rank int) string {
	if plural, ok := oddPlurals[t.one(rank)]; ok {
		return plural
	}
	return t.one(rank) + "s"
}

// amount returns words such as "one ace" or "two sevens".
func (t *teller) amount(count int8, rank int) string {
	if count == 1 {
		return "one " + t.one(rank)
	}
	return say.Number(int(count)) + " " + t.many(rank)
}

// list returns words such as "one ace and two sevens".
func (t *teller) list(hand *strategy.Hand) string {
	var parts []string
	for rank, count := range hand {
		if count > 0 {
			parts = append(parts, t.amount(count, rank))
		}
	}
	return say.List(parts, "and")
}

func (t *teller) book() string {
	if t.turn.Book == 2 {
		return "pair"
	}
	return "book"
}

// chance words the chance of a hit, rounded so as not to look exact.
func (t *teller) chance(a strategy.Ask) string {
	percent := 5 * math.Round(20*float64(t.odds.Hit(t.turn, a)))
	switch percent {
	case 0:
		return "under 5%"
	case 100:
		return "over 95%"
	}
	return fmt.Sprintf("about %.0f%%", percent)
}

// when says how long ago the latest ask that matches was made. A turn
// lasts for as long as the same seat goes on asking.
func (t *teller) when(matches func(Event) bool) string {
	turns, asker := 0, t.Seat
	for _, e := range slices.Backward(t.Events) {
		if e.Type != Asked {
			continue
		}
		if e.Seat != asker {
			turns, asker = turns+1, e.Seat
		}
		switch {
		case !matches(e):
		case turns == 0:
			return "earlier in this turn"
		case turns == 1:
			return "on the last turn"
		default:
			return say.Number(turns) + " turns ago"
		}
	}
	return "earlier"
}

// clue says how a seat gave away that it holds a rank.
func (t *teller) clue(a strategy.Ask) string {
	ago := t.when(func(e Event) bool { return e.Seat == a.Seat && e.Rank == ranks[a.Rank] })
	return fmt.Sprintf("%s asked for %s %s", game.Who(a.Seat), t.many(a.Rank), ago)
}

// hopeless says why a seat cannot hold a rank.
func (t *teller) hopeless(a strategy.Ask) string {
	who := game.Who(a.Seat)
	asked := func(e Event) bool { return e.Type == Asked && e.Other == a.Seat && e.Rank == ranks[a.Rank] }
	for _, e := range slices.Backward(t.Events) {
		if asked(e) {
			return fmt.Sprintf("%s had been asked for %s %s, and had drawn no card since", who, t.many(a.Rank), t.when(asked))
		}
		if e.Seat == a.Seat && (e.Type == Drew || e.Type == Caught || e.Type == Refilled || e.Type == Alone) {
			break
		}
	}
	return fmt.Sprintf("From the cards already named, %s could not have any %s", who, t.many(a.Rank))
}
