package grid

import (
	"math"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

// The nodes that an analysis spends on the best move, on proving things of all
// the others together, and on ranking those of which nothing is proved.
const bestNodes, provingNodes, rankingNodes = 60_000, 150_000, 150_000

// ranked is how many of the moves of which nothing is proved get a rank.
const ranked = 6

// ProvedScore is the score of a win, less its plies, and the negative of a loss.
// A ranked move scores its percentage, and any other 0.
const ProvedScore = 1000

// Values values every legal move. A win or a loss that it gives is certain.
func (s *Study) Values() []game.Value {
	moves := s.FreeNames(string(s.Cells))
	best, _ := s.Best(bestNodes)
	// A move of one's own never does harm, so no move loses unless a pass would.
	threatened := s.LossAfter("", bestNodes/2).Sign < 0
	var values []game.Value
	var open []string
	for _, move := range moves {
		f := best
		if move != best.Move {
			f = s.outcome(move, best, threatened, provingNodes/int64(len(moves)))
		}
		v := f.Value(move, f.Sign*(ProvedScore-f.Plies))
		if f.Sign == 0 {
			v = game.Value{Move: move, Outcome: game.Unknown, Message: text.New("grid.unclear")}
			open = append(open, move)
		}
		values = append(values, v)
	}
	if best.Sign > 0 || open == nil {
		solved.MarkBest(values)
		return values
	}
	for i, choice := range s.Search(open, ranked, rankingNodes) {
		v := &values[slices.Index(moves, NameOf(choice.Cell))]
		v.Score, v.Best = max(1, min(99, int(math.Round(100*inarow.Prospects(choice.Value))))), i == 0
		v.Message = text.New("grid.rankedChance", text.Args{"rank": i + 1, "percent": v.Score})
		if s.Shape.Line < MaxLine { // the engine's chances are fitted to lines of five
			v.Message = text.New("grid.ranked", text.Args{"rank": i + 1})
		}
	}
	return values
}

// outcome proves what it can of a move within about so many nodes, or ten times as many for a threat.
func (s *Study) outcome(move string, best Forced, threatened bool, nodes int64) Forced {
	if best.Sign > 0 && s.Board.Threat(s.Mover, At(move)) >= inarow.Three {
		if f := s.WinWith(move, 10*nodes, s.Left); f.Sign > 0 {
			return f
		}
	}
	if threatened {
		return s.LossAfter(move, nodes)
	}
	return Forced{Move: move}
}
