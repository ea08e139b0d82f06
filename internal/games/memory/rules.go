package memory

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"parlor/internal/game"
	"parlor/internal/text"
)

type card struct {
	id     int
	face   string
	side   Side
	state  CardState
	seat   int // who matched it
	seenOn int // the turn, counted from 1, on which it was first turned, or 0
}

// state is a round in play. Views and events share faces, set, missed, swap and lapses, which
// are therefore replaced and never changed.
type state struct {
	match int
	swaps bool
	limit time.Duration // zero without a clock
	faces []string
	set   *game.Set
	dice  *rand.Rand

	phase  Phase
	cards  []card
	open   []int // places, in the order turned
	seat   int
	scores []int
	turns  int
	missed []Shown
	swap   []int
	took   time.Duration
	lapses []Lapse
}

type events = []game.Event[Event]

func start(setup game.Setup) (game.State[View, Event], events, error) {
	o := setup.Options
	s := &state{
		match: o.Int("match"), swaps: o.Bool("swaps"), limit: time.Duration(o.Int("seconds")) * time.Second,
		dice: setup.Seed.Dice(), phase: Playing, seat: setup.First, scores: make([]int, len(setup.Seats)),
	}
	if s.limit > 0 {
		s.phase = Dealt
	}
	sides := [2]Side{}
	switch {
	case o.Text("set") == "":
		s.faces = drawFaces(o.Text("pictures"), o.Int("faces"), s.dice)
	case setup.Set == nil || len(setup.Set.Pairs) < 2:
		return nil, nil, text.New("memory.noSet")
	default:
		s.set, s.faces, sides = setup.Set, setFaces(setup.Set), [2]Side{SideA, SideB}
	}
	for nth := range s.match {
		for _, face := range s.faces {
			s.cards = append(s.cards, card{face: face, side: sides[nth%2], state: Closed})
		}
	}
	shuffle(s.cards, s.dice)
	for i := range s.cards {
		s.cards[i].id = i + 1
	}
	return s, events{s.event(EventDeal, "")}, nil
}

// Turn implements [game.State].
func (s *state) Turn() int {
	if s.phase == Cleared || s.phase == TimedOut {
		return game.Nobody
	}
	return s.seat
}

// Scores implements [game.State].
func (s *state) Scores() []int { return slices.Clone(s.scores) }

// Winners implements [game.State].
func (s *state) Winners() []int {
	if s.phase != Cleared {
		return nil
	}
	return game.Leaders(s.scores)
}

// Deadline implements [game.Timed].
func (s *state) Deadline() (time.Duration, bool) {
	return s.limit, s.limit > 0 && s.phase == Playing
}

// Play implements [game.State].
func (s *state) Play(move string, at time.Duration) (events, error) {
	if s.phase == Dealt {
		if move != begin {
			return nil, text.New("memory.notBegun")
		}
		s.phase = Playing
		return events{s.event(EventBegin, "")}, nil
	}
	if move == game.Timeout && s.limit > 0 {
		s.phase, s.missed, s.swap = TimedOut, nil, nil
		return events{s.event(EventTimeout, "")}, nil
	}
	place, err := s.closedPlace(move)
	if err != nil {
		return nil, err
	}

	turned := s.at(place)
	turned.state = Open
	s.open, s.missed, s.swap = append(s.open, place), nil, nil
	turned.seenOn = cmp.Or(turned.seenOn, s.turns+1)
	happened := events{game.Public(Event{Type: EventTurn, Seat: s.seat, Places: []int{place}, Face: turned.face, Side: turned.side})}
	if len(s.open) < s.match {
		return happened, nil
	}

	places := s.open
	s.open = nil
	s.turns++
	if slices.ContainsFunc(places, func(p int) bool { return s.at(p).face != turned.face }) {
		return append(happened, s.miss(places)...), nil
	}
	return append(happened, s.take(places, at)), nil
}

// closedPlace returns the place that move names, if the card there can be turned.
func (s *state) closedPlace(move string) (int, error) {
	place, _ := strconv.Atoi(move)
	switch {
	case move == begin:
		return 0, text.New("memory.alreadyBegun")
	case place < 1 || place > len(s.cards) || strconv.Itoa(place) != move:
		return 0, text.New("memory.noSuchCard", text.Args{"cards": len(s.cards), "move": text.Quote(move)})
	case s.at(place).state != Closed:
		return 0, text.New("memory.notClosed", text.Args{"place": place, "state": s.at(place).state})
	}
	return place, nil
}

// take scores the match in places for the seat to move, which keeps the turn.
func (s *state) take(places []int, at time.Duration) game.Event[Event] {
	for _, p := range places {
		s.at(p).state, s.at(p).seat = Matched, s.seat
	}
	s.scores[s.seat]++
	if !slices.ContainsFunc(s.cards, func(c card) bool { return c.state == Closed }) {
		s.phase, s.took = Cleared, at
	}
	return s.event(EventMatch, s.at(places[0]).face, places...)
}

// miss closes the cards in places, makes any swap and passes the turn.
func (s *state) miss(places []int) events {
	s.noteLapse(*s.at(places[0]))
	var others []int // never empty, since a miss leaves at least two faces
	for i, c := range s.cards {
		if c.state == Closed {
			others = append(others, i+1)
		}
	}
	for _, p := range places {
		c := s.at(p)
		c.state = Closed
		s.missed = append(s.missed, Shown{c.id, c.face, c.side})
	}
	happened := events{s.event(EventMiss, "", places...)}
	if s.swaps {
		from, to := places[s.dice.IntN(len(places))], others[s.dice.IntN(len(others))]
		*s.at(from), *s.at(to) = *s.at(to), *s.at(from)
		s.swap = []int{from, to}
		happened = append(happened, s.event(EventSwap, "", from, to))
	}
	s.seat = (s.seat + 1) % len(s.scores)
	return happened
}

func (s *state) at(place int) *card { return &s.cards[place-1] }

func (s *state) event(kind EventType, face string, places ...int) game.Event[Event] {
	return game.Public(Event{Type: kind, Seat: s.seat, Places: game.Listed(places), Face: face})
}
