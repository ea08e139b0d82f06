package fourinarow

import (
	"time"

	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// View is the board, which everyone sees whole.
type View struct {
	Moves string   `json:"moves" doc:"The columns played so far, such as 4453."`
	First int      `json:"first" doc:"The seat that dropped the first disc."`
	Won   []string `json:"won,omitempty" doc:"The cells of the winning lines: a1 is the bottom left."`
}

// Event is a disc that fell, or what came of it.
type Event struct {
	Type   string   `json:"type" enum:"drop,block,win,draw"`
	Seat   int      `json:"seat" doc:"Who dropped the disc."`
	Column int      `json:"column" doc:"From 1 at the left."`
	Row    int      `json:"row" doc:"From 1 at the bottom."`
	Cells  []string `json:"cells,omitempty" doc:"The other side's discs that were blocked, or the lines that won."`
}

type state struct {
	board solver.Position
	view  View // what it refers to is replaced, never changed
}

func start(setup game.Setup) (game.State[View, Event], []game.Event[Event], error) {
	return &state{view: View{First: setup.First}}, nil, nil
}

// mover returns the seat that drops the next disc, were the round to go on.
func (s *state) mover() int { return (s.view.First + len(s.view.Moves)) % 2 }

func (s *state) Turn() int {
	if s.board.Over() {
		return game.Nobody
	}
	return s.mover()
}

func (s *state) Play(move string, _ time.Duration) ([]game.Event[Event], error) {
	if len(move) != 1 || move < "1" || move > "7" {
		return nil, text.New("fourinarow.noColumn", text.Args{"given": text.Quote(move)})
	}
	before, column := s.board, columnNamed(move)
	cell := before.Landing(column)
	if cell == 0 {
		return nil, text.New("fourinarow.columnFull", text.Args{"column": column + 1})
	}
	seat := s.mover()
	_, row := cell.First()
	event := func(kind string, cells []string) game.Event[Event] {
		return game.Public(Event{Type: kind, Seat: seat, Column: column + 1, Row: row + 1, Cells: cells})
	}
	s.board = before.Play(column)
	s.view.Moves += move

	events := []game.Event[Event]{event("drop", nil)}
	if s.board.Lost() {
		s.view.Won = cellNames(linesAt(before.Own(), cell))
		return append(events, event("win", s.view.Won)), nil
	}
	if before.OtherThreats()&cell != 0 {
		events = append(events, event("block", cellNames(linesAt(before.Other(), cell)&^cell)))
	}
	if s.board.Over() {
		events = append(events, event("draw", nil))
	}
	return events, nil
}

func (s *state) View(int) View { return s.view }

func (s *state) Scores() []int {
	scores := make([]int, 2)
	if s.board.Lost() {
		scores[1-s.mover()] = 1
	}
	return scores
}

func (s *state) Winners() []int {
	if !s.board.Over() {
		return nil
	}
	return game.Leaders(s.Scores())
}

// columnNamed returns the column of a legal move.
func columnNamed(move string) int { return int(move[0] - '1') }

func (v View) position() (p solver.Position) {
	for i := range v.Moves {
		p = p.Play(columnNamed(v.Moves[i:]))
	}
	return p
}

func legal(v View) []string { return moveNames(v.position().Playable()) }
