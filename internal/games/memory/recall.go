package memory

import (
	"math/rand/v2"
	"slices"

	"parlor/internal/game"
)

// sighting is the last time that a card was turned.
type sighting struct {
	face  string
	side  Side
	when  int // how many cards had been turned, with this one
	turn  int // how many turns had been finished
	times int // how often this card has been turned
}

// history is what a seat has seen of a round.
type history struct {
	seat          int
	seen          []sighting // by place, with nothing at 0
	turned, turns int

	learnt bool // a card has been turned for the first time on the turn in progress
	passed bool // the seat has had a turn without that, since it last happened
}

func historyOf(s sight) *history {
	start := func() *history { return &history{seat: s.Seat, seen: make([]sighting, len(s.View.Cards)+1)} }
	return game.Fold(s, start, (*history).add)
}

func (h *history) add(e Event) {
	switch e.Type {
	case EventTurn:
		last := &h.seen[e.Places[0]]
		if h.turned++; last.times == 0 {
			h.learnt, h.passed = true, false
		}
		*last = sighting{face: e.Face, side: e.Side, when: h.turned, turn: h.turns, times: last.times + 1}
	case EventMatch, EventMiss:
		h.passed = h.passed || (e.Type == EventMiss && e.Seat == h.seat && !h.learnt)
		h.turns, h.learnt = h.turns+1, false
	case EventSwap:
		a, b := e.Places[0], e.Places[1]
		h.seen[a], h.seen[b] = h.seen[b], h.seen[a]
	}
}

// recall is the board as one seat remembers it. Cards are given by place.
type recall struct {
	View
	seen  []sighting // by place, with nothing at 0
	open  []int
	known []int // closed, with a face that is remembered
	fresh []int // closed, and never seen or else forgotten
}

// A retention returns for how many more turned cards a sighting is remembered,
// given how often its card has been seen.
type retention func(times int, dice *rand.Rand) int

// remember returns what the seat still knows. Under a nil retention that is all
// that it has seen.
func remember(s sight, keeps retention) recall {
	past := historyOf(s)
	r, now := recall{View: s.View, seen: past.seen}, past.turned

	// A sighting's dice are the same on every turn, so what is forgotten stays so.
	kept := func(last sighting) bool {
		if last.times == 0 || keeps == nil {
			return last.times > 0
		}
		return now-last.when < keeps(last.times, rand.New(rand.NewPCG(s.Key, uint64(last.when))))
	}
	for i, c := range r.Cards {
		switch place := i + 1; {
		case c.State == Matched:
		case c.State == Open:
			r.open = append(r.open, place)
		case kept(r.seen[place]):
			r.known = append(r.known, place)
		default:
			r.fresh = append(r.fresh, place)
		}
	}
	return r
}

// showing returns the known cards that have a face.
func (r recall) showing(face string) []int {
	return slices.DeleteFunc(slices.Clone(r.known), func(p int) bool { return r.seen[p].face != face })
}

// wanted returns the face that the open cards share, or "" if there are none or
// they differ.
func (r recall) wanted() string {
	if len(r.open) == 0 {
		return ""
	}
	face := r.seen[r.open[0]].face
	if slices.ContainsFunc(r.open, func(p int) bool { return r.seen[p].face != face }) {
		return ""
	}
	return face
}

// spoilt reports whether the open cards already differ.
func (r recall) spoilt() bool { return len(r.open) > 0 && r.wanted() == "" }

// sure returns the known cards that lead to a match on this turn for certain.
func (r recall) sure() []int {
	if len(r.open) > 0 {
		if twins := r.showing(r.wanted()); len(r.open)+len(twins) == r.Match {
			return twins
		}
		return nil
	}
	count := make(map[string]int)
	for _, p := range r.known {
		count[r.seen[p].face]++
	}
	return slices.DeleteFunc(slices.Clone(r.known), func(p int) bool { return count[r.seen[p].face] < r.Match })
}

// cannotMiss reports whether, with no whole match known, any fresh card is still
// sure to lead to one on this turn.
func (r recall) cannotMiss() bool {
	if len(r.open) > 0 {
		return !r.spoilt() && len(r.open)+len(r.showing(r.wanted()))+len(r.fresh) == r.Match
	}
	return r.facesLeft() == 1 || len(r.fresh) == r.facesLeft()
}

// facesLeft returns how many matches are still to be made.
func (r recall) facesLeft() int { return (len(r.open) + len(r.known) + len(r.fresh)) / r.Match }

// name names the card in a place, which has been seen.
func (r recall) name(place int) any { return r.cardName(r.seen[place].face, r.seen[place].side) }

// ages returns how many turns ago the latest and the earliest of some known cards were last seen.
func (r recall) ages(places []int) (least, most int) {
	least = r.Turns
	for _, p := range places {
		least, most = min(least, r.Turns-r.seen[p].turn), max(most, r.Turns-r.seen[p].turn)
	}
	return least, most
}

func (r recall) solo() bool { return len(r.Scores) == 1 }
