package review

import (
	"iter"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Frame is one position of a finished round, for stepping through it.
type Frame struct {
	Ply    int      `json:"ply" doc:"The ply of the move that led here, or -1 for the deal."`
	Seat   int      `json:"seat" doc:"The seat that made that move, or -1."`
	Move   string   `json:"move"`
	Events []any    `json:"events" doc:"The game's events of that move."`
	Viewer int      `json:"viewer" doc:"Whose eyes the view is: a seat, -1 for a spectator's, -2 with everything shown."`
	View   any      `json:"view"`
	Turn   int      `json:"turn"`
	Legal  []string `json:"legal" doc:"The moves of the seat to move."`
	Scores []int    `json:"scores"`
}

// Mover asks [Frames] for each position as the seat to move saw it.
const Mover = -3

// Window says which of a round's frames are wanted. Frame 0 is the deal, and frame
// n the position after the nth move that stood.
type Window struct {
	Eyes        int // a seat, [game.Spectator], [game.Referee] or [Mover]
	From, Limit int // no limit if that is zero

	// Outline leaves out the views, events and legal moves, which are nearly all the weight.
	Outline bool
}

// Frames yields the wanted frames one at a time, since those of a long round would
// fill memory. It ends with the first error.
func Frames(g *game.Game, record *table.Record, w Window) iter.Seq2[Frame, error] {
	return func(yield func(Frame, error) bool) {
		p, events, err := g.Start(record.Setup)
		e := table.Entry{Seat: game.Nobody}
		for n, ply := range append([]int{-1}, record.Line(len(record.Entries))...) {
			if err == nil && ply >= 0 {
				e = record.Entries[ply]
				events, err = e.Play(p)
			}
			switch {
			case err != nil:
				yield(Frame{}, err)
				return
			case n < w.From:
			case w.Limit > 0 && n-w.From >= w.Limit, !yield(w.frame(p, ply, e, events), nil):
				return
			}
		}
	}
}

func (w Window) frame(p game.Position, ply int, e table.Entry, events []game.Event[any]) Frame {
	if !w.Outline {
		return frame(p, ply, e, events, w.Eyes)
	}
	return Frame{
		Ply: ply, Seat: e.Seat, Move: e.Move, Events: []any{}, Viewer: game.Spectator, View: struct{}{},
		Turn: p.Turn(), Legal: []string{}, Scores: append([]int{}, p.Scores()...),
	}
}

// FrameAfter returns the position after the move at ply, as its seat saw it.
func FrameAfter(g *game.Game, record *table.Record, ply int) (Frame, error) {
	p, err := record.Position(g, ply)
	if err != nil {
		return Frame{}, err
	}
	e := record.Entries[ply]
	events, err := e.Play(p)
	if err != nil {
		return Frame{}, err
	}
	return frame(p, ply, e, events, e.Seat), nil
}

// line plays moves in place of m. What an error allowed is shown from the
// position after it, so that the first move of a line is always the strong one.
func line(g *game.Game, record *table.Record, m Move, moves []string) (*Line, error) {
	p, err := record.Position(g, m.Ply)
	if err != nil {
		return nil, err
	}
	frames, err := Play(p, moves)
	if err != nil {
		return nil, err
	}
	if m.Erred() && moves[0] == m.Move && len(moves) > 1 {
		return &Line{From: m.Ply + 1, Moves: moves[1:], Frames: frames[1:]}, nil
	}
	return &Line{From: m.Ply, Moves: moves, Frames: frames}, nil
}

// Play makes moves in p, and returns the position after each as the seat that
// makes the first sees it. The frames' plies count from 0.
func Play(p game.Position, moves []string) ([]Frame, error) {
	eyes, frames := p.Turn(), make([]Frame, len(moves))
	for i, move := range moves {
		e := table.Entry{Kind: table.Move, Seat: p.Turn(), Move: move}
		events, err := e.Play(p)
		if err != nil {
			return nil, err
		}
		frames[i] = frame(p, i, e, events, eyes)
	}
	return frames, nil
}

// frame returns p, which e and its events have just led to.
func frame(p game.Position, ply int, e table.Entry, events []game.Event[any], eyes int) Frame {
	if eyes == Mover {
		if eyes = p.Turn(); eyes == game.Nobody {
			eyes = e.Seat
		}
	}
	return Frame{
		Ply: ply, Seat: e.Seat, Move: e.Move, Events: game.SeenBy(events, eyes),
		Viewer: eyes, View: p.View(eyes),
		Turn: p.Turn(), Legal: game.Listed(p.Legal()), Scores: append([]int{}, p.Scores()...),
	}
}
