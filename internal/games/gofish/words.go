package gofish

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
)

// What each rank is called, in the singular. The client draws the same pictures.
var (
	rankNouns    = strings.Fields("ace two three four five six seven eight nine ten jack queen king")
	pictureNouns = strings.Fields("duck crab dolphin parrot snail star strawberry boat jellyfish butterfly flamingo crocodile flower")
	oddPlurals   = map[string]string{"six": "sixes", "jellyfish": "jellyfish", "butterfly": "butterflies", "strawberry": "strawberries"}
)

// A teller puts what a seat knows into words. Its sentences read rightly whether
// a seat's placeholder becomes a name or "you".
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
	return number(int(count)) + " " + t.many(rank)
}

// list returns words such as "one ace and two sevens".
func (t *teller) list(hand *strategy.Hand) string {
	var parts []string
	for rank, count := range hand {
		if count > 0 {
			parts = append(parts, t.amount(count, rank))
		}
	}
	return join(parts, "and")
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
	return fmt.Sprintf("about %.0f%%", min(95, max(5, percent)))
}

// when says how long ago the latest ask that matches was made, if one was. A turn
// lasts for as long as the same seat goes on asking.
func (t *teller) when(matches func(Event) bool) (ago string, found bool) {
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
			return "earlier in this turn", true
		case turns == 1:
			return "on the last turn", true
		default:
			return number(turns) + " turns ago", true
		}
	}
	return "", false
}

// clue says how a seat gave away that it holds a rank.
func (t *teller) clue(a strategy.Ask) string {
	ago, _ := t.when(func(e Event) bool { return e.Seat == a.Seat && e.Rank == ranks[a.Rank] })
	return fmt.Sprintf("%s asked for %s %s", game.Who(a.Seat), t.many(a.Rank), ago)
}

// hopeless says why a seat cannot hold a rank.
func (t *teller) hopeless(a strategy.Ask) string {
	who := game.Who(a.Seat)
	if ago, ok := t.when(func(e Event) bool { return e.Other == a.Seat && e.Rank == ranks[a.Rank] }); ok &&
		t.turn.Of[a.Seat].Open(a.Rank) == 0 {
		return fmt.Sprintf("%s had been asked for %s %s, and could not have drawn one since", who, t.many(a.Rank), ago)
	}
	return fmt.Sprintf("From the cards already named, %s could not have any %s", who, t.many(a.Rank))
}

func phrase(format string, args ...any) game.Phrase { return game.Phrase(fmt.Sprintf(format, args...)) }

func number(n int) string {
	if words := strings.Fields("no one two three four five six seven eight nine ten"); n < len(words) {
		return words[n]
	}
	return strconv.Itoa(n)
}

func join(parts []string, conjunction string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + " " + conjunction + " " + parts[last]
}
