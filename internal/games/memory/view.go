package memory

import (
	"slices"
	"strconv"

	"parlor/internal/game"
)

// begin is the move that starts the clock.
const begin = "begin"

// Phase is how far a round has got.
type Phase string

// The phases. Only a round with a clock is ever Dealt or TimedOut.
const (
	Dealt    Phase = "dealt"
	Playing  Phase = "playing"
	Cleared  Phase = "cleared"
	TimedOut Phase = "timedOut"
)

// CardState is how a card lies.
type CardState string

// The ways in which a card can lie.
const (
	Closed  CardState = "closed"
	Open    CardState = "open"
	Matched CardState = "matched"
)

// Side says which of a set's pair a card shows. The game's own pictures have none.
type Side string

// The sides of a pair.
const (
	SideA Side = "a"
	SideB Side = "b"
)

// View is the board. It is the same for every seat.
type View struct {
	Phase  Phase    `json:"phase" enum:"dealt,playing,cleared,timedOut"`
	Match  int      `json:"match" doc:"How many cards show each face."`
	Faces  []string `json:"faces" doc:"Those in this round, in alphabetical order."`
	Cards  []Card   `json:"cards" doc:"By place: the move \"1\" turns the first."`
	Scores []int    `json:"scores"`
	Turns  int      `json:"turns" doc:"How many have been finished."`
	Missed []Shown  `json:"missed" doc:"The cards of the miss that the last move made, if any. They have closed again."`
	Swap   []int    `json:"swap" doc:"The two places whose cards were traded after that miss, if any."`
	TookMs int      `json:"tookMs,omitempty" doc:"How long it took to clear the board against the clock."`

	Set    *game.Set `json:"set,omitempty" doc:"The pairs that were dealt, if they are a set's. A face is then the text of a pair's side a."`
	Lapses []Lapse   `json:"lapses,omitempty" doc:"With a set: the pairs that each seat missed, most often first."`
}

// Card is a card in its place.
type Card struct {
	ID    int       `json:"id" doc:"The place that it was dealt to, by which it can be followed through swaps."`
	State CardState `json:"state" enum:"closed,open,matched"`
	Face  string    `json:"face,omitempty" doc:"Absent from a closed card, except in the whole deal of a finished round."`
	Side  Side      `json:"side,omitempty" enum:"a,b" doc:"With a set: which side of the pair it shows. Absent wherever face is."`
	Seat  *int      `json:"seat,omitempty" doc:"Who matched it."`
}

// Shown is the face of the card with an id.
type Shown struct {
	ID   int    `json:"id"`
	Face string `json:"face"`
	Side Side   `json:"side,omitempty" enum:"a,b"`
}

// EventType says what an [Event] reports.
type EventType string

// The types of event.
const (
	EventDeal    EventType = "deal"
	EventBegin   EventType = "begin"
	EventTurn    EventType = "turn"
	EventMatch   EventType = "match"
	EventMiss    EventType = "miss"
	EventSwap    EventType = "swap"
	EventTimeout EventType = "timeout"
)

// Event is one thing that happened. Every event is public.
type Event struct {
	Type   EventType `json:"type" enum:"deal,begin,turn,match,miss,swap,timeout"`
	Seat   int       `json:"seat" doc:"Whose turn it was."`
	Places []int     `json:"places" doc:"Of the cards turned, matched, missed or swapped, counted from 1."`
	Face   string    `json:"face,omitempty" doc:"Of the card turned, or of the match."`
	Side   Side      `json:"side,omitempty" enum:"a,b" doc:"With a set: the side of the card turned."`
}

// View implements [game.State].
func (s *state) View(eyes int) View {
	v := View{
		Phase: s.phase, Match: s.match, Faces: s.faces, Scores: s.Scores(), Turns: s.turns,
		Cards:  make([]Card, len(s.cards)),
		Missed: game.Listed(s.missed), Swap: game.Listed(s.swap),
		TookMs: int(s.took.Milliseconds()),
		Set:    s.set, Lapses: s.lapses,
	}
	for i, c := range s.cards {
		v.Cards[i] = Card{ID: c.id, State: c.state}
		if c.state != Closed || eyes == game.Referee {
			v.Cards[i].Face, v.Cards[i].Side = c.face, c.side
		}
		if c.state == Matched {
			v.Cards[i].Seat = new(c.seat)
		}
	}
	return v
}

func legal(v View) []string {
	if v.Phase == Dealt {
		return []string{begin}
	}
	var closed []int
	for i, c := range v.Cards {
		if c.State == Closed {
			closed = append(closed, i+1)
		}
	}
	return moves(closed)
}

// moves returns the moves that turn the cards in places, in order.
func moves(places []int) []string {
	var texts []string
	for _, place := range slices.Sorted(slices.Values(places)) {
		texts = append(texts, strconv.Itoa(place))
	}
	return texts
}
