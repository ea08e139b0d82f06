package tictactoe

import (
	"bytes"
	"fmt"
	"time"

	"parlor/internal/game"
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

// How a cell is written: free, or marked by seat 0 or 1.
const (
	free   = '.'
	tokens = "xo"
)

type state struct {
	shape
	cells []byte
	left  int // free cells
	mover int // the seat that marks next, were the round to go on
	last  string
	won   [][]string
}

func newState(s shape, first int) *state {
	return &state{shape: s, cells: bytes.Repeat([]byte{free}, s.area()), left: s.area(), mover: first}
}

func start(setup game.Setup) (game.State[View, Event], []game.Event[Event], error) {
	return newState(shapeOf(setup.Options), setup.First), nil, nil
}

func (s *state) Turn() int {
	if s.won != nil || s.left == 0 {
		return game.Nobody
	}
	return s.mover
}

func (s *state) Play(move string, _ time.Duration) ([]game.Event[Event], error) {
	cell, err := s.cell(move)
	if err != nil {
		return nil, err
	}
	if s.cells[cell] != free {
		return nil, fmt.Errorf("%s is taken: choose a free cell", move)
	}
	seat := s.mover
	s.cells[cell] = tokens[seat]
	s.left--
	s.mover, s.last, s.won = 1-seat, s.name(cell), s.linesThrough(s.cells, cell)

	events := []game.Event[Event]{game.Public(Event{Type: "mark", Seat: seat, Cell: s.last})}
	if s.won != nil {
		events = append(events, game.Public(Event{Type: "win", Seat: seat, Lines: s.won}))
	} else if s.left == 0 {
		events = append(events, game.Public(Event{Type: "draw", Seat: seat}))
	}
	return events, nil
}

func (s *state) View(int) View {
	return View{Width: s.width, Height: s.height, Line: s.line, Cells: string(s.cells), Last: s.last, Won: s.won}
}

func (s *state) Scores() []int {
	scores := make([]int, 2)
	if s.won != nil {
		scores[1-s.mover] = 1
	}
	return scores
}

func (s *state) Winners() []int {
	if s.Turn() != game.Nobody {
		return nil
	}
	return game.Leaders(s.Scores())
}

func (v View) shape() shape { return shape{v.Width, v.Height, v.Line} }

func legal(v View) []string {
	moves := make([]string, 0, len(v.Cells))
	for y := range v.Height {
		for x := range v.Width {
			if v.Cells[y*v.Width+x] == free {
				moves = append(moves, cellNames[y][x])
			}
		}
	}
	return moves
}
