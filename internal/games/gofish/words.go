package gofish

import (
	"math"
	"slices"
	"strings"

	"parlor/internal/games/gofish/strategy"
	"parlor/internal/text"
)

// The key of each rank's name in the catalogues. The client draws the same pictures.
var (
	rankKeys    = strings.Fields("ace two three four five six seven eight nine ten jack queen king")
	pictureKeys = strings.Fields("duck crab dolphin parrot snail star strawberry boat jellyfish butterfly flamingo crocodile flower")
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

func (t *teller) key(rank int) string {
	if t.Options.Bool("pictures") {
		return pictureKeys[rank]
	}
	return rankKeys[rank]
}

// many names a rank in the plural: "sevens".
func (t *teller) many(rank int) text.Message {
	return text.Message{ID: "gofish.many." + t.key(rank), Args: text.Args{}}
}

// amount names some cards of a rank: "an ace", "two sevens".
func (t *teller) amount(count int8, rank int) text.Message {
	return text.Message{ID: "gofish.amount." + t.key(rank), Args: text.Args{"count": int(count)}}
}

// list names the cards of a hand: "an ace and two sevens".
func (t *teller) list(hand *strategy.Hand) text.List {
	var names []text.Message
	for rank, count := range hand {
		if count > 0 {
			names = append(names, t.amount(count, rank))
		}
	}
	return text.And(names...)
}

// chance names the chance of a hit, rounded so as not to look exact.
func (t *teller) chance(a strategy.Ask) text.Message {
	return text.New("gofish.chance", text.Args{"percent": 5 * math.Round(20*float64(t.odds.Hit(t.turn, a)))})
}

// turnsSince returns how many turns ago the latest ask that matches was made, with
// 0 for this turn. A turn lasts for as long as the same seat goes on asking.
func (t *teller) turnsSince(matches func(Event) bool) (turns int) {
	asker := t.Seat
	for _, e := range slices.Backward(t.Events) {
		if e.Type != Asked {
			continue
		}
		if e.Seat != asker {
			turns, asker = turns+1, e.Seat
		}
		if matches(e) {
			break
		}
	}
	return turns
}

// clueAge returns how many turns ago a seat asked for a rank that it is known to hold.
func (t *teller) clueAge(a strategy.Ask) int {
	return t.turnsSince(func(e Event) bool { return e.Seat == a.Seat && e.Rank == ranks[a.Rank] })
}

// hopeless says why a seat cannot hold a rank.
func (t *teller) hopeless(a strategy.Ask) text.Message {
	who, rank := text.Seat(a.Seat), t.many(a.Rank)
	asked := func(e Event) bool { return e.Type == Asked && e.Other == a.Seat && e.Rank == ranks[a.Rank] }
	for _, e := range slices.Backward(t.Events) {
		if asked(e) {
			return text.New("gofish.why.askedAlready", text.Args{"who": who, "rank": rank, "ago": t.turnsSince(asked)})
		}
		if e.Seat == a.Seat && (e.Type == Drew || e.Type == Caught || e.Type == Refilled || e.Type == Alone) {
			break
		}
	}
	return text.New("gofish.why.ruledOut", text.Args{"who": who, "rank": rank})
}
