package triad

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// A trade decides which cards change hands for good. Its arrays are by seat.
// Swap and Sudden Death move cards for the round only: what can be taken from a
// seat is what it brought.
type trade struct {
	rule   string
	risk   [2]int        // see cards.Stake
	staked [2][]cards.ID // strongest first
	taken  [2][]cards.ID
	picks  int
}

// due returns how many cards a trade rule gives the winner of a round by the
// given margin, from a loser who risks so many.
func due(rule string, margin, risk int) int {
	switch rule {
	case tradeOne:
		return min(1, risk)
	case tradeDiff:
		return min(margin, risk)
	}
	return risk
}

// forfeit returns the cards that a seat loses by giving up before the grid is
// full. That is the worst loss, or it would be a way out of one.
func (t *trade) forfeit(seat int) []cards.ID {
	staked := t.staked[seat]
	return staked[:min(due(t.rule, len(staked), t.risk[seat]), len(staked))]
}

// startTrade makes the trade if there is nothing to choose, and otherwise gives
// the winner the turn.
func (s *state) startTrade(winner int) []event {
	t := s.trade
	if t.rule == tradeDirect {
		s.tradeDirect()
	} else if winner != game.Nobody {
		scores, loser := s.Scores(), 1-winner
		t.picks = due(t.rule, scores[winner]-scores[loser], t.risk[loser])
		if t.picks >= s.dealt {
			t.taken[winner], t.picks = t.staked[loser], 0
		}
		if t.picks > 0 {
			s.phase, s.turn = Picking, winner
		}
	}
	var events []event
	for seat, taken := range t.taken {
		if len(taken) > 0 {
			events = append(events, game.Public(Event{Type: "take", Seat: seat, Cards: cardsOf(taken)}))
		}
	}
	return events
}

// tradeDirect gives each seat the other's cards that end in its colour. A seat
// that would fall short by more than its risk keeps its weakest.
func (s *state) tradeDirect() {
	var won [2][]cards.ID
	for i, cell := range s.grid.Cells {
		if s.broughtBy[i] != cell.Owner {
			won[cell.Owner] = append(won[cell.Owner], cards.Find(cell.Card))
		}
	}
	for seat, hand := range s.hands {
		for _, h := range hand {
			if h.broughtBy != seat {
				won[seat] = append(won[seat], cards.Find(h.card))
			}
		}
	}
	for seat := range won {
		most := len(won[1-seat]) + s.trade.risk[1-seat]
		s.trade.taken[seat] = cards.Strongest(won[seat])[:min(len(won[seat]), most)]
	}
}

func (s *state) pick(move string) ([]event, error) {
	t := s.trade
	offered := cards.Without(t.staked[1-s.turn], t.taken[s.turn])
	i := slices.IndexFunc(offered, func(id cards.ID) bool { return takeMove(id) == move })
	if i < 0 {
		return nil, text.New("triad.bad.take", text.Args{"example": takeMove(offered[0])})
	}
	t.taken[s.turn] = append(t.taken[s.turn], offered[i])
	if t.picks--; t.picks == 0 {
		s.phase = Over
	}
	return []event{game.Public(Event{Type: "take", Seat: s.turn, Cards: cardsOf(offered[i : i+1])})}, nil
}

// finalTakings returns the cards that each seat ends up taking, however the
// round stopped. Choices that were left open go to the strongest cards.
func finalTakings(end game.Ending[View]) (taken [2][]cards.ID) {
	v, t := end.View, end.View.Trade
	if t == nil || end.Abandoned {
		return taken
	}
	taken = [2][]cards.ID{idsOf(t.Taken[0]), idsOf(t.Taken[1])}
	switch {
	case v.Phase == Picking:
		taken[v.Turn] = append(taken[v.Turn], v.offered()[:t.Picks]...)
	case v.Phase == Playing && len(end.Resigned) == 1:
		loser := end.Resigned[0]
		taken[1-loser] = idsOf(t.Forfeit[loser])
	}
	return taken
}
