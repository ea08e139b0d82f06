package triad

import (
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
	"parlor/internal/games/triad/solver"
	"parlor/internal/text"
)

// analyse solves every move of a position in the notation of package board.
// Its cost is bounded by that of an empty grid with hands of six.
func analyse(q game.Query) (game.Analysis[View], error) {
	p := sampleDeal(q.Options)
	if strings.TrimSpace(q.Position) != "" {
		var err error
		if p, err = board.Parse([]byte(q.Position)); err != nil {
			return game.Analysis[View]{}, err
		}
	} else if err := p.Rules.Check(); err != nil {
		return game.Analysis[View]{}, err
	}
	s := openState(p)
	for i, move := range q.Moves {
		if _, err := s.Play(move, 0); err != nil {
			return game.Analysis[View]{}, game.AtMove(i+1, err)
		}
	}

	g := newGuess(sight{Seat: s.turn, View: s.View(game.Referee)})
	a := game.Analysis[View]{Position: g.known.String(), View: g.View, Turn: s.Turn(), Scores: s.Scores(), Winners: s.Winners()}
	if s.phase == Over {
		return a, nil
	}
	search := borrowSolver()
	defer solvers.Put(search)
	search.Load(&g.known)
	values := search.Values(g.moves())
	best := slices.MaxFunc(values, func(a, b solver.Value) int { return a.Score - b.Score })
	for _, v := range values {
		value := game.Value{Move: g.spell(v.Move), Score: v.Score, Best: v.Score == best.Score, Exact: true}
		switch {
		case v.Score > 0:
			value.Outcome, value.Message = game.Win, text.New("triad.value.wins", text.Args{"margin": v.Score})
		case v.Score < 0:
			value.Outcome, value.Message = game.Loss, text.New("triad.value.loses", text.Args{"margin": -v.Score})
		default:
			value.Outcome, value.Message = game.Draw, text.New("game.draws")
		}
		a.Moves = append(a.Moves, value)
	}
	return a, nil
}

// sampleDeal returns the position that an analysis starts from: under the rules
// of the options, a deal in which the basic game has winning and losing openings.
func sampleDeal(o game.Options) *board.Position {
	p := &board.Position{Rules: board.RulesAmong(rulesOn(o))}
	for seat, hand := range [][]cards.ID{{73, 63, 48, 75, 59, 81}, {43, 38, 85, 42, 35, 82}} {
		for _, id := range hand[:o.Int("hand")] {
			p.Hands[seat] = append(p.Hands[seat], id.Face())
		}
	}
	return p
}

// openState returns a round that goes on from p with every card face up.
func openState(p *board.Position) *state {
	s := &state{rules: p.Rules.Names(), dealt: (p.Score(0) + p.Score(1)) / 2, phase: Playing, turn: p.Turn, grid: *p}
	s.grid.Hands = [2][]board.Card{}
	if !p.Rules.Has(board.Elemental) {
		clear(s.grid.Elements[:]) // the board would show them as if they counted
	}
	for seat, hand := range p.Hands {
		for slot, card := range hand {
			s.hands[seat] = append(s.hands[seat], held{card: card, slot: slot, broughtBy: seat, public: true})
		}
	}
	if p.Free() == 0 {
		s.phase = Over
	}
	return s
}
