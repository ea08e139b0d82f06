package memory

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"parlor/internal/game"
)

type card struct {
	id    int
	face  string
	state CardState
	seat  int // who matched it
}

// state is a round in play. Views and events share faces, missed and swap, which
// are therefore replaced and never changed.
type state struct {
	match int
	swaps bool
	limit time.Duration // zero without a clock
	faces []string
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
	s.faces = drawFaces(o.Text("pictures"), o.Int("faces"), s.dice)
	deck := slices.Repeat(s.faces, s.match)
	shuffle(deck, s.dice)
	for i, face := range deck {
		s.cards = append(s.cards, card{id: i + 1, face: face, state: Closed})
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
			return nil, errors.New(`the clock has not started; the first move is "begin"`)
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
	happened := events{s.event(EventTurn, turned.face, place)}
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
		return 0, errors.New("the round has already begun")
	case place < 1 || place > len(s.cards) || strconv.Itoa(place) != move:
		return 0, fmt.Errorf("a move is the number of a card, from 1 to %d, not %.20q", len(s.cards), move)
	case s.at(place).state != Closed:
		return 0, fmt.Errorf("card %d is already %s", place, s.at(place).state)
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
	var others []int // never empty, since a miss leaves at least two faces
	for i, c := range s.cards {
		if c.state == Closed {
			others = append(others, i+1)
		}
	}
	for _, p := range places {
		c := s.at(p)
		c.state = Closed
		s.missed = append(s.missed, Shown{c.id, c.face})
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
