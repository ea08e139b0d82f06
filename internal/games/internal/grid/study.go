package grid

import (
	"strconv"
	"strings"

	"parlor/internal/game/solved"
	"parlor/internal/games/internal/inarow"
)

// A Study asks the engine about one position in which the round goes on. Its
// questions share what they find, and each is bounded by a count of nodes.
type Study struct {
	*Position
	Board    *inarow.Board
	prover   *inarow.Prover
	searcher *inarow.Searcher
}

// Study starts a study of p, which must not change meanwhile.
func (p *Position) Study() *Study {
	b := inarow.NewBoard(inarow.Rules(p.Shape))
	for cell, token := range p.Cells {
		if name := p.Name(cell); token != Free && name != p.Last {
			b.Place(strings.IndexByte(Tokens, token), At(name))
		}
	}
	// The policy looks at the last two moves, and only one of them can be known.
	if b.Pass(); p.Last != "" {
		b.Place(1-p.Mover, At(p.Last))
	} else {
		b.Pass()
	}
	b.SetSide(p.Mover)
	return &Study{Position: p, Board: b, prover: inarow.NewProver(b)}
}

// At returns the engine's cell for the name of a cell.
func At(name string) inarow.Cell {
	row, _ := strconv.Atoi(name[1:])
	return inarow.At(int(name[0]-'a'), row-1)
}

// NameOf returns the name of one of the engine's cells.
func NameOf(c inarow.Cell) string {
	x, y := c.XY()
	return cellNames[y][x]
}

// NamesOf returns the name of each of cells.
func NamesOf(cells []inarow.Cell) (names []string) {
	for _, c := range cells {
		names = append(names, NameOf(c))
	}
	return names
}

// Forced is what a move is proved to lead to. Its result is zero if nothing is
// proved. The outcome is certain, though there may be a quicker way to it.
type Forced struct {
	solved.Result
	Move  string
	Proof inarow.Proof // the winner's
}

func winning(proof inarow.Proof) Forced {
	if proof.Moves == 0 {
		return Forced{}
	}
	return Forced{solved.Result{Sign: 1, Plies: 2*proof.Moves - 1}, NameOf(proof.First), proof}
}

// Win looks for a win for the side to move.
func (s *Study) Win(nodes int64) Forced { return winning(s.prover.Win(nodes)) }

// WinWith looks for a win that starts with a move and takes at most so many.
func (s *Study) WinWith(move string, nodes int64, most int) Forced {
	f := winning(s.prover.WinWith(At(move), nodes, most))
	f.Move = move
	return f
}

// Escape returns an answer to a move after which no win in so many moves is
// found, or "" if there is none.
func (s *Study) Escape(move string, nodes int64, most int) string {
	if c := s.prover.Escape(At(move), nodes, most); c != inarow.NoCell {
		return NameOf(c)
	}
	return ""
}

// LossAfter looks for the other side's win after a move, or after a pass if move is "".
func (s *Study) LossAfter(move string, nodes int64) Forced {
	f := Forced{Move: move}
	if move != "" && s.Board.Threat(s.Mover, At(move)) == inarow.Five {
		return f
	}
	s.play(move)
	defer s.Board.Undo()
	if f.Proof = s.prover.Win(nodes); f.Proof.Moves > 0 {
		f.Result = solved.Result{Sign: -1, Plies: 2 * f.Proof.Moves}
	}
	return f
}

func (s *Study) play(move string) {
	if move == "" {
		s.Board.Pass()
	} else {
		s.Board.Play(At(move))
	}
}

// Foresee looks for a win that starts with a move, and then for a loss that it allows.
func (s *Study) Foresee(move string, nodes int64) Forced {
	if f := s.WinWith(move, nodes, s.Left); f.Sign > 0 {
		return f
	}
	return s.LossAfter(move, nodes)
}

// Line returns both sides' moves, from f's own to the winning line, or nil if f proves nothing.
func (s *Study) Line(f Forced) []string {
	switch f.Sign {
	case 0:
		return nil
	case 1:
		return NamesOf(s.prover.Line(f.Proof))
	}
	s.play(f.Move)
	defer s.Board.Undo()
	return append([]string{f.Move}, NamesOf(s.prover.Line(f.Proof))...)
}

// Search estimates the best few of moves, or of all moves if that is nil.
func (s *Study) Search(moves []string, lines int, nodes int64) []inarow.Choice {
	if s.searcher == nil {
		s.searcher = inarow.NewSearcher(nodes)
	}
	limits := inarow.Limits{Nodes: nodes, Lines: lines}
	for _, move := range moves {
		limits.Moves = append(limits.Moves, At(move))
	}
	return s.searcher.Search(s.Board, limits)
}

// Best returns the move to advise: a proved win, or else the search's choice.
// That is given up for another of the likeliest if only it is proved to lose.
// The value is the search's, and 0 beside a proved win.
func (s *Study) Best(nodes int64) (best Forced, value int) {
	if win := s.Win(nodes / 2); win.Sign > 0 {
		return win, 0
	}
	choice := s.Search(nil, 1, nodes)[0]
	best = s.LossAfter(NameOf(choice.Cell), nodes/2)
	const others = 8
	candidates := s.Board.Candidates()
	for _, c := range candidates[:min(len(candidates), others)] {
		if best.Sign == 0 {
			break
		}
		if f := s.LossAfter(NameOf(c.Cell), nodes/2); f.Sign == 0 || f.Plies > best.Plies {
			best = f
		}
	}
	return best, choice.Value
}
