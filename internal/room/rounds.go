package room

import (
	"cmp"
	"context"
	"math"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/table"
	"parlor/internal/text"
)

// listedRounds is how many rounds [Room.Rounds] returns at a time.
const listedRounds = 50

// Record is the record of a finished round, with who played it.
type Record struct {
	table.Record
	Players []Face `json:"players"`
}

// Summary is a finished round in a table's history.
type Summary struct {
	Round   int         `json:"round"`
	Game    string      `json:"game"`
	Dealt   time.Time   `json:"dealt"`
	Players []Face      `json:"players"`
	Result  game.Result `json:"result"`
}

// Rounds returns a table's finished rounds numbered below before, or its latest
// ones if before is 0, latest first.
func (r *Room) Rounds(ctx context.Context, id string, before int) ([]Summary, error) {
	if err := r.with(ctx, id, inMemory, func(*live) error { return nil }); err != nil {
		return nil, err
	}
	records, err := r.Store.Rounds(ctx, id, min(cmp.Or(before, math.MaxInt32), math.MaxInt32), listedRounds)
	if err != nil {
		return nil, stored(err)
	}
	summaries := []Summary{}
	players := map[string]Player{}
	for _, record := range records {
		faces, err := r.faces(ctx, &record, players)
		if err != nil {
			return nil, err
		}
		summaries = append(summaries, Summary{record.Round, record.Game, record.Dealt, faces, *record.Result})
	}
	return summaries, nil
}

// faces returns who played a round. It looks up the players that known lacks.
func (r *Room) faces(ctx context.Context, record *table.Record, known map[string]Player) ([]Face, error) {
	g, err := r.Games.Find(record.Game)
	if err != nil {
		return nil, err
	}
	faces := make([]Face, len(record.Holders))
	for seat, h := range record.Holders {
		if _, ok := known[h.Player]; !ok && h.Player != "" {
			if known[h.Player], err = r.nameOf(ctx, h.Player); err != nil {
				return nil, err
			}
		}
		faces[seat] = face(g, record.Options, record.Holders, seat, known[h.Player])
	}
	return faces, nil
}

// Record returns the record of a round, seed and all, once that round is over.
func (r *Room) Record(ctx context.Context, id string, round int) (*Record, error) {
	notOver := refusal.Conflict.New(text.Untranslated("round %d is not over yet, so its record is still secret", round))
	err := r.with(ctx, id, latest, func(l *live) error {
		switch t := l.table; {
		case round < 1 || round > t.Round:
			return refusal.NotFound.New(text.Untranslated("this table has no round %d", round))
		case round == t.Round && t.Status() != table.Over:
			return notOver
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	record, err := r.Store.Round(ctx, id, round)
	if err != nil {
		return nil, found(err, noSuchTable)
	}
	if record.Result == nil {
		return nil, notOver
	}
	faces, err := r.faces(ctx, record, map[string]Player{})
	shown := &Record{Record: *record, Players: faces}
	shown.Holders, shown.Entries = nil, game.Listed(record.Entries)
	return shown, err
}

// Frames returns each position of a finished round. [review.Frames] explains eyes.
func (r *Room) Frames(ctx context.Context, id string, round, eyes int) ([]review.Frame, error) {
	record, g, err := r.finished(ctx, id, round)
	if err != nil {
		return nil, err
	}
	if eyes < review.Mover || eyes >= len(record.Seats) {
		return nil, refusal.Invalid.New(text.Untranslated("that round has no seat %d", eyes))
	}
	return review.Frames(g, &record.Record, eyes)
}

// Retry says where a practice round starts.
type Retry struct {
	Ply int    `json:"ply" doc:"The ply of the move to play differently."`
	Bot string `json:"bot,omitempty" doc:"The bot for the seats that people had; by default, hard."`
}

// Practise opens a table at which the caller plays on against the computer from
// just before one move of a finished round.
func (r *Room) Practise(ctx context.Context, player, id string, round int, from Retry) (*View, error) {
	record, g, err := r.finished(ctx, id, round)
	if err != nil {
		return nil, err
	}
	return r.open(ctx, player, func(id string) (*table.Table, error) {
		return table.Practise(id, player, g, record.Record, from.Ply, cmp.Or(from.Bot, "hard"), now())
	})
}

func (r *Room) finished(ctx context.Context, id string, round int) (*Record, *game.Game, error) {
	record, err := r.Record(ctx, id, round)
	if err != nil {
		return nil, nil, err
	}
	g, err := r.Games.Find(record.Game)
	return record, g, err
}
