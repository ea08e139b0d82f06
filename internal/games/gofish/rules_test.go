package gofish

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"parlor/internal/game"
	"parlor/internal/game/gametest"
)

func TestContract(t *testing.T) {
	gametest.Run(t, gametest.Suite[View, Event]{
		Spec: Spec,
		Cases: []gametest.Case{
			{Name: "six with seven", Seats: 6, Options: game.Options{"deal": 7}},
			{Name: "children", Seats: 3, Options: game.Options{"book": 2, "pictures": true}},
		},
		Rounds:   1,
		Thoughts: 2,
		Disguise: disguise,
		Shows:    func(e Event) bool { return e.Type == Gave || e.Type == Caught || e.Type == Booked },
	})
}

func FuzzMoves(f *testing.F) { gametest.FuzzMoves(f, Game) }

// disguise shuffles the stock together with every hand but that of eyes.
func disguise(state game.State[View, Event], eyes int, dice *rand.Rand) {
	r := state.(*round)
	var hidden []*card
	for i := range r.stock {
		hidden = append(hidden, &r.stock[i])
	}
	for i, s := range r.seats {
		for j := range s.hand {
			if i != eyes {
				hidden = append(hidden, &s.hand[j])
			}
		}
	}
	dice.Shuffle(len(hidden), func(i, j int) { *hidden[i], *hidden[j] = *hidden[j], *hidden[i] })
}

func cards(text string) (list []card) {
	for name := range strings.FieldsSeq(text) {
		rank, suit := name[:len(name)-1], name[len(name)-1:]
		list = append(list, card(rankNamed(rank)*len(suits)+strings.Index(suits, suit)))
	}
	return list
}

// arrange returns a round with seat 0 to ask. A bar parts one hand from the next.
func arrange(book int, hands, stock string) *round {
	r := &round{book: book, stock: cards(stock)}
	for hand := range strings.SplitSeq(hands, "|") {
		r.seats = append(r.seats, seat{hand: cards(hand)})
	}
	return r
}

// tell writes each event as its type, its seat and the cards that eyes see.
func tell(events []game.Event[Event], eyes int) string {
	var parts []string
	for _, e := range game.SeenBy(events, eyes) {
		parts = append(parts, strings.TrimSpace(fmt.Sprint(e.Type, " ", e.Seat, " ", strings.Join(e.Cards, " "))))
	}
	return strings.Join(parts, ", ")
}

func TestTurns(t *testing.T) {
	for _, c := range []struct {
		name         string
		book         int
		hands, stock string
		want         string // what follows seat 0 asking seat 1 for sevens
		turn         int
	}{
		{"all are handed over", 4, "7C | 7S 2C 7D", "9C", "give 1 7D 7S", 0},
		{"a miss passes the turn", 4, "7C | 2C | 3C", "9C", "fish 1, draw 0 9C", 1},
		{"a catch goes again", 4, "7C | 2C", "7H 9C", "fish 1, catch 0 7H", 0},
		{"a miss with no stock passes", 4, "7C | 2C | 7D", "", "fish 1", 1},
		{"a book from a draw still passes", 4, "7C 9C 9D 9H | 2C", "9S 3C", "fish 1, draw 0 9S, book 0 9C 9D 9H 9S", 1},
		{
			"an emptied hand draws five and goes on", 4, "7C 7D 7H | 7S 2C", "3C 4C 5C 6C 8C 9C",
			"give 1 7S, book 0 7C 7D 7H 7S, refill 0 3C 4C 5C 6C 8C", 0,
		},
		{
			"a catch that empties the hand draws what is left", 4, "7C 7D 7H | 2C 2D", "7S 2H 2S",
			"fish 1, catch 0 7S, book 0 7C 7D 7H 7S, refill 0 2H 2S", 0,
		},
		{
			"an emptied hand with no stock is skipped, as is the next", 4, "7C 7D 7H | 7S | 2C 2D | 2H 2S", "",
			"give 1 7S, book 0 7C 7D 7H 7S, skip 0, skip 1", 2,
		},
		{
			"a refill that is a book leaves the hand empty", 4, "7C 7D 7H | 7S 2C 2D | 2H 2S", "9C 9D 9H 9S",
			"give 1 7S, book 0 7C 7D 7H 7S, refill 0 9C 9D 9H 9S, book 0 9C 9D 9H 9S, skip 0", 1,
		},
		{"a robbed hand waits for its turn to draw", 4, "7C | 7S | 2C", "9C", "give 1 7S", 0},
		{
			"with nobody to ask, draw one and pass", 4, "7C | 7S", "2C 7D 7H 2D 2H 2S",
			"give 1 7S, alone 0 2C, refill 1 2D 2H 2S 7D 7H", 1,
		},
		{
			"a refill with nobody to ask draws one more", 4, "7C 7D 7H | 7S", "2C 2D 2H 3C 3D 3H 2S 3S",
			"give 1 7S, book 0 7C 7D 7H 7S, refill 0 2C 2D 2H 3C 3D, alone 0 3H, refill 1 2S 3S", 1,
		},
		{"a lone draw can end the round", 4, "7C 7D | 7H", "7S", "give 1 7H, alone 0 7S, book 0 7C 7D 7H 7S", game.Nobody},
		{"the last book ends the round", 4, "7C 7D | 7H 7S", "", "give 1 7H 7S, book 0 7C 7D 7H 7S", game.Nobody},
		{"a pair is a book", 2, "7C 3C | 7S 2C", "9C", "give 1 7S, book 0 7C 7S", 0},
		{
			"of three drawn, the first two are the pair", 2, "7C | 7S 2C", "9S 9H 9C 3C 4C",
			"give 1 7S, book 0 7C 7S, refill 0 3C 4C 9C 9H 9S, book 0 9H 9S", 0,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := arrange(c.book, c.hands, c.stock)
			events, err := r.Play("7@1", 0)
			if got, want := tell(events, game.Referee), "ask 0, "+c.want; err != nil || got != want || r.turn != c.turn {
				t.Errorf("got  %s, then seat %d (%v)\nwant %s, then seat %d", got, r.turn, err, want, c.turn)
			}
		})
	}
}

func TestBooksAtTheDeal(t *testing.T) {
	r := arrange(2, "|", "2C 2D 2H 2S 5C  3C 4C 6C 8C 8D  9C")
	r.deal(5)
	if got, want := tell(r.events, 1), "deal 0, deal 1 3C 4C 6C 8C 8D, book 0 2C 2D, book 0 2H 2S, book 1 8C 8D"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestTiesAreShared(t *testing.T) {
	r := arrange(2, "7C | 7S |", "")
	r.seats[2].books = []string{"K"}
	if _, err := r.Play("7@1", 0); err != nil || !slices.Equal(r.Winners(), []int{0, 2}) {
		t.Errorf("winners %v (%v), want 0 and 2", r.Winners(), err)
	}
}

func TestRefusals(t *testing.T) {
	for move, want := range map[string]string{
		"7": "such as 7@1", "7@": "such as 7@1", "1@1": "such as 7@1", "7@01": "such as 7@1",
		"7@0": "yourself", "7@2": "no cards", "7@3": "no such seat", "2@1": "that you hold",
	} {
		if _, err := arrange(4, "7C | 2C |", "9C").Play(move, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", move, err, want)
		}
	}
}

func TestViewShowsOnlyOwnCards(t *testing.T) {
	r := arrange(4, "KC 7C | 2C", "9C 3C")
	events, _ := r.Play("7@1", 0)
	want := View{
		Turn: 1, Stock: 1, Deck: []string{}, Last: &Ask{Seat: 0, Other: 1, Rank: "7"},
		Hands: []Hand{{3, []string{"7C", "9C", "KC"}, []string{}}, {1, []string{}, []string{}}},
	}
	if diff := cmp.Diff(want, r.View(0)); diff != "" {
		t.Error(diff)
	}
	for _, eyes := range []int{1, game.Spectator} {
		if got := tell(events, eyes); got != "ask 0, fish 1, draw 0" || len(r.View(eyes).Hands[0].Cards) > 0 {
			t.Errorf("eyes %d see %q and %v", eyes, got, r.View(eyes))
		}
	}
}
