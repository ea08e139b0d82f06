package triad

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/text"
)

// The ideas that lessons and puzzles are about. Players' progress stores them.
const (
	ideaCapture  = "capture"
	ideaSame     = "same"
	ideaPlus     = "plus"
	ideaCombo    = "combo"
	ideaWeakSide = "weak-side"
	ideaTakeBack = "take-back"
	ideaSaveCard = "save-card"
	ideaBlock    = "block"
	ideaQuiet    = "quiet-move"
)

var ideas = []game.Idea{
	{ID: ideaCapture, Name: text.New("triad.idea.capture"), Meaning: text.New("triad.meaning.capture")},
	{ID: ideaSame, Name: text.New("triad.rule.same"), Meaning: text.New("triad.ruleHelp.same")},
	{ID: ideaPlus, Name: text.New("triad.rule.plus"), Meaning: text.New("triad.ruleHelp.plus")},
	{ID: ideaCombo, Name: text.New("triad.idea.combo"), Meaning: text.New("triad.meaning.combo")},
	{ID: ideaWeakSide, Name: text.New("triad.idea.weakSide"), Meaning: text.New("triad.meaning.weakSide")},
	{ID: ideaTakeBack, Name: text.New("triad.idea.takeBack"), Meaning: text.New("triad.meaning.takeBack")},
	{ID: ideaSaveCard, Name: text.New("triad.idea.saveCard"), Meaning: text.New("triad.meaning.saveCard")},
	{ID: ideaBlock, Name: text.New("triad.idea.block"), Meaning: text.New("triad.meaning.block")},
	{ID: ideaQuiet, Name: text.New("triad.idea.quiet"), Meaning: text.New("triad.meaning.quiet")},
}

// ideaOf returns the most special rule behind some flips, or else plain.
func ideaOf(flips []board.Flip, plain string) string {
	switch {
	case caused(flips, board.ByCombo):
		return ideaCombo
	case caused(flips, board.ByPlus):
		return ideaPlus
	case caused(flips, board.BySame):
		return ideaSame
	}
	return plain
}

// point returns the idea behind a best move, given the line of best play that it starts.
func (g *guess) point(line []step) string {
	first := line[0]
	if idea := ideaOf(first.flips, ""); idea != "" {
		return idea
	}
	switch most := g.mostFlips(); {
	case len(line) > 2 && line[2].takesBack(line[1:2]):
		return ideaTakeBack
	case len(first.flips) > 0 && len(first.flips) == most:
		return ideaCapture
	case g.blocks(first.Cell):
		return ideaBlock
	case len(first.flips) < most:
		return ideaQuiet
	case len(line) > 2 && len(line[2].flips) > 0:
		return ideaSaveCard
	}
	return ideaWeakSide
}

// mostFlips returns the most cards that the seat can take now.
func (g *guess) mostFlips() (most int) {
	for _, m := range g.moves() {
		_, flips := g.known.After(m)
		most = max(most, len(flips))
	}
	return most
}

// blocks reports whether the other seat, were it to move, could take a card from a cell.
func (g *guess) blocks(cell int) bool {
	passed := g.known
	passed.Turn = 1 - g.Seat
	return slices.ContainsFunc(passed.Moves(), func(m board.Move) bool {
		_, flips := passed.After(m)
		return m.Cell == cell && len(flips) > 0
	})
}
