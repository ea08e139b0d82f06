package strategy

import (
	"iter"
	"math/rand/v2"
)

// Turn is what the seat to ask knows: the ledger and its own hand.
type Turn struct {
	*Ledger
	Seat int
	Hand *Hand
}

// A Strategy chooses a legal question.
type Strategy func(Turn, *rand.Rand) Ask

// Asks yields the legal questions.
func (t Turn) Asks() iter.Seq[Ask] {
	return func(yield func(Ask) bool) {
		for rank, count := range t.Hand {
			if count == 0 {
				continue
			}
			for seat := range t.Seats {
				if seat != t.Seat && t.Of[seat].Count > 0 && !yield(Ask{rank, seat}) {
					return
				}
			}
		}
	}
}

// Sure reports whether the seat asked has been seen to hold the rank.
func (t Turn) Sure(a Ask) bool { return t.Of[a.Seat].Known[a.Rank] > 0 }

// Remember asks where a rank is known to be, for the one that it holds most of.
// Failing that it asks for the rank that it holds most of, from any seat but the
// one that it asked last; with only that seat to ask, it changes the rank.
func Remember(t Turn, dice *rand.Rand) Ask {
	last := t.Of[t.Seat].Last
	return t.best(dice, func(a Ask) int {
		score := int(t.Hand[a.Rank])
		switch {
		case t.Sure(a):
			score += 3 * Suits
		case a.Seat != last.Seat:
			score += 2 * Suits
		case a.Rank != last.Rank:
			score += Suits
		}
		return score
	})
}

// best returns one of the questions with the highest score, at random.
func (t Turn) best(dice *rand.Rand, score func(Ask) int) (choice Ask) {
	top, ties := -1, 0
	for a := range t.Asks() {
		switch s := score(a); {
		case s > top:
			choice, top, ties = a, s, 1
		case s == top:
			if ties++; dice.IntN(ties) == 0 {
				choice = a
			}
		}
	}
	return choice
}
