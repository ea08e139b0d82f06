package tictactoe

import (
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/text"
)

// analysisBudget is the nodes that an analysis of a large board shares among its moves.
const analysisBudget = 300_000

func analyse(q game.Query) (game.Analysis[View], error) {
	s, err := parse(q.Position, shapeOf(q.Options))
	if err == nil {
		err = s.playAll(q.Moves)
	}
	if err != nil {
		return game.Analysis[View]{}, err
	}
	a := game.Analysis[View]{Position: s.String(), View: s.View(game.Referee), Turn: s.Turn(), Scores: s.Scores(), Winners: s.Winners()}
	if a.Turn == game.Nobody {
		return a, nil
	}
	if b := newBoard(a.View, a.Turn); b.solvable() {
		a.Moves = newExact(b).values()
	} else {
		a.Moves = b.estimates()
	}
	return a, nil
}

func (s *state) playAll(moves []string) error {
	for i, move := range moves {
		err := game.ErrOver
		if s.Turn() != game.Nobody {
			_, err = s.Play(move, 0)
		}
		if err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	return nil
}

func (e exact) values() (values []game.Value) {
	for _, cell := range e.freeCells() {
		score := e.score(cell)
		values = append(values, e.result(score).Value(e.name(cell), score))
	}
	solved.MarkBest(values)
	return values
}

// estimates values the moves of a board too large to solve. A win or a loss that
// it gives is forced, though there may be a quicker one.
func (b *board) estimates() (values []game.Value) {
	cells := b.freeCells()
	favourite, foreseen := b.think(game.Seed{}.Dice(), moveBudget)
	for _, cell := range cells {
		r := foreseen
		if cell != favourite {
			r = b.foresee(cell, analysisBudget/int64(len(cells)))
		}
		v := r.Value(b.name(cell), r.Sign*(b.left-r.Plies+1))
		if v.Exact = r.Sign != 0 && r.Plies <= 4; r.Sign == 0 {
			v.Outcome, v.Message = game.Unknown, text.Untranslated("unclear")
		}
		values = append(values, v)
	}
	if foreseen.Sign > 0 || !slices.ContainsFunc(values, func(v game.Value) bool { return v.Outcome == game.Unknown }) {
		solved.MarkBest(values)
	} else {
		values[slices.Index(cells, favourite)].Best = true
	}
	return values
}
