package player

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
)

// ResultsPerPage is how many results a page has unless another number is asked for.
const ResultsPerPage = 100

// RoundResult is what one round meant for the caller.
type RoundResult struct {
	Table     string       `json:"table" doc:"The table may be gone."`
	Round     int          `json:"round"`
	Game      string       `json:"game"`
	Outcome   game.Outcome `json:"outcome" enum:"win,draw,loss"`
	Ended     time.Time    `json:"ended"`
	Assisted  bool         `json:"assisted" doc:"The round was practice, or had a hint, a takeback, a stand-in or a seat that changed hands."`
	Practice  bool         `json:"practice,omitempty"`
	Seat      int          `json:"seat"`
	Score     int          `json:"score"`
	Options   game.Options `json:"options"`
	Opponents []Opponent   `json:"opponents"`
}

// Opponent is another seat in a [RoundResult].
type Opponent struct {
	Kind  SeatKind `json:"kind" enum:"player,guest,bot"`
	Bot   string   `json:"bot,omitempty"`
	Score int      `json:"score"`
}

// ResultPage is some of a player's results.
type ResultPage struct {
	Results []RoundResult `json:"results" doc:"Newest first."`
	Next    string        `json:"next,omitempty" doc:"Send this as before for the next page. The last page has none."`
}

// Results returns up to limit of a player's results: the newest, or those that
// follow the page whose Next is before.
func (p *Players) Results(ctx context.Context, id, before string, limit int) (ResultPage, error) {
	if id == "" {
		return ResultPage{}, ErrUnknown
	}
	var after storage.ResultKey
	if before != "" {
		var ms int64
		if _, err := fmt.Sscanf(before, "%d-%d-%s", &ms, &after.Round, &after.Table); err != nil {
			return ResultPage{}, refusal.Invalid.New(text.New("room.badPage"))
		}
		after.Ended = time.UnixMilli(ms)
	}
	limit = cmp.Or(limit, ResultsPerPage)
	results, err := p.Store.Results(ctx, id, after, limit+1)
	page := ResultPage{Results: make([]RoundResult, 0, len(results))}
	if len(results) > limit {
		results = results[:limit]
		last := results[limit-1]
		page.Next = fmt.Sprintf("%d-%d-%s", last.Ended.UnixMilli(), last.Round, last.Table)
	}
	for _, r := range results {
		page.Results = append(page.Results, shown(r))
	}
	return page, storage.Refusal(err)
}

// AllResults returns every result of a player's, newest first.
func (p *Players) AllResults(ctx context.Context, id string) ([]RoundResult, error) {
	page, err := p.Results(ctx, id, "", math.MaxInt32-1)
	return page.Results, err
}

func shown(r table.Result) RoundResult {
	result := RoundResult{
		Table: r.Table, Round: r.Round, Game: r.Game, Outcome: r.Outcome(), Ended: r.Ended, Assisted: r.Assisted,
		Practice: r.Practice, Seat: r.Seat, Score: r.Sides[r.Seat].Score, Options: r.Options, Opponents: []Opponent{},
	}
	for seat, side := range r.Sides {
		opponent := Opponent{Kind: SeatPlayer, Bot: side.Bot, Score: side.Score}
		switch {
		case seat == r.Seat:
			continue
		case side.Bot != "":
			opponent.Kind = SeatBot
		case side.Guest:
			opponent.Kind = SeatGuest
		}
		result.Opponents = append(result.Opponents, opponent)
	}
	return result
}
