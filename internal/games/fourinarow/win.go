package fourinarow

import (
	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// A win is a forced one, with what it rests on.
type win struct {
	moves int   // of the winner's, the first and the last included
	line  []int // both sides' columns up to the four; nil if that is too far off
	idea  string
	how   text.Message // a sentence that follows one which names the first move; may be zero
	cells solver.Cells // what how is about
}

// farOff is the most moves for which a win with no proven reason is followed to
// its end. Any line that a longer one ends on is only one of many.
const farOff = 10

// win describes how column, which scores score, wins from p.
func (c *coach) win(p solver.Position, column, score int) win {
	w := win{moves: result(p, score).Moves(), idea: ideaLong}
	if w.moves == 1 {
		return win{moves: 1, line: []int{column}, idea: ideaFour, cells: linesAt(p.Own(), p.Landing(column))}
	}
	first := p.Play(column)
	claimed := first.ClaimedThreats()
	if claimed != 0 {
		w.idea, w.cells = ideaParity, linesAt(first.Other(), claimed)
		w.how = text.New("fourinarow.howParity", text.Args{"cells": cellWords(claimed), "odd": claimed&solver.OddRows != 0})
	}
	if w.moves > farOff && claimed == 0 {
		return w
	}
	line, err := playOut(&c.solve, p, column, score)
	if err != nil {
		return w
	}
	w.line = line

	// end is the position after the winner's last move but one.
	end, forcing := p, true
	for ply, column := range line[:len(line)-2] {
		if end = end.Play(column); ply%2 == 0 {
			forcing = forcing && end.OtherThreats()&end.Playable() != 0
		}
	}
	ending, how, cells := finish(end)
	switch {
	case w.moves == 2:
		w.idea, w.how, w.cells = ending, how, cells
	case forcing:
		w.idea, w.how, w.cells = ideaForcing, text.New("fourinarow.howForcing", text.Args{"ending": ending}), cells
	case claimed == 0:
		w.idea, w.how, w.cells = ending, text.New("fourinarow.howEnding", text.Args{"ending": ending}), cells
	}
	return w
}

// cellWords names cells by the numbers that the board shows.
func cellWords(cells solver.Cells) text.List {
	var names []text.Message
	for cell := range each(cells) {
		column, row := cell.First()
		names = append(names, text.New("fourinarow.cell", text.Args{"column": column + 1, "row": row + 1}))
	}
	return text.Or(names...)
}

// finish describes p, in which the side to move loses at once whatever it plays.
func finish(p solver.Position) (idea string, how text.Message, cells solver.Cells) {
	threats := p.OtherThreats()
	now := threats & p.Playable()
	switch now.Count() {
	case 0:
		return ideaZugzwang, text.New("fourinarow.howZugzwang"), linesAt(p.Other(), above(p.Playable()))
	case 1:
		return ideaStacked, text.New("fourinarow.howStacked", text.Args{"column": columnOf(now) + 1}), linesAt(p.Other(), now|above(now))
	}
	how = text.New("fourinarow.howFork", text.Args{"count": now.Count(), "columns": text.And(moveNames(now)...)})
	return ideaFork, how, linesAt(p.Other(), now)
}

// playOut returns column, which scores score in p, and best play from there to
// the end. The line does not depend on what the solver's table holds.
func playOut(solve *solver.Solver, p solver.Position, column, score int) (line []int, err error) {
	for {
		line = append(line, column)
		if p, score = p.Play(column), -score; p.Over() {
			return line, nil
		}
		if column, err = firstToKeep(solve, p, score, blocksFirst(p, inward)); err != nil {
			return nil, err
		}
	}
}
