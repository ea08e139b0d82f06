package tictactoe

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/text"
)

// The ids of the ideas.
const (
	ideaLine    = "line"
	ideaBlock   = "block"
	ideaFork    = "fork"
	ideaForcing = "forcing"
	ideaPlan    = "plan"
	ideaRoom    = "room"
)

var ideas = []game.Idea{
	{ID: ideaLine, Name: text.New("tictactoe.ideaLine"), Meaning: text.New("tictactoe.ideaLineMeaning")},
	{ID: ideaBlock, Name: text.New("tictactoe.ideaBlock"), Meaning: text.New("tictactoe.ideaBlockMeaning")},
	{ID: ideaFork, Name: text.New("tictactoe.ideaFork"), Meaning: text.New("tictactoe.ideaForkMeaning")},
	{ID: ideaForcing, Name: text.New("tictactoe.ideaForcing"), Meaning: text.New("tictactoe.ideaForcingMeaning")},
	{ID: ideaPlan, Name: text.New("tictactoe.ideaPlan"), Meaning: text.New("tictactoe.ideaPlanMeaning")},
	{ID: ideaRoom, Name: text.New("tictactoe.ideaRoom"), Meaning: text.New("tictactoe.ideaRoomMeaning")},
}

// A plan is how a side wins.
type plan struct {
	idea    string
	line    []int // both sides' moves, from the winner's first to its last
	moves   int   // the most that the winner needs
	threats []int // where the first move threatens to complete a line
	cells   []int // to highlight
}

// plan describes a win in so many moves along line, whose first move is that of the side to move.
func (b *board) plan(line []int, moves int) plan {
	p, side := plan{idea: ideaLine, line: line, moves: moves}, b.side
	if len(line) == 1 {
		p.cells = b.linesAt(side, 1, line[0])
		return p
	}
	return after(b, line[0], func() plan {
		switch p.threats = b.wins(side); {
		case len(p.threats) > 1:
			p.idea, p.cells = ideaFork, b.linesAt(side, 1, p.threats...)
		case len(p.threats) == 1 && len(line) == 5:
			p.idea, p.cells = ideaForcing, line[:3]
		default:
			p.idea, p.cells = ideaPlan, line[:1]
		}
		return p
	})
}

// because returns a reason that shows the plan.
func (p plan) because(message text.Message) reason { return reason{message, p.cells, p.idea, p.line} }

// linesAt returns the cells of a side's windows through any of cells that need so many marks.
func (b *board) linesAt(side, need int, cells ...int) (lines []int) {
	for _, cell := range cells {
		for _, index := range b.through[cell] {
			if w := b.windows[index]; w.marks[side] == b.Line-need && w.marks[1-side] == 0 {
				for i := range b.Line {
					lines = append(lines, w.first+i*w.step)
				}
			}
		}
	}
	return lines
}

// sorted returns the names of cells in reading order.
func (b *board) sorted(cells []int) []string {
	return b.Names(slices.Compact(slices.Sorted(slices.Values(cells))))
}
