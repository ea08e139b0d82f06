package memory

import "slices"

// Lapse counts the turns that a seat began with a face and missed, though the rest
// of its match had been shown. A miss that only luck could have avoided is none.
type Lapse struct {
	Seat  int    `json:"seat"`
	Face  string `json:"face"`
	Times int    `json:"times"`
}

// noteLapse counts the miss just made, which began with first, if it is a lapse.
func (s *state) noteLapse(first card) {
	unseen := func(c card) bool {
		return c.face == first.face && c.id != first.id && (c.seenOn == 0 || c.seenOn == s.turns)
	}
	if s.set == nil || slices.ContainsFunc(s.cards, unseen) {
		return
	}
	lapses := slices.Clone(s.lapses)
	i := slices.IndexFunc(lapses, func(l Lapse) bool { return l.Seat == s.seat && l.Face == first.face })
	if i < 0 {
		i, lapses = len(lapses), append(lapses, Lapse{Seat: s.seat, Face: first.face})
	}
	lapses[i].Times++
	slices.SortStableFunc(lapses, func(a, b Lapse) int { return b.Times - a.Times })
	s.lapses = lapses
}
