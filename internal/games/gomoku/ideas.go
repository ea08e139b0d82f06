package gomoku

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/internal/grid"
	"parlor/internal/games/internal/inarow"
	"parlor/internal/text"
)

// The ids of the ideas. Those of a win are also what its sentences select on.
const (
	ideaFive        = "five"
	ideaOpenFour    = "openFour"
	ideaDoubleFour  = "doubleFour"
	ideaFourThree   = "fourThree"
	ideaDoubleThree = "doubleThree"
	ideaFours       = "vcf"
	ideaThreats     = "vct"
	ideaBlock       = "block"
	ideaOpenThree   = "openThree"
	ideaShape       = "shape"
	ideaBalance     = "balance"
)

var ideas = []game.Idea{
	{ID: ideaFive, Name: text.New("gomoku.ideaFive"), Meaning: text.New("gomoku.ideaFiveMeaning")},
	{ID: ideaBlock, Name: text.New("gomoku.ideaBlock"), Meaning: text.New("gomoku.ideaBlockMeaning")},
	{ID: ideaOpenFour, Name: text.New("gomoku.ideaOpenFour"), Meaning: text.New("gomoku.ideaOpenFourMeaning")},
	{ID: ideaOpenThree, Name: text.New("gomoku.ideaOpenThree"), Meaning: text.New("gomoku.ideaOpenThreeMeaning")},
	{ID: ideaDoubleFour, Name: text.New("gomoku.ideaDoubleFour"), Meaning: text.New("gomoku.ideaDoubleFourMeaning")},
	{ID: ideaFourThree, Name: text.New("gomoku.ideaFourThree"), Meaning: text.New("gomoku.ideaFourThreeMeaning")},
	{ID: ideaDoubleThree, Name: text.New("gomoku.ideaDoubleThree"), Meaning: text.New("gomoku.ideaDoubleThreeMeaning")},
	{ID: ideaFours, Name: text.New("gomoku.ideaFours"), Meaning: text.New("gomoku.ideaFoursMeaning")},
	{ID: ideaThreats, Name: text.New("gomoku.ideaThreats"), Meaning: text.New("gomoku.ideaThreatsMeaning")},
	{ID: ideaShape, Name: text.New("gomoku.ideaShape"), Meaning: text.New("gomoku.ideaShapeMeaning")},
	{ID: ideaBalance, Name: text.New("gomoku.ideaBalance"), Meaning: text.New("gomoku.ideaBalanceMeaning")},
}

// ideaOf names the win in f: the mover's own, or the one that its move allows.
func ideaOf(s *grid.Study, f grid.Forced) string {
	b, winner := s.Board, s.Mover
	if f.Sign < 0 {
		if winner = 1 - winner; f.Move != "" {
			b.Play(grid.At(f.Move))
			defer b.Undo()
		}
	}
	// A four in reply makes a win longer, but leaves its idea the same.
	const delayed = 4
	switch threat := b.Threat(winner, f.Proof.First); {
	case threat == inarow.Five:
		return ideaFive
	case threat == inarow.Fork && b.MakesOpenFour(winner, f.Proof.First):
		return ideaOpenFour
	case threat == inarow.Fork:
		return ideaDoubleFour
	case threat == inarow.FourThree && f.Moves() <= delayed:
		return ideaFourThree
	case threat == inarow.DoubleThree && f.Moves() <= delayed:
		return ideaDoubleThree
	case f.Proof.ByFours:
		return ideaFours
	}
	return ideaThreats
}

// defenceAgainst returns the idea that someone who allows a win has missed.
func defenceAgainst(win string) string {
	switch win {
	case ideaFive:
		return ideaBlock
	case ideaOpenFour:
		return ideaOpenThree
	}
	return win
}

// fiveOf returns the stones already on the board that end up in the five of a winning line.
func fiveOf(p *grid.Position, line []string) []string {
	if len(line) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.After(line...).Won[0]), func(name string) bool { return slices.Contains(line, name) })
}

// gist returns, for a sentence to select on, the main thing that a move does when nothing is forced.
func gist(s *grid.Study, move string) string {
	made, taken := s.Board.Threat(s.Mover, grid.At(move)), s.Board.Threat(1-s.Mover, grid.At(move))
	switch {
	case made >= inarow.Four:
		return "four"
	case made >= inarow.Three:
		return "three"
	case made == inarow.DoubleTwo:
		return "twos"
	case taken >= inarow.Four:
		return "takesFour"
	case taken >= inarow.Three:
		return "takesThree"
	case made == inarow.Two:
		return "two"
	}
	return "other"
}
