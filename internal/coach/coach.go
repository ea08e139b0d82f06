// Package coach helps people learn from play: it reviews finished rounds, steps
// through them, judges other moves in them, and analyses positions.
package coach

import (
	"cmp"
	"context"
	"iter"

	"parlor/internal/background"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/text"
	"parlor/internal/think"
)

// Coach is safe for concurrent use once its exported fields are set.
type Coach struct {
	Games   game.List
	Tables  *live.Tables
	Thinker think.Thinker
	Tasks   *background.Tasks

	reviews reviews
}

func (c *Coach) finished(ctx context.Context, id string, round int) (*live.Record, *game.Game, error) {
	record, err := c.Tables.Record(ctx, "", id, round)
	if err != nil {
		return nil, nil, err
	}
	g, err := c.Games.Find(record.Game)
	return record, g, err
}

// Frames returns some positions of a finished round. [review.Frames] explains them.
func (c *Coach) Frames(ctx context.Context, id string, round int, wanted review.Window) (iter.Seq2[review.Frame, error], error) {
	record, g, err := c.finished(ctx, id, round)
	if err != nil {
		return nil, err
	}
	if wanted.Eyes < review.Mover || wanted.Eyes >= len(record.Seats) {
		return nil, refusal.Invalid.New(text.New("room.noSuchSeat", text.Args{"seat": wanted.Eyes}))
	}
	return review.Frames(g, &record.Record, wanted), nil
}

// PracticeStart says where a practice round starts.
type PracticeStart struct {
	Ply int    `json:"ply" doc:"The ply of the move to play differently."`
	Bot string `json:"bot,omitempty" doc:"The bot for the seats that people had; by default, hard."`
}

// Practise opens a table at which the caller plays on against the computer from
// just before one move of a finished round.
func (c *Coach) Practise(ctx context.Context, caller, id string, round int, from PracticeStart) (*live.View, error) {
	record, g, err := c.finished(ctx, id, round)
	if err != nil {
		return nil, err
	}
	return c.Tables.OpenBuilt(ctx, caller, func(id string) (*table.Table, error) {
		return table.Practise(id, caller, g, record.Record, from.Ply, cmp.Or(from.Bot, "hard"), storage.Now())
	})
}

// Analyse values every move of a position. It needs no table and stores nothing.
func (c *Coach) Analyse(ctx context.Context, gameID string, query game.Query) (*game.Analysis[any], error) {
	g, err := c.Games.Find(gameID)
	if err != nil {
		return nil, refusal.NotFound.From(err)
	}
	if g.Analyse == nil {
		return nil, refusal.NotFound.New(text.New("room.noAnalysis"))
	}
	answer, err := c.Thinker.Think(ctx, think.Question{Kind: think.Analyse, Game: gameID, Query: query})
	return answer.Analysis, err
}
