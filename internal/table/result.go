package table

import (
	"slices"
	"time"

	"parlor/internal/game"
)

// Result is what one round meant for one person. It is stored in the commit that
// ends the round, and outlasts the table. It holds nobody's name.
type Result struct {
	Player string    `json:"player"`
	Table  string    `json:"table"`
	Round  int       `json:"round"`
	Game   string    `json:"game"`
	Ended  time.Time `json:"ended"`
	Seat   int       `json:"seat"`  // the person's own, and not a guest's
	Sides  []Side    `json:"sides"` // by seat

	Options game.Options `json:"options"`

	// Assisted says that the round was practice, or had a hint, a takeback, a
	// stand-in or a seat that changed hands.
	Assisted bool `json:"assisted,omitempty"`
	Practice bool `json:"practice,omitempty"`
}

// Side is one seat's part in a [Result].
type Side struct {
	// Who tells a table's sides apart in its tallies. It is empty in a result that
	// was derived from a round of format 1, which an inherited tally may count already.
	Who string `json:"who,omitempty"`

	Bot     string       `json:"bot,omitempty"`
	Guest   bool         `json:"guest,omitempty"`
	Score   int          `json:"score"`
	Outcome game.Outcome `json:"outcome"`
}

// Outcome returns how the round ended for the person.
func (r Result) Outcome() game.Outcome { return r.Sides[r.Seat].Outcome }

// Results returns a result for each person in a round that has just ended at the
// given table. An abandoned round has none.
func (r *Round) Results(tableID string, ended time.Time) []Result {
	return r.results(tableID, ended, r.sides(r.game))
}

// OldResults is [Round.Results] for a round that was stored without any.
func (r *Record) OldResults(tableID string, ended time.Time) []Result {
	return r.results(tableID, ended, r.sides(nil))
}

func (r *Record) results(tableID string, ended time.Time, sides []Side) (results []Result) {
	if sides == nil {
		return nil
	}
	// Of someone who has had two seats, the later counts.
	holdings := r.LastHoldings()
	slices.SortStableFunc(holdings, func(a, b Holding) int { return b.From - a.From })
	for _, h := range holdings {
		if h.Player == "" || h.Guest || slices.ContainsFunc(results, func(r Result) bool { return r.Player == h.Player }) {
			continue
		}
		results = append(results, Result{
			Player: h.Player, Table: tableID, Round: r.Round, Game: r.Game, Ended: ended, Seat: h.Seat, Sides: sides,
			Options: r.Options, Assisted: r.assisted(), Practice: r.Practice,
		})
	}
	return results
}

// sides returns nil for a round with no winner or loser. Without g they have no Who.
func (r *Record) sides(g *game.Game) []Side {
	if r.Result == nil || r.Result.Abandoned {
		return nil
	}
	holdings := r.LastHoldings()
	sides, holders := make([]Side, len(holdings)), make([]Holder, len(holdings))
	for seat, h := range holdings {
		sides[seat], holders[seat] = Side{Bot: h.Bot, Guest: h.Guest, Outcome: outcome(r.Result.Winners, seat)}, h.Holder
		if seat < len(r.Result.Scores) {
			sides[seat].Score = r.Result.Scores[seat]
		}
	}
	if g != nil {
		for seat, who := range sideNames(g, r.Options, holders) {
			sides[seat].Who = who
		}
	}
	return sides
}

func outcome(winners []int, seat int) game.Outcome {
	switch {
	case !slices.Contains(winners, seat):
		return game.Loss
	case len(winners) > 1:
		return game.Draw
	}
	return game.Win
}

func (r *Record) assisted() bool {
	return r.Practice || r.Has(Hint, Takeback, Lend, Reissue) || slices.ContainsFunc(r.Holders, Holder.Lent)
}
