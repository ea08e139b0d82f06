package progress

import (
	"parlor/internal/game"
	"parlor/internal/table"
)

// Offer is another level, suggested after a run of wins or of losses.
type Offer struct {
	Bot    string `json:"bot"`
	Harder bool   `json:"harder"`
}

// runForOffer is how many wins or losses in a row lead to an offer.
const runForOffer = 3

// OfferAfter returns the offer that follows the newest of results in g, if any.
// A win with help breaks a run of wins, but a loss with help is still a loss.
func OfferAfter(g *game.Game, results []table.Result) *Offer {
	var run []table.Result
	for _, r := range results {
		if r.Game == g.ID && !r.Practice && len(run) < runForOffer {
			run = append(run, r)
		}
	}
	if len(run) < runForOffer {
		return nil
	}
	last := run[0]
	bot, won := opposingBot(g, last), last.Outcome() == game.Win
	for _, r := range run {
		if opposingBot(g, r) != bot || r.Outcome() != last.Outcome() || (won && r.Assisted) {
			return nil
		}
	}
	next := bot - 1
	if won {
		next = bot + 1
	}
	if bot < 0 || last.Outcome() == game.Draw || next < 0 || next == len(g.Bots) {
		return nil
	}
	seats := make([]game.Seat, len(last.Sides))
	for seat := range seats {
		if seat != last.Seat {
			seats[seat].Bot = g.Bots[next]
		}
	}
	if _, err := g.Prepare(last.Options, seats); err != nil { // options can call for one bot
		return nil
	}
	return &Offer{Bot: g.Bots[next], Harder: won}
}
