package gomoku

import (
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

// state is a position whose sides are colours, and who holds them.
type state struct {
	*grid.Position
	opening string
	first   int // the seat that places the first stone
	black   int // a seat, or undecided
	added   bool
}

func start(setup game.Setup) (game.State[View, Event], []game.Event[Event], error) {
	s := &state{Position: grid.New(shapeOf(setup.Options), inarow.Black), opening: setup.Options.Text("opening"), first: setup.First, black: setup.First}
	if s.opening == swapTwo {
		s.black = undecided
	}
	return s, nil, nil
}

func stones(p *grid.Position) int { return p.Area() - p.Left }

func (s *state) phase() string {
	switch n := stones(s.Position); {
	case s.opening == pro && n == 0:
		return phaseCentre
	case s.opening == pro && n == 2:
		return phaseOutside
	case s.black != undecided:
		return phasePlay
	case n < 3:
		return phasePlace
	case !s.added:
		return phaseChoose
	case n < 5:
		return phaseAdd
	}
	return phaseChooseAgain
}

func (s *state) Turn() int {
	switch phase := s.phase(); {
	case s.Over():
		return game.Nobody
	case phase == phasePlace || phase == phaseChooseAgain:
		return s.first
	case phase == phaseChoose || phase == phaseAdd:
		return 1 - s.first
	}
	return s.black ^ s.Mover
}

func (s *state) Play(move string, _ time.Duration) ([]game.Event[Event], error) {
	seat, phase, colour := s.Turn(), s.phase(), colours[s.Mover]
	if phase == phaseChoose || phase == phaseChooseAgain {
		return s.choose(move, seat)
	}
	if _, err := s.Cell(move); err != nil {
		return nil, err
	}
	switch {
	case phase == phaseCentre && move != centre:
		return nil, text.New("gomoku.mustCentre")
	case phase == phaseOutside && inMiddle(move):
		return nil, text.New("gomoku.mustOutside")
	}
	if err := s.Take(move); err != nil {
		return nil, err
	}
	events := []game.Event[Event]{game.Public(Event{Type: "stone", Seat: seat, Cell: move, Colour: colour})}
	if s.Won != nil {
		events = append(events, game.Public(Event{Type: "win", Seat: seat, Lines: s.Won}))
	} else if s.Left == 0 {
		events = append(events, game.Public(Event{Type: "draw", Seat: seat}))
	}
	return events, nil
}

func (s *state) choose(move string, seat int) ([]game.Event[Event], error) {
	switch colour := slices.Index(colours, move); {
	case colour >= 0:
		s.black = seat ^ colour
		return []game.Event[Event]{game.Public(Event{Type: "choose", Seat: seat, Colour: move})}, nil
	case s.added:
		return nil, text.New("gomoku.mustChooseAgain")
	case move != add:
		return nil, text.New("gomoku.mustChoose")
	}
	s.added = true
	return []game.Event[Event]{game.Public(Event{Type: "add", Seat: seat})}, nil
}

func (s *state) View(int) View {
	return View{Cells: string(s.Cells), Exactly: s.Exactly, Phase: s.phase(), Black: s.black, Next: colours[s.Mover], Last: s.Last, Won: s.Won}
}

func (s *state) Scores() []int {
	scores := make([]int, 2)
	if s.Won != nil {
		scores[s.black^(1-s.Mover)] = 1
	}
	return scores
}

func (s *state) Winners() []int {
	if !s.Over() {
		return nil
	}
	return game.Leaders(s.Scores())
}
