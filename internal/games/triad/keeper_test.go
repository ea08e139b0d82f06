package triad

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// meet deals the nth round against a rival to the owner of data[0].
func meet(t *testing.T, n int, data []json.RawMessage, rival string, options ...string) (game.Stakes, game.Position) {
	seats := []game.Seat{{}, {Bot: cards.Ladder[cards.Rung(rival)].Bot}}
	round := game.Stakes{Setup: setUp(t, n, seats, append(options, "rival="+rival)...), Table: "t"}
	if err := enter(round, data); err != nil {
		t.Fatal(err)
	}
	return round, begin(t, round.Setup)
}

func TestGivingUpCostsTheCardThatTheViewNamesAndItCanBeWonBack(t *testing.T) {
	data := make([]json.RawMessage, 2)
	round, p := meet(t, 0, data, "nibs")
	named, end := idsOf(viewOf(p, 0).Trade.Forfeit[0]), ending(p)
	end.Winners, end.Resigned = []int{1}, []int{0}
	if err := settle(round, end, data); err != nil {
		t.Fatal(err)
	}
	c := must(cards.Read(data[0]))
	if lost := c.Missing(must(cards.Read(nil)).Owned); len(named) != 1 || !slices.Equal(lost, named) || !slices.Equal(c.Held["nibs"], named) {
		t.Fatalf("the view named %v, the player lost %v, and the rival holds %v", named, lost, c.Held)
	}

	for n := 1; len(c.Held) > 0; n++ {
		round, p = meet(t, n, data, "nibs")
		if n > 20 || !slices.Contains(idsOf(viewOf(p, game.Referee).Trade.Staked[1]), c.Held["nibs"][0]) {
			t.Fatalf("in round %d the rival holds %v, and brings %v", n, c.Held, viewOf(p, 0).Hands[1])
		}
		for p.Turn() != game.Nobody {
			play(t, p, p.Choose([]string{"hard", "easy"}[p.Turn()], 0).Move)
		}
		if err := settle(round, ending(p), data); err != nil {
			t.Fatal(err)
		}
		c = must(cards.Read(data[0]))
	}
	if !slices.Contains(c.Owned, named[0]) {
		t.Errorf("the rival holds nothing, but the player has only %v", c.Owned)
	}
}

func TestAClosedHandsForfeitIsItsOwnSecret(t *testing.T) {
	p := deal(t, 0, "reveal=three", "trade=all")
	own, seen := viewOf(p, 0).Trade.Forfeit, viewOf(p, game.Spectator).Trade.Forfeit
	if len(own[0]) != 5 || len(own[1])+len(seen[0])+len(seen[1]) != 0 {
		t.Errorf("seat 0 sees %v, and a spectator %v", own, seen)
	}
}

func TestAnyRivalCanBePlayedForNothing(t *testing.T) {
	data := make([]json.RawMessage, 2)
	round, p := meet(t, 0, data, "aurelio", "friendly=true")
	if v := viewOf(p, 0); v.Trade != nil || v.Dealt != 6 || v.Hands[1].Cards[0].Card.Level < 6 {
		t.Errorf("the round is %+v", v)
	}
	for p.Turn() != game.Nobody {
		play(t, p, p.Legal()[0])
	}
	if err := settle(round, ending(p), data); err != nil || data[0] != nil {
		t.Errorf("it stored %s, %v", data[0], err)
	}
}

func TestDecksAreSavedByName(t *testing.T) {
	data := json.RawMessage(`{"owned":[1,2,3,4,5,6,8,9],"deck":[9,8,6,5,4,3]}`) // with no field but those that every release has stored
	change := func(request string) string {
		changed, err := edit(data, json.RawMessage(request))
		if err != nil {
			return text.Of(err).ID
		}
		data = changed
		c := must(show(data)).(Collection)
		return fmt.Sprint(c.Deck, c.Saved)
	}
	for _, step := range [][2]string{
		{`{"save":"  Old\tone "}`, "[9 8 6 5 4 3] [{Old one [9 8 6 5 4 3]}]"},
		{`{"deck":[1,2,3,4,5,6],"save":"低い"}`, "[1 2 3 4 5 6] [{Old one [9 8 6 5 4 3]} {低い [1 2 3 4 5 6]}]"},
		{`{"use":"old ONE","forget":"Old one"}`, "[9 8 6 5 4 3] [{低い [1 2 3 4 5 6]}]"},
		{`{"save":"低い"}`, "[9 8 6 5 4 3] [{低い [9 8 6 5 4 3]}]"},
		{`{"deck":[1],"use":"gone"}`, "triad.bad.noSuchDeck"},
		{`{"save":" "}`, "triad.bad.deckName"},
		{`{"save":"` + strings.Repeat("é", 21) + `"}`, "triad.bad.deckName"},
		{`{"forget":"gone"}`, "[9 8 6 5 4 3] [{低い [9 8 6 5 4 3]}]"},
	} {
		if got := change(step[0]); got != step[1] {
			t.Fatalf("%s: got %s, want %s", step[0], got, step[1])
		}
	}
	for n := 2; n <= cards.MaxSaved+1; n++ {
		if got := change(fmt.Sprintf(`{"save":"%d"}`, n)); (got == "triad.bad.tooManyDecks") != (n > cards.MaxSaved) {
			t.Errorf("deck %d: %s", n, got)
		}
	}

	c := must(cards.Read(data))
	c.Trade(nil, []cards.ID{8})
	data = must(json.Marshal(c))
	if got := change(`{"use":"2"}`); !strings.HasPrefix(got, "[9 6 5 4 3] [{低い [9 8 6 5 4 3]}") {
		t.Errorf("with a card lost: %s", got)
	}
}
