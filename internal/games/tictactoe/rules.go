package tictactoe

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
)

// View is the board, which everyone sees whole.
type View struct {
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Line   int        `json:"line" doc:"How many marks in a row win."`
	Cells  string     `json:"cells" doc:"Row by row from the top left: x for seat 0, o for seat 1, and a dot for a free cell."`
	Last   string     `json:"last,omitempty" doc:"The cell marked last."`
	Won    [][]string `json:"won,omitempty" doc:"The winning lines, each from end to end."`
}

// Event is a mark, or the end of the round that it brought.
type Event struct {
	Type string `json:"type" enum:"mark,win,draw"`
	Seat int    `json:"seat" doc:"Who made the mark."`
	Cell string `json:"cell,omitempty"`
	// Lines is never changed, so the event and the views share it.
	Lines [][]string `json:"lines,omitempty" doc:"The lines that won, each from end to end."`
}

// state is a position whose sides are seats.
type state struct{ *grid.Position }

func start(setup game.Setup) (game.State[View, Event], []game.Event[Event], error) {
	return state{grid.New(shapeOf(setup.Options), setup.First)}, nil, nil
}

func (s state) Turn() int {
	if s.Over() {
		return game.Nobody
	}
	return s.Mover
}

func (s state) Play(move string, _ time.Duration) ([]game.Event[Event], error) {
	seat := s.Mover
	if err := s.Take(move); err != nil {
		return nil, err
	}
	events := []game.Event[Event]{game.Public(Event{Type: "mark", Seat: seat, Cell: s.Last})}
	if s.Won != nil {
		events = append(events, game.Public(Event{Type: "win", Seat: seat, Lines: s.Won}))
	} else if s.Left == 0 {
		events = append(events, game.Public(Event{Type: "draw", Seat: seat}))
	}
	return events, nil
}

func (s state) View(int) View {
	return View{Width: s.Width, Height: s.Height, Line: s.Line, Cells: string(s.Cells), Last: s.Last, Won: s.Won}
}

func (s state) Scores() []int {
	scores := make([]int, 2)
	if s.Won != nil {
		scores[1-s.Mover] = 1
	}
	return scores
}

func (s state) Winners() []int {
	if !s.Over() {
		return nil
	}
	return game.Leaders(s.Scores())
}

func (v View) shape() grid.Shape { return grid.Shape{Width: v.Width, Height: v.Height, Line: v.Line} }

func legal(v View) []string { return v.shape().FreeNames(v.Cells) }
