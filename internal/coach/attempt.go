package coach

import (
	"context"
	"slices"

	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/table"
	"parlor/internal/text"
	"parlor/internal/think"
)

// Attempt is a move tried in place of one that was played.
type Attempt struct {
	Ply  int    `json:"ply" doc:"The ply of the move that was played."`
	Move string `json:"move" maxLength:"64"`
}

// Attempted is the review of an [Attempt].
type Attempted struct {
	Move  review.Move  `json:"move"`
	Frame review.Frame `json:"frame" doc:"The position after it, as its seat would have seen it."`
}

// Try judges another move at one ply of a finished round. It stores nothing.
func (c *Coach) Try(ctx context.Context, id string, round int, try Attempt) (*Attempted, error) {
	record, g, err := c.finished(ctx, id, round)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(review.Plies(&record.Record), try.Ply) {
		return nil, refusal.Invalid.New(text.New("room.notAMove", text.Args{"ply": try.Ply}))
	}
	played, varied := record.Entries[try.Ply], record.Record
	entry := table.Entry{Kind: table.Move, Seat: played.Seat, Move: try.Move, AtMs: played.AtMs}
	varied.Entries = append(slices.Clone(record.Entries[:try.Ply]), entry)
	frame, err := review.FrameAfter(g, &varied, try.Ply)
	if err != nil { // all but the last move have been replayed before
		return nil, refusal.Invalid.From(err)
	}
	answer, err := c.Thinker.Think(ctx, think.Question{Kind: think.Judge, Game: record.Game, Record: &varied, Ply: try.Ply, Awaited: true})
	if err != nil {
		return nil, err
	}
	answer.Move.Why = answer.Move.Message.English(record.NamesAt(try.Ply))
	return &Attempted{*answer.Move, frame}, nil
}
