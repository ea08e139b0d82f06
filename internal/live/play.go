package live

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/think"
)

// Place names the position that a request answers.
type Place struct {
	Round int `json:"round"`
	Ply   int `json:"ply"`
}

// Move is a move, with the position that it answers.
type Move struct {
	Place
	Move string `json:"move" doc:"One of the table's legal moves."`
}

// Move plays a move and returns the table once it is stored. The same move sent
// again changes nothing, and is no error.
func (ts *Tables) Move(ctx context.Context, caller, id string, m Move) (view *View, err error) {
	err = ts.move(ctx, caller, id, m, func(l *cached) { view = l.view(caller, everything) })
	return view, err
}

func (ts *Tables) move(ctx context.Context, caller, id string, m Move, then func(*cached)) error {
	if caller == "" {
		return player.ErrUnknown
	}
	op := func(t *table.Table) error { return t.Move(caller, m.Round, m.Ply, m.Move, storage.Now()) }

	// Trust memory first: if it is behind another node, the move either loses at
	// the store or is refused here, and gets a second look.
	return ts.with(ctx, id, inMemory, func(l *cached) error {
		err := ts.change(ctx, l, op)
		if err != nil && ts.Cluster != nil && refusal.Of(err).Kind < refusal.Broken {
			if err = ts.load(ctx, l); err == nil {
				err = ts.change(ctx, l, op)
			}
		}
		if err != nil && l.table != nil && m.Round < l.table.Round && ts.playedEarlier(ctx, caller, id, m) {
			err = nil
		}
		if err == nil {
			then(l)
		}
		return err
	})
}

// playedEarlier reports whether m repeats a move of a round that the table has left behind.
func (ts *Tables) playedEarlier(ctx context.Context, caller, id string, m Move) bool {
	record, err := ts.Store.Round(ctx, id, m.Round)
	if err != nil {
		return false
	}
	var seats []int
	for seat := range record.Holders {
		if table.HoldingAt(record.Holdings(), seat, m.Ply).Player == caller {
			seats = append(seats, seat)
		}
	}
	return record.Repeats(seats, m.Ply, m.Move)
}

// Resign gives up the given round, in one of the caller's seats if seat is not nil.
func (ts *Tables) Resign(ctx context.Context, caller, id string, round int, seat *int) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.Resign(caller, round, seat) })
}

// Rematch asks for the round after the given one, which is dealt once every
// player has asked. A round still in play is restarted, unless others are in it.
func (ts *Tables) Rematch(ctx context.Context, caller, id string, round int) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.Rematch(caller, round) })
}

// TakeBack undoes the caller's last move and every move after it.
func (ts *Tables) TakeBack(ctx context.Context, caller, id string, at Place) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.TakeBack(caller, at.Round, at.Ply) })
}

// Pause stops or restarts a solo round's clock. Making a move restarts it too.
func (ts *Tables) Pause(ctx context.Context, caller, id string, paused bool) (*View, error) {
	return ts.act(ctx, caller, id, func(t *table.Table) error { return t.Pause(caller, paused, storage.Now()) })
}

// Attend says that the caller's page shows a solo round's clock. See [table.Table.Attend].
func (ts *Tables) Attend(ctx context.Context, caller, id string) error {
	_, err := ts.act(ctx, caller, id, func(t *table.Table) error { return t.Attend(caller, storage.Now()) })
	return err
}

// Advice is a hint, and the table once its record notes the hint.
type Advice struct {
	game.Hint
	Phrase   string `json:"phrase" doc:"The message in English, with {0}, {1}… in place of the seats' names."`
	Sentence string `json:"why" doc:"The phrase, with the seats' names in it."`
	Table    *View  `json:"table"`
}

// Hint suggests a move to the caller. That is one more entry in the record.
func (ts *Tables) Hint(ctx context.Context, caller, id string, at Place) (*Advice, error) {
	q := think.Question{Kind: think.Hint, Ply: at.Ply}
	_, err := ts.act(ctx, caller, id, func(t *table.Table) error {
		if err := t.CheckHint(caller, at.Round, at.Ply); err != nil {
			return err
		}
		q.Game, q.Table, q.Record = t.Game, t.ID, recordOf(t.Current)
		return nil
	})
	if err != nil {
		return nil, err
	}
	answer, err := ts.Thinker.Think(ctx, q)
	if err != nil {
		return nil, err
	}
	view, err := ts.act(ctx, caller, id, func(t *table.Table) error {
		return t.NoteHint(caller, at.Round, at.Ply, answer.Hint.Move)
	})
	if err != nil {
		return nil, err
	}
	names := make([]string, len(view.Seats))
	for seat, s := range view.Seats {
		names[seat] = s.Name
	}
	return &Advice{Hint: *answer.Hint, Phrase: answer.Hint.Why.String(), Sentence: answer.Hint.Why.English(names), Table: view}, nil
}
