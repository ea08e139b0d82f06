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

// Count asks where a rank is known to be, and otherwise where the cards that it
// holds times the cards not ruled out is greatest. It is a yardstick for [Weigh].
func Count(t Turn, dice *rand.Rand) Ask {
	return t.best(dice, func(a Ask) int {
		if t.Sure(a) {
			return Cards*Suits + int(t.Hand[a.Rank])
		}
		return int(t.Hand[a.Rank]) * t.Of[a.Seat].Open(a.Rank)
	})
}

// Guess asks anything.
func Guess(t Turn, dice *rand.Rand) Ask { return t.best(dice, func(Ask) int { return 0 }) }

func (t Turn) best(dice *rand.Rand, score func(Ask) int) Ask {
	var best contest[int]
	for a := range t.Asks() {
		best.enter(a, score(a), dice)
	}
	return best.winner
}

// A contest finds the question with the highest score, breaking ties at random.
type contest[S int | float32] struct {
	winner Ask
	top    S
	ties   int
}

func (c *contest[S]) enter(a Ask, score S, dice *rand.Rand) {
	switch {
	case c.ties == 0 || score > c.top:
		c.winner, c.top, c.ties = a, score, 1
	case score == c.top:
		if c.ties++; dice.IntN(c.ties) == 0 {
			c.winner = a
		}
	}
}
