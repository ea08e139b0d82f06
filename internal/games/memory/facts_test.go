package memory

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/text"
	"parlor/languages"
)

// A witness knows the whole deal and notes when each card is turned. It shares no
// code with the hints and the judge, whose sentences it checks.
type witness struct {
	View                 // the referee's
	lastTurn map[int]int // by card id: how many turns were finished when it was last turned
	first    Card        // the card that began this turn
}

func (w witness) seen(c Card) bool { _, ok := w.lastTurn[c.ID]; return ok }

func (w witness) closed(keep func(Card) bool) []Card {
	return slices.DeleteFunc(slices.Clone(w.Cards), func(c Card) bool { return c.State != Closed || !keep(c) })
}

func (w witness) shows(c Card) string {
	if c.Side == SideB {
		return strings.ToUpper(c.Face) // as wordSet makes them
	}
	return c.Face
}

// holds reports whether a sentence about turning the card c is true.
func (w witness) holds(m text.Message, c Card) bool {
	is := func(name string, value any) bool { return fmt.Sprint(m.Args[name]) == fmt.Sprint(value) }
	all := func(cards []Card, f func(Card) bool) bool {
		return !slices.ContainsFunc(cards, func(c Card) bool { return !f(c) })
	}
	matches := func(c Card) bool { return c.Face == w.first.Face }
	fresh, rest := w.closed(func(c Card) bool { return !w.seen(c) }), w.closed(matches)
	unseenOf := func(face string) int { return len(w.closed(func(c Card) bool { return c.Face == face && !w.seen(c) })) }
	spoilt := slices.ContainsFunc(w.Cards, func(c Card) bool { return c.State == Open && !matches(c) })
	var ages []int
	for _, c := range rest {
		ages = append(ages, w.Turns-w.lastTurn[c.ID])
	}
	face, _, _ := strings.Cut(fmt.Sprint(m.Args["face"]), " – ")
	named := w.closed(func(c Card) bool { return c.Face == face })
	open := slices.ContainsFunc(w.Cards, func(c Card) bool { return c.State == Open && is("card", w.shows(c)) })
	if m.Args["card"] != nil && (spoilt || !open) {
		return false
	}
	if m.Args["seen"] != nil && (!w.seen(c) || !is("seen", w.shows(c))) {
		return false
	}

	switch strings.TrimPrefix(m.ID, "memory.") {
	case "hint.seenAll", "why.tookMatch":
		return c.Face == face && is("count", len(named)) && len(named) == w.Match && all(named, w.seen)
	case "why.leftMatch":
		return c.Face != face && is("count", len(named)) && len(named) == w.Match && all(named, w.seen)
	case "hint.seenRest":
		return matches(c) && is("count", len(rest)) && all(rest, w.seen)
	case "why.overlooked":
		return !matches(c) && all(rest, w.seen) && is("count", len(rest)) && is("ago", slices.Min(ages)) && is("ago", slices.Max(ages))
	case "why.overlookedApart":
		return !matches(c) && all(rest, w.seen) && is("count", len(rest)) && is("least", slices.Min(ages)) && is("most", slices.Max(ages))
	case "why.remembered":
		return matches(c) && w.seen(c) && is("ago", w.Turns-w.lastTurn[c.ID])
	case "hint.onlyPlace":
		return !w.seen(c) && all(fresh, matches)
	case "why.onlyPlace":
		return !matches(c) && len(fresh) > 0 && all(fresh, matches)
	case "why.knownMiss":
		return !matches(c)
	case "hint.guess":
		return !w.seen(c) && is("count", len(fresh)) && unseenOf(w.first.Face) > 0
	case "hint.spoiltAny":
		return spoilt && len(fresh) == 0
	case "hint.spoiltHide":
		return spoilt && w.seen(c)
	case "hint.spoiltExplore":
		return spoilt && !w.seen(c)
	case "hint.lastMatch":
		return len(w.closed(func(Card) bool { return true })) == w.Match
	case "hint.anyNew":
		return !w.seen(c) && all(fresh, func(c Card) bool { return unseenOf(c.Face) == 1 })
	case "hint.noneSeen":
		return len(w.closed(w.seen)) == 0
	case "hint.explore":
		return !w.seen(c) && all(w.closed(w.seen), func(c Card) bool { return unseenOf(c.Face) > 0 })
	case "hint.pass", "hint.finishPass", "hint.noGuess", "why.showedNothing":
		return w.seen(c) && len(w.Scores) > 1
	case "why.showedMore":
		return !w.seen(c) && len(w.closed(w.seen)) > 0 && len(w.Scores) > 1
	case "why.learntNothing":
		return len(fresh) > 0
	}
	return false
}

// knew reports whether the cards that a bot is said to remember, with those that
// it is said to have forgotten, are the closed ones that have been seen.
func (w witness) knew(k *game.Knowledge) bool {
	count := 0
	for _, fact := range k.Facts {
		forgotten, _ := fact.Args["count"].(int)
		count += forgotten
		cards, _ := fact.Args["cards"].(text.List)
		for _, item := range cards.Items {
			args := item.(text.Message).Args
			c := w.Cards[args["place"].(int)-1]
			if count++; c.State != Closed || !w.seen(c) || fmt.Sprint(args["card"]) != w.shows(c) {
				return false
			}
		}
	}
	return count == len(w.closed(w.seen))
}

func TestEverySentenceIsTrue(t *testing.T) {
	met := map[string]bool{"memory.hint.begin": true}
	for n := range 36 {
		seats, options := 1+n%3, game.Options{"mode": custom, "seconds": 0, "faces": 5, "match": max(2, 1+n%4), "swaps": n%5 == 0}
		var set *game.Set
		if n%7 < 2 {
			set = wordSet(9)
		}
		p := begun(t, seats, options, set, n)
		w := witness{lastTurn: map[int]int{}}
		for moves := 0; p.Turn() != game.Nobody && moves < 120; moves++ {
			w.View = p.View(game.Referee).(View)
			check := func(m text.Message, move string) {
				place, _ := strconv.Atoi(move)
				if met[m.ID] = true; !m.IsZero() && !w.holds(m, w.Cards[place-1]) {
					t.Fatalf("round %d, card %s: %q is false of %+v", n, move, m, w)
				}
			}
			hint, legal := p.Hint(), p.Legal()
			check(hint.Why, hint.Move)
			for _, move := range legal {
				check(p.Judge(move).Why, move)
			}
			bot := Game.Bots[moves%3]
			if k := p.Knows(bot); !w.knew(k) {
				t.Fatalf("round %d: %q is false of %+v", n, k.Facts, w)
			}

			move := p.Choose(bot, 0).Move
			if hint.Why.ID == "memory.hint.pass" { // rare, and the only way to the hint that follows it
				move = hint.Move
			}
			place, _ := strconv.Atoi(move)
			if !slices.ContainsFunc(w.Cards, func(c Card) bool { return c.State == Open }) {
				w.first = w.Cards[place-1]
			}
			w.lastTurn[w.Cards[place-1].ID] = w.Turns
			if _, err := p.Play(move, 0); err != nil {
				t.Fatal(err)
			}
		}
	}

	var catalogue map[string]string
	file, _ := languages.English.ReadFile("en/memory.json")
	if err := json.Unmarshal(file, &catalogue); err != nil {
		t.Fatal(err)
	}
	for id := range catalogue {
		if (strings.HasPrefix(id, "memory.hint.") || strings.HasPrefix(id, "memory.why.")) && !met[id] {
			t.Errorf("no round came to %s", id)
		}
	}
}
