package gomoku

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

//go:generate go run ./cmd/puzzles

// The nodes for noticing that a position has a win, and for each proof about a puzzle.
const noticeNodes, proofNodes = 3000, 60_000

// The longest wins that make a puzzle.
const mostFours, mostThreats = 12, 5

func makePuzzle(s sight) (game.Puzzle, bool) {
	if s.View.Phase != phasePlay {
		return game.Puzzle{}, false
	}
	p := s.View.position()
	p.Last = "" // a puzzle's position does not say
	study, puzzle := p.Study(), game.Puzzle{Position: p.String()}
	if win := study.Win(noticeNodes); win.Sign > 0 {
		return winPuzzle(puzzle, p, win)
	}
	return savePuzzle(puzzle, study)
}

// winPuzzle follows the best defence, as checkTry will, and gives up if the win is not as long as it seemed.
func winPuzzle(puzzle game.Puzzle, p *grid.Position, noticed grid.Forced) (game.Puzzle, bool) {
	if noticed.Moves() > mostFours || noticed.Moves() > mostThreats && !noticed.Proof.ByFours {
		return puzzle, false
	}
	puzzle.Goal, puzzle.Within = game.GoalWin, noticed.Moves()
	for made := range puzzle.Within {
		study := p.Study()
		win := study.Win(proofNodes)
		if win.Moves() != puzzle.Within-made {
			return puzzle, false
		}
		if made == 0 {
			puzzle.Theme = ideaOf(study, win)
			puzzle.Level = level(win, stones(p))
		}
		check := checkWin(p.Study(), win.Move, win.Moves())
		if puzzle.Solution = append(puzzle.Solution, win.Move); !check.Right || check.Solved {
			return puzzle, check.Solved && win.Moves() == 1
		}
		puzzle.Solution = append(puzzle.Solution, check.Reply)
		p = p.After(win.Move, check.Reply)
	}
	return puzzle, false
}

// level grows with the length of a win, faster where the defence has choices, and with a crowded board.
func level(win grid.Forced, stones int) int {
	const crowded = 30
	n := win.Moves()
	if !win.Proof.ByFours {
		n = 2*n - 2
	}
	if stones > crowded {
		n++
	}
	return min(n, game.MaxLevel)
}

// savePuzzle asks for the answer to a four or an open three. Every other move is
// proved to lose; of a right one it is only known that neither search finds a loss.
func savePuzzle(puzzle game.Puzzle, s *grid.Study) (game.Puzzle, bool) {
	if s.Board.AppendFours(nil, 1-s.Mover, inarow.Fork) == nil {
		return puzzle, false
	}
	answers := likely(s, s.FreeNames(string(s.Cells)))
	holds := slices.DeleteFunc(slices.Clone(answers), func(move string) bool { return s.LossAfter(move, noticeNodes).Sign < 0 })
	// A four only puts the answer off, so a position where one holds has no single answer.
	if len(holds) == 0 || slices.ContainsFunc(holds, func(move string) bool { return len(answers) > 1 && gist(s, move) == "four" }) {
		return puzzle, false
	}
	best := s.Search(holds, 1, noticeNodes)[0]
	puzzle.Goal, puzzle.Solution = game.GoalSave, []string{grid.NameOf(best.Cell)}
	puzzle.Theme, puzzle.Level = defenceAgainst(ideaOf(s, s.LossAfter("", noticeNodes))), 2
	if puzzle.Theme == ideaBlock {
		puzzle.Level = 1
	} else if len(holds) == 1 {
		puzzle.Level = 5 // every other way to stop the threat fails
	}
	return puzzle, best.Value > -inarow.ValueScale/2 && checkSave(s.Position.Study(), puzzle.Solution[0]).Right
}

func openPuzzle(p game.Puzzle) (game.State[View, Event], error) { return read(p.Position, p.Options) }

func puzzleKey(p game.Puzzle) string {
	s, err := read(p.Position, p.Options)
	if err != nil {
		return p.Position
	}
	return s.Key()
}

func checkTry(p game.Puzzle, s sight, made int, move string) game.Check {
	if p.Goal == game.GoalSave {
		return checkSave(s.View.position().Study(), move)
	}
	return checkWin(s.View.position().Study(), move, p.Within-made)
}

func checkSave(s *grid.Study, move string) game.Check {
	if loss := s.LossAfter(move, proofNodes); loss.Sign < 0 {
		return punished(s, loss)
	}
	return game.Check{Right: true, Solved: true, Why: text.New("gomoku.trySaved")}
}

// checkWin answers a move that is to win within so many, itself included.
func checkWin(s *grid.Study, move string, moves int) game.Check {
	win := s.WinWith(move, proofNodes, moves)
	switch {
	case win.Plies == 1:
		return game.Check{Right: true, Solved: true, Why: text.New("gomoku.tryWon")}
	case win.Sign > 0:
		return game.Check{Right: true, Reply: s.Line(win)[1]}
	}
	switch f := s.Foresee(move, proofNodes/2); {
	case f.Sign > 0 && f.Moves() <= moves: // found only with what the first search had learnt
		return game.Check{Right: true, Reply: s.Line(f)[1]}
	case f.Sign > 0:
		line := s.Line(f)
		return game.Check{Reply: line[1], Line: line, Why: text.New("gomoku.trySlow", text.Args{"moves": f.Moves(), "left": moves})}
	case f.Sign < 0:
		return punished(s, f)
	}
	reply := s.Escape(move, proofNodes, moves)
	if reply == "" {
		return game.Check{Why: text.New("gomoku.tryNoWin")}
	}
	return game.Check{Reply: reply, Line: []string{move, reply}, Why: text.New("gomoku.tryEscapes", text.Args{"cell": reply})}
}

func punished(s *grid.Study, loss grid.Forced) game.Check {
	line := s.Line(loss)
	return game.Check{
		Reply: line[1], Line: line, Highlights: game.Highlights(game.HighlightThreat, fiveOf(s.Position, line)...),
		Why: text.New("gomoku.tryLoses", text.Args{"cell": line[1], "idea": ideaOf(s, loss), "moves": loss.Moves()}),
	}
}
