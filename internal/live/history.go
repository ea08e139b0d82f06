package live

import (
	"cmp"
	"context"
	"math"
	"time"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
)

// listedRounds is how many rounds [Tables.Rounds] returns at a time.
const listedRounds = 50

// Record is the record of a finished round, with who played it.
type Record struct {
	table.Record
	Players  []player.Appearance `json:"players" doc:"Who had each seat last. The result is theirs."`
	Holdings []Holding           `json:"holdings" doc:"Who had each seat at the deal, then each who took one over."`
	You      []int               `json:"you" doc:"The seats among players that were the caller's."`
}

// Holding says who had a seat, from one ply until the seat's next holding.
type Holding struct {
	player.Appearance
	Seat int `json:"seat"`
	From int `json:"from" doc:"The ply of the first entry that is theirs. An event is theirs if its ply is above this."`
}

func holdings(cast player.Cast, held []table.Holding) []Holding {
	shown := make([]Holding, len(held))
	for i, h := range held {
		shown[i] = Holding{cast.Of(h), h.Seat, h.From}
	}
	return shown
}

// NamesAt returns, in English, the name of whoever had each seat at a ply.
func (r *Record) NamesAt(ply int) []string {
	names := make([]string, len(r.Players))
	for _, h := range r.Holdings {
		if h.From <= ply {
			names[h.Seat] = h.Name
		}
	}
	return names
}

// Summary is a finished round in a table's history.
type Summary struct {
	Round   int                 `json:"round"`
	Game    string              `json:"game"`
	Dealt   time.Time           `json:"dealt"`
	Players []player.Appearance `json:"players" doc:"Who had each seat last. The result is theirs."`
	You     []int               `json:"you" doc:"The seats among those that were the caller's."`
	Result  game.Result         `json:"result"`
}

// Rounds returns a table's finished rounds numbered below before, or its latest
// ones if before is 0, latest first.
func (ts *Tables) Rounds(ctx context.Context, caller, id string, before int) ([]Summary, error) {
	if err := ts.with(ctx, id, inMemory, func(*cached) error { return nil }); err != nil {
		return nil, err
	}
	records, err := ts.Store.Rounds(ctx, id, min(cmp.Or(before, math.MaxInt32), math.MaxInt32), listedRounds)
	if err != nil {
		return nil, storage.Refusal(err)
	}
	summaries, known := []Summary{}, profiles{}
	for _, record := range records {
		cast, err := ts.cast(ctx, &record, known)
		if err != nil {
			return nil, err
		}
		last := record.LastHoldings()
		summary := Summary{record.Round, record.Game, record.Dealt, cast.All(last), seatsOf(caller, last), *record.Result}
		summaries = append(summaries, summary)
	}
	return summaries, nil
}

func seatsOf(caller string, held []table.Holding) []int {
	seats := []int{}
	for _, h := range held {
		if caller != "" && h.Player == caller {
			seats = append(seats, h.Seat)
		}
	}
	return seats
}

// cast returns who played a round. It adds to known the players that it lacks.
func (ts *Tables) cast(ctx context.Context, record *table.Record, known profiles) (player.Cast, error) {
	g, err := ts.Games.Find(record.Game)
	for _, h := range record.Holdings() {
		if _, ok := known[h.Player]; !ok && h.Player != "" && err == nil {
			known[h.Player], err = ts.lookUpAs(ctx, h.Player, record.MemberOf(h.Player))
		}
	}
	return player.Cast{Game: g, Options: record.Options, Holders: record.Holders, Players: known}, err
}

// Record returns the record of a round, seed and all, once that round is over.
func (ts *Tables) Record(ctx context.Context, caller, id string, round int) (*Record, error) {
	notOver := refusal.Conflict.New(text.New("room.roundNotOver", text.Args{"round": round}))
	err := ts.with(ctx, id, latest, func(l *cached) error {
		switch t := l.table; {
		case round < 1 || round > t.Round:
			return refusal.NotFound.New(text.New("room.noSuchRound", text.Args{"round": round}))
		case round == t.Round && t.Status() != table.Over:
			return notOver
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	record, err := ts.Store.Round(ctx, id, round)
	if err != nil {
		return nil, storage.RefusalOr(err, errNoTable)
	}
	if record.Result == nil {
		return nil, notOver
	}
	cast, err := ts.cast(ctx, record, profiles{})
	if err != nil {
		return nil, err
	}
	last := record.LastHoldings()
	shown := &Record{Record: *record, Players: cast.All(last), You: seatsOf(caller, last), Holdings: holdings(cast, record.Holdings())}

	// Players' ids stay on the server.
	shown.Holders, shown.Entries = nil, game.Listed(record.Entries)
	for ply := range shown.Entries {
		shown.Entries[ply].Player = ""
	}
	return shown, nil
}
