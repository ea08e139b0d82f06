package adviser

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/triad/cards"
)

// A Search is a hunt for the best hand against a rival. It goes in steps and is
// plain data between them, so that a page can show its progress.
//
// The first steps narrow a shortlist of cards, each by how random hands do with
// it. The rest race whole hands, which also finds cards that work together.
type Search struct {
	Step  int          `json:"step" doc:"How many steps are done."`
	Cards []cards.ID   `json:"cards,omitempty" doc:"The shortlist, best first."`
	Hands [][]cards.ID `json:"hands,omitempty" doc:"Those still in the race, best first."`
}

// How many cards, and then how many hands, are left after each step.
var (
	cardsLeft = [...]int{13, 9, 8}
	handsLeft = [...]int{7, 3, 1}
)

// Steps is the number of steps in a search.
const Steps = len(cardsLeft) + len(handsLeft)

const (
	shortlistSize = 20
	mostHands     = 20
	roundsPerStep = 1600
)

// Done reports whether the search has ended, with the best hand first in Hands.
func (s Search) Done() bool { return s.Step == Steps }

// Fits reports whether a search that came back from a page can go on: it is of a
// size that Advance makes, and of cards that the player still owns.
func (a *Adviser) Fits(rival *cards.Rival, s Search) bool {
	owned := func(list []cards.ID) bool { return len(cards.Without(list, a.Catalogue.Owned)) == 0 }
	switch {
	case s.Step < 0 || s.Step >= Steps:
		return false
	case s.Step < len(cardsLeft):
		return s.Step == 0 || len(s.Cards) >= cards.DeckSize && len(s.Cards) <= shortlistSize && owned(s.Cards)
	}
	return len(s.Hands) > 0 && len(s.Hands) <= mostHands &&
		!slices.ContainsFunc(s.Hands, func(hand []cards.ID) bool { return len(hand) != rival.Hand || !owned(hand) })
}

// Advance takes the next step of a search. The zero Search is the start.
func (a *Adviser) Advance(rival *cards.Rival, s Search) Search {
	next := Search{Step: s.Step + 1}
	if s.Step == 0 {
		s.Cards = a.shortlist(rival)
	}
	if s.Step >= len(cardsLeft) {
		next.Hands = best(s.Hands, a.race(rival, s.Hands, next.Step), handsLeft[s.Step-len(cardsLeft)])
		return next
	}
	next.Cards = best(s.Cards, a.rateCards(rival, s.Cards, next.Step), cardsLeft[s.Step])
	if next.Step == len(cardsLeft) {
		next.Cards, next.Hands = nil, a.entrants(rival, next.Cards)
	}
	return next
}

// BestHand runs a whole search.
func (a *Adviser) BestHand(rival *cards.Rival) []cards.ID {
	var s Search
	for !s.Done() {
		s = a.Advance(rival, s)
	}
	return s.Hands[0]
}

// shortlist returns the cards with the best ranks. Under Ascension the last
// places go to cards with an element, whose ranks can grow.
func (a *Adviser) shortlist(rival *cards.Rival) []cards.ID {
	list := a.plainHand(rival, len(a.Catalogue.Owned))
	if sure := shortlistSize * 3 / 4; rival.Has("ascension") && len(list) > sure {
		slices.SortStableFunc(list[sure:], func(x, y cards.ID) int {
			return min(len(y.Face().Element), 1) - min(len(x.Face().Element), 1)
		})
	}
	return list[:min(len(list), shortlistSize)]
}

// rateCards returns, for each card, by how much random hands that hold it beat
// the other hands that play the same deal.
func (a *Adviser) rateCards(rival *cards.Rival, list []cards.ID, batch int) []float64 {
	const handsPerDeal = 8
	dice := rand.New(rand.NewPCG(uint64(batch), 1))
	gains, plays := make([]float64, len(list)), make([]float64, len(list))
	for d := range a.deals(rival, batch, roundsPerStep/handsPerDeal) {
		var picks [handsPerDeal][]int
		var margins [handsPerDeal]float64
		mean := 0.0
		for i := range picks {
			picks[i] = dice.Perm(len(list))[:rival.Hand]
			var hand []cards.ID
			for _, at := range picks[i] {
				hand = append(hand, list[at])
			}
			margins[i] = float64(a.play(d, hand))
			mean += margins[i] / handsPerDeal
		}
		for i, pick := range picks {
			for _, at := range pick {
				gains[at] += margins[i] - mean
				plays[at]++
			}
		}
	}
	for at := range gains {
		gains[at] /= max(plays[at], 1)
	}
	return gains
}

// entrants returns the hands for the race: the player's own, the one with the
// best ranks, the best cards of a ranked list, and those with one card changed.
func (a *Adviser) entrants(rival *cards.Rival, ranked []cards.ID) [][]cards.ID {
	top := ranked[:rival.Hand]
	hands := [][]cards.ID{a.Hand(rival), a.plainHand(rival, rival.Hand), top}
	dice := rand.New(rand.NewPCG(0, 2))
	for _, other := range ranked[rival.Hand:] {
		for at := range top {
			hand := slices.Clone(top)
			if hand[at] = other; rival.Has("order") {
				hand = cards.Shuffled(hand, dice)
			}
			hands = append(hands, hand)
		}
	}
	var distinct [][]cards.ID
	for _, hand := range hands {
		if !slices.ContainsFunc(distinct, func(other []cards.ID) bool { return SameHand(rival, hand, other) }) {
			distinct = append(distinct, hand)
		}
	}
	return distinct[:min(len(distinct), mostHands)]
}

// SameHand reports whether two hands play alike against a rival.
func SameHand(rival *cards.Rival, x, y []cards.ID) bool {
	if rival.Has("order") {
		return slices.Equal(x, y)
	}
	return len(x) == len(y) && len(cards.Without(x, y)) == 0
}

// race returns the sum of each hand's margins over the same deals.
func (a *Adviser) race(rival *cards.Rival, hands [][]cards.ID, batch int) []float64 {
	margins := make([]float64, len(hands))
	if len(hands) == 1 {
		return margins
	}
	for d := range a.deals(rival, batch, roundsPerStep/len(hands)) {
		for i, hand := range hands {
			margins[i] += float64(a.play(d, hand))
		}
	}
	return margins
}

// best returns up to count items, those with the highest worths first.
func best[T any](items []T, worths []float64, count int) []T {
	places := make([]int, len(items))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(i, j int) int { return cmp.Compare(worths[j], worths[i]) })
	var kept []T
	for _, i := range places[:min(count, len(places))] {
		kept = append(kept, items[i])
	}
	return kept
}
