package adviser

import (
	"cmp"
	"math"

	"parlor/internal/games/triad/cards"
)

// neededShare is the share of the points, between equal players, from which a
// round against each bot is worth its risk. Weak bots throw good deals away.
var neededShare = map[string]int{"easy": 20, "medium": 38, "hard": 48, "impossible": 45}

// Losses are the only sign of how well the player plays, so they add to that:
// each point of a setback against the rival, and each tenth of all the player's
// decided rounds that was lost.
const (
	perSetback   = 3
	perTenthLost = 6
)

// ifDirect is added under the Direct trade, where even a draw can cost the best cards.
const ifDirect = 12

// lead returns by how much a share of the points exceeds what this player needs against a rival.
func (a *Adviser) lead(rival *cards.Rival, chances Chances) int {
	losses, decided := 0, 5 // a few wins on credit, or a first loss would count for too much
	for _, r := range a.Catalogue.Rivals {
		losses, decided = losses+r.Losses, decided+r.Wins+r.Losses
	}
	needed := neededShare[rival.Bot] + perSetback*a.Catalogue.Rivals[rival.ID].Setback + perTenthLost*10*losses/decided
	if rival.Trade == "direct" {
		needed += ifDirect
	}
	return chances.Share() - needed
}

// Outmatched reports whether a hand with the given chances is likelier to lose
// cards to a rival than to win some, for this player.
func (a *Adviser) Outmatched(rival *cards.Rival, chances Chances) bool {
	return a.lead(rival, chances) < 0
}

// Recommend returns the highest open rival that has something to win and that
// the player is a match for. If there is none, it is the nearest to a match that
// has not beaten them lately, since nothing else would bring better cards. If
// all have, it is the highest that they are a match for, to win against again.
func (a *Adviser) Recommend() *cards.Rival {
	var nearest, safe *cards.Rival
	nearestLead := math.MinInt
	for rung := a.Catalogue.Reached(); rung >= 0; rung-- {
		rival := &cards.Ladder[rung]
		if !a.hasPrize(rival) {
			if safe == nil && a.bestLead(rival) >= 0 {
				safe = rival
			}
			continue
		}
		lead := a.bestLead(rival)
		if lead >= 0 {
			return rival
		}
		if lead > nearestLead && a.Catalogue.Rivals[rival.ID].Setback == 0 {
			nearest, nearestLead = rival, lead
		}
	}
	return cmp.Or(nearest, safe, &cards.Ladder[0])
}

func (a *Adviser) hasPrize(rival *cards.Rival) bool {
	c := a.Catalogue
	held := c.Held[rival.ID]
	return c.Rivals[rival.ID].Wins == 0 || len(c.Missing(rival.Deck)) > 0 || len(c.Missing(held[:min(len(held), 1)])) > 0
}

// bestLead looks past a deck that was chosen for another rival, since the player
// is offered a better one before the round.
func (a *Adviser) bestLead(rival *cards.Rival) int {
	own, plain := a.Hand(rival), a.plainHand(rival, rival.Hand)
	lead := a.lead(rival, a.Chances(rival, own))
	if lead < 0 && !SameHand(rival, own, plain) {
		lead = max(lead, a.lead(rival, a.Chances(rival, plain)))
	}
	return lead
}
