package gofish

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/gofish/strategy"
)

// View is what one seat knows.
type View struct {
	Turn  int      `json:"turn" doc:"The seat to ask, or -1 once every book is down."`
	Hands []Hand   `json:"hands" doc:"By seat."`
	Stock int      `json:"stock" doc:"How many cards are left to draw."`
	Deck  []string `json:"deck" doc:"The stock, next card first. Empty unless the whole deal is on show."`
	Last  *Ask     `json:"last,omitempty" doc:"The latest ask."`
}

// Hand is what a seat holds and has laid down.
type Hand struct {
	Count int      `json:"count"`
	Cards []string `json:"cards" doc:"Sorted by rank, such as 10H. Empty if they are hidden."`
	Books []string `json:"books" doc:"The rank of each, oldest first."`
}

// Ask is a question and its answer.
type Ask struct {
	Seat  int    `json:"seat" doc:"Who asked."`
	Other int    `json:"other" doc:"Who was asked."`
	Rank  string `json:"rank"`
	Given int    `json:"given" doc:"How many cards were handed over."`
}

// Event is one step of a turn.
type Event struct {
	Type  EventType `json:"type" enum:"deal,ask,give,fish,draw,catch,refill,alone,book,skip"`
	Seat  int       `json:"seat" doc:"Who acts."`
	Other int       `json:"other" doc:"Who is asked or answered; otherwise -1."`
	Rank  string    `json:"rank,omitempty" doc:"What is asked for, refused, handed over, caught or laid down."`
	Count int       `json:"count" doc:"How many cards move. For fish, how many the asker is to draw."`
	Cards []string  `json:"cards" doc:"Those cards, or none if they are hidden."`
}

// EventType says what a seat did.
type EventType string

// The types of event.
const (
	Dealt    EventType = "deal"   // took its first cards
	Asked    EventType = "ask"    // asked Other for Rank
	Gave     EventType = "give"   // handed its cards of Rank to Other
	Refused  EventType = "fish"   // told Other to go fish
	Drew     EventType = "draw"   // drew a card that it had not asked for
	Caught   EventType = "catch"  // drew the rank that it had asked for, and showed it
	Refilled EventType = "refill" // drew into an empty hand
	Alone    EventType = "alone"  // drew a card, having nobody to ask
	Booked   EventType = "book"   // laid down a book
	Skipped  EventType = "skip"   // lost its turn, with no cards and none to draw
)

func (r *round) View(eyes int) View {
	v := View{Turn: r.turn, Hands: make([]Hand, len(r.seats)), Stock: len(r.stock), Deck: []string{}}
	for i, s := range r.seats {
		v.Hands[i] = Hand{Count: len(s.hand), Cards: []string{}, Books: game.Listed(slices.Clone(s.books))}
		if eyes == i || eyes == game.Referee {
			v.Hands[i].Cards = sorted(s.hand)
		}
	}
	if eyes == game.Referee {
		v.Deck = spell(r.stock)
	}
	if r.last != nil {
		v.Last = new(*r.last)
	}
	return v
}

func legal(v View) []string {
	var moves []string
	for rank, count := range countRanks(v.Hands[v.Turn].Cards) {
		for seat, hand := range v.Hands {
			if count > 0 && seat != v.Turn && hand.Count > 0 {
				moves = append(moves, formatAsk(strategy.Ask{Rank: rank, Seat: seat}))
			}
		}
	}
	return moves
}
