package room

import (
	"context"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/text"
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
func (r *Room) Move(ctx context.Context, player, id string, m Move) (view *View, err error) {
	err = r.move(ctx, player, id, m, func(l *live) { view = l.view(player, everything) })
	return view, err
}

func (r *Room) move(ctx context.Context, player, id string, m Move, then func(*live)) error {
	if player == "" {
		return errNoPlayer
	}
	op := func(t *table.Table) error { return t.Move(player, m.Round, m.Ply, m.Move, now()) }

	// Trust memory first: if it is behind another node, the move either loses at
	// the store or is refused here, and gets a second look.
	return r.with(ctx, id, inMemory, func(l *live) error {
		err := r.change(ctx, l, op)
		if err != nil && r.Cluster != nil && refusal.Of(err).Kind < refusal.Broken {
			if err = r.load(ctx, l); err == nil {
				err = r.change(ctx, l, op)
			}
		}
		if err != nil && l.table != nil && m.Round < l.table.Round && r.playedEarlier(ctx, player, id, m) {
			err = nil
		}
		if err == nil {
			then(l)
		}
		return err
	})
}

// playedEarlier reports whether m repeats a move of a round that the table has left behind.
func (r *Room) playedEarlier(ctx context.Context, player, id string, m Move) bool {
	record, err := r.Store.Round(ctx, id, m.Round)
	if err != nil {
		return false
	}
	var seats []int
	for seat, h := range record.Holders {
		if h.Player == player {
			seats = append(seats, seat)
		}
	}
	return record.Repeats(seats, m.Ply, m.Move)
}

// Resign gives up the given round.
func (r *Room) Resign(ctx context.Context, player, id string, round int) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error { return t.Resign(player, round) })
}

// Rematch asks for the round after the given one, which is dealt once every
// player has asked. A round still in play is restarted, unless others are in it.
func (r *Room) Rematch(ctx context.Context, player, id string, round int) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error { return t.Rematch(player, round) })
}

// TakeBack undoes the caller's last move and every move after it.
func (r *Room) TakeBack(ctx context.Context, player, id string, at Place) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error { return t.TakeBack(player, at.Round, at.Ply) })
}

// Pause stops or restarts a solo round's clock. Making a move restarts it too.
func (r *Room) Pause(ctx context.Context, player, id string, paused bool) (*View, error) {
	return r.act(ctx, player, id, func(t *table.Table) error { return t.Pause(player, paused, now()) })
}

// Advice is a hint, and the table once its record notes the hint.
type Advice struct {
	game.Hint
	Phrase   string `json:"phrase" doc:"The message in English, with {0}, {1}… in place of the seats' names."`
	Sentence string `json:"why" doc:"The phrase, with the seats' names in it."`
	Table    *View  `json:"table"`
}

// Hint suggests a move to the caller. That is one more entry in the record.
func (r *Room) Hint(ctx context.Context, player, id string, at Place) (*Advice, error) {
	q := think.Question{Kind: think.Hint, Ply: at.Ply}
	_, err := r.act(ctx, player, id, func(t *table.Table) error {
		if err := t.CheckHint(player, at.Round, at.Ply); err != nil {
			return err
		}
		q.Game, q.Record = t.Game, snapshot(t.Current)
		return nil
	})
	if err != nil {
		return nil, err
	}
	answer, err := r.Thinker.Think(ctx, q)
	if err != nil {
		return nil, err
	}
	view, err := r.act(ctx, player, id, func(t *table.Table) error {
		return t.NoteHint(player, at.Round, at.Ply, answer.Hint.Move)
	})
	if err != nil {
		return nil, err
	}
	var faces []Face
	for _, s := range view.Seats {
		faces = append(faces, s.Face)
	}
	return &Advice{Hint: *answer.Hint, Phrase: answer.Hint.Why.String(), Sentence: answer.Hint.Why.English(names(faces)), Table: view}, nil
}

// Analyse values every move of a position. It needs no table and stores nothing.
func (r *Room) Analyse(ctx context.Context, gameID string, query game.Query) (*game.Analysis[any], error) {
	g, err := r.game(gameID, refusal.NotFound)
	if err != nil {
		return nil, err
	}
	if g.Analyse == nil {
		return nil, refusal.NotFound.New(text.Untranslated("%s has no analysis board", g.Name))
	}
	answer, err := r.Thinker.Think(ctx, think.Question{Kind: think.Analyse, Game: gameID, Query: query})
	return answer.Analysis, err
}
