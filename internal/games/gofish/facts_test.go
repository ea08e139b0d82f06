package gofish

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
	"parlor/internal/games/gofish/strategy"
	"parlor/internal/text"
	"parlor/languages"
)

// A witness sees every hand and notes every ask. It shares no code with the hints
// and the judge, whose sentences it checks.
type witness struct {
	View  // the referee's
	book  int
	turn  int // counts the times that another seat has come to ask
	asks  []heard
	drawn map[int]int // by seat: how many asks had been made when it last drew
}

type heard struct {
	turn, seat, other int
	rank              string
}

// rankOf returns the rank that a name such as "sevens" or "two ducks" stands for.
func rankOf(name any) string {
	id := name.(text.Message).ID
	key := id[strings.LastIndex(id, ".")+1:]
	return ranks[max(slices.Index(rankKeys, key), slices.Index(pictureKeys, key))]
}

func (w *witness) holds(seat int, name any) (count int) {
	for _, c := range w.Hands[seat].Cards {
		if c[:len(c)-1] == rankOf(name) {
			count++
		}
	}
	return count
}

// latest returns the index of the last ask for a rank that matches, or -1.
func (w *witness) latest(name any, matches func(heard) bool) int {
	for i, h := range slices.Backward(w.asks) {
		if h.rank == rankOf(name) && matches(h) {
			return i
		}
	}
	return -1
}

// confirms reports whether a sentence for the seat to ask is true.
func (w *witness) confirms(m text.Message) bool {
	seat, _ := m.Args["who"].(text.Seat)
	who, rank := int(seat), m.Args["rank"]
	count := func(name any) any { return name.(text.Message).Args["count"] }
	dated := func(i int) bool { return i >= 0 && m.Args["ago"] == w.turn-w.asks[i].turn }
	named := func(name any) bool { return w.latest(name, func(h heard) bool { return h.seat == w.Turn }) >= 0 }
	each := func(arg string, f func(name any) bool) bool {
		return !slices.ContainsFunc(m.Args[arg].(text.List).Items, func(name any) bool { return !f(name) })
	}
	clue := func() bool {
		return w.holds(who, rank) > 0 && dated(w.latest(rank, func(h heard) bool { return h.seat == who }))
	}

	switch strings.TrimPrefix(m.ID, "gofish.") {
	case "hint.sure", "why.sure", "why.missedCards":
		return clue()
	case "why.missedBook":
		return clue() && m.Args["book"] == w.book && w.holds(who, rank)+w.holds(w.Turn, rank) >= w.book
	case "why.askedAlready":
		i := w.latest(rank, func(h heard) bool { return h.other == who })
		return dated(i) && w.drawn[who] <= i && w.holds(who, rank) == 0
	case "why.ruledOut":
		return w.holds(who, rank) == 0
	case "hint.nearlySure":
		return w.holds(who, rank) > 0
	case "hint.safeMiss", "hint.noSecret":
		return named(rank)
	case "why.gaveAway":
		return named(rank) && w.holds(w.Turn, m.Args["played"]) > 0
	case "hint.several", "why.nearerBook":
		return count(m.Args["cards"]) == w.holds(w.Turn, m.Args["cards"])
	case "hint.cheapMiss", "hint.chance", "why.likelier", "why.wonMore":
		return w.holds(w.Turn, rank) > 0
	case "knew.hand":
		total := 0
		return each("cards", func(name any) bool {
			total += w.holds(w.Turn, name)
			return count(name) == w.holds(w.Turn, name)
		}) && total == w.Hands[w.Turn].Count
	case "knew.ranks":
		return each("ranks", func(name any) bool { return w.holds(who, name) > 0 })
	case "knew.cards":
		return each("cards", func(name any) bool { return w.holds(who, name) >= count(name).(int) })
	case "knew.lacks":
		return each("ranks", func(name any) bool { return w.holds(who, name) == 0 })
	case "knew.random", "knew.nothing":
		return true // they are about the bot, and not about the cards
	}
	return false
}

func (w *witness) hear(events []Event) {
	for _, e := range events {
		switch e.Type {
		case Asked:
			w.asks = append(w.asks, heard{w.turn, e.Seat, e.Other, e.Rank})
		case Drew, Caught, Refilled, Alone:
			w.drawn[e.Seat] = len(w.asks)
		default:
		}
	}
}

// The judge's own simulations take too long to run for every ask, so this takes
// its sentences from where it does: the fault of each ask against hard's.
func TestEverySentenceIsTrue(t *testing.T) {
	met := map[string]bool{"gofish.why.sure": true} // TestJudge has it
	var promised, hits, guesses float64
	for n := range 12 {
		setup, _ := gametest.Case{Seats: 2 + n%4, Options: game.Options{"book": 4 - n%3/2*2, "pictures": n%2 == 0}}.Setup(Game, n)
		r, events, _ := start(setup)
		w, dice := &witness{book: setup.Options.Int("book"), drawn: map[int]int{}}, setup.Seed.Dice()
		for r.Turn() != game.Nobody {
			if w.Turn != r.Turn() {
				w.turn++
			}
			w.View = r.View(game.Referee)
			s := sight{Seat: w.Turn, Options: setup.Options, View: r.View(w.Turn), Events: game.SeenBy(events, w.Turn), Dice: dice}
			teller := newTeller(s)
			best := strategy.Weigh(teller.turn, dice)
			said := slices.Concat(easyKnows(s).Facts, mediumKnows(s).Facts, hardKnows(s).Facts)
			for a := range teller.turn.Asks() {
				merit := teller.merit(a)
				if said = append(said, merit); a != best && !teller.turn.Sure(a) {
					said = append(said, teller.fault(a, best).why)
				}
				held := min(w.holds(a.Seat, teller.many(a.Rank)), 1)
				if strings.HasSuffix(merit.ID, "Miss") && held > 0 {
					t.Errorf("round %d: %q is said of a hit", n, merit)
				}
				if chance, ok := merit.Args["chance"].(text.Message); ok {
					promised, hits, guesses = promised+float64(chance.Args["percent"].(int))/100, hits+float64(held), guesses+1
				}
			}
			for _, m := range said {
				if met[m.ID] = true; !w.confirms(m) || strings.Contains(fmt.Sprint(m), "gofish.") {
					t.Fatalf("round %d: %q is false of %+v", n, m, w)
				}
			}
			happened, err := r.Play(formatAsk(strategy.Remember(teller.turn, dice)), 0)
			if err != nil {
				t.Fatal(err)
			}
			events = append(events, happened...)
			w.hear(game.SeenBy(happened, game.Referee))
		}
	}

	// The odds are an approximation. On average they are within the five points that they are rounded to.
	if gap := (promised - hits) / guesses; gap < -0.05 || gap > 0.05 {
		t.Errorf("of %.0f guesses, the chances promised %.0f hits, and there were %.0f", guesses, promised, hits)
	}
	var catalogue map[string]string
	file, _ := languages.English.ReadFile("en/gofish.json")
	if err := json.Unmarshal(file, &catalogue); err != nil {
		t.Fatal(err)
	}
	for id := range catalogue {
		if family := strings.Split(id, ".")[1]; (family == "hint" || family == "why" || family == "knew") && !met[id] {
			t.Errorf("no round came to %s", id)
		}
	}
}
