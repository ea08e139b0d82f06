package adviser

import (
	"slices"

	"parlor/internal/games/triad/cards"
)

// neededShare is the share of the points, between equal players, from which a
// round against each bot is worth its risk. Weak bots throw good deals away.
var neededShare = map[string]int{"easy": 20, "medium": 38, "hard": 48, "impossible": 45}

// perSetback is what each point of a setback adds to that. Losses are the only
// sign of how well the player plays.
const perSetback = 3

// Outmatched reports whether a hand with the given chances is likelier to lose
// cards to a rival than to win some, for this player.
func (a *Adviser) Outmatched(rival *cards.Rival, chances Chances) bool {
	return chances.Share() < neededShare[rival.Bot]+perSetback*a.Catalogue.Rivals[rival.ID].Setback
}

// Recommend returns the highest open rival that has something to win and that
// the player's best cards are a match for. Failing that, it drops first the one
// condition and then the other.
func (a *Adviser) Recommend() *cards.Rival {
	c := a.Catalogue
	for _, needsPrize := range []bool{true, false} {
		for rung := c.Reached(); rung >= 0; rung-- {
			rival := &cards.Ladder[rung]
			if a.hasPrize(rival) == needsPrize && a.isMatch(rival) {
				return rival
			}
		}
	}
	return &cards.Ladder[0]
}

func (a *Adviser) hasPrize(rival *cards.Rival) bool {
	c := a.Catalogue
	return c.Rivals[rival.ID].Wins == 0 || len(c.Held[rival.ID]) > 0 ||
		slices.ContainsFunc(rival.Deck, func(id cards.ID) bool { return !slices.Contains(c.Owned, id) })
}

// isMatch looks past a deck that was chosen for another rival, since the player
// is offered a better one before the round.
func (a *Adviser) isMatch(rival *cards.Rival) bool {
	own, plain := a.Hand(rival), a.plainHand(rival, rival.Hand)
	return !a.Outmatched(rival, a.Chances(rival, own)) ||
		!SameHand(rival, own, plain) && !a.Outmatched(rival, a.Chances(rival, plain))
}
