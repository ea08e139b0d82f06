// Package adviser tells how a deck fares against a rival, which deck of a
// catalogue fares best, and which rival to play next.
//
// It samples deals as the rival's house rules would make them, and solves each
// after a quick opening (sample.go). It is given only the player's catalogue and
// the ladder, both of which the player can see, and its dice are its own and
// fixed, so the same question always gets the same answer.
package adviser

import (
	"math"

	"parlor/internal/games/triad/cards"
	"parlor/internal/games/triad/solver"
)

// An Adviser answers questions about one catalogue. It is not safe for
// concurrent use.
type Adviser struct {
	Catalogue *cards.Catalogue

	// Haste, if above 1, divides the number of deals that are sampled.
	Haste int

	solver solver.Solver
}

// Chances are the percentages of sampled deals that a hand wins, draws and
// loses when both seats play equally well.
type Chances struct {
	Win  int `json:"win"`
	Draw int `json:"draw"`
	Loss int `json:"loss"`
}

// Share returns the percentage of the points that a hand gets, a draw being half.
func (c Chances) Share() int { return c.Win + c.Draw/2 }

const chanceDeals = 300

// Chances returns how a hand fares against a rival.
func (a *Adviser) Chances(rival *cards.Rival, hand []cards.ID) Chances {
	var wins, losses, deals float64
	for d := range a.deals(rival, 0, chanceDeals) {
		switch margin := a.play(d, hand); {
		case margin > 0:
			wins++
		case margin < 0:
			losses++
		}
		deals++
	}
	if rival.Has("sudden-death") && wins+losses > 0 {
		deals = wins + losses // a draw is played again
	}
	win := int(math.Round(100 * wins / deals))
	decided := int(math.Round(100 * (wins + losses) / deals))
	return Chances{Win: win, Draw: 100 - decided, Loss: decided - win}
}

// Hand returns the cards that the player's deck brings to a rival.
func (a *Adviser) Hand(rival *cards.Rival) []cards.ID {
	return a.Catalogue.Hand(a.Catalogue.Owned, rival.Hand, rival.Has("reverse"))
}

// plainHand returns the cards with the highest ranks, or under Reverse the lowest.
func (a *Adviser) plainHand(rival *cards.Rival, size int) []cards.ID {
	return new(cards.Catalogue).Hand(a.Catalogue.Owned, size, rival.Has("reverse"))
}
