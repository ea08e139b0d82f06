package fourinarow

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/text"
)

// A reason is what is said of a move, and what is shown with it.
type reason struct {
	why   text.Message
	idea  string
	cells solver.Cells
	line  []int // from the position before the move
	depth int   // plies to the four that why speaks of
}

// then returns two sentences as one message. The second may be zero.
func then(first, second text.Message) text.Message {
	if second.IsZero() {
		return first
	}
	return text.New("fourinarow.twoSentences", text.Args{"first": first, "second": second})
}

// told returns w as a reason that opens with a sentence about its first move.
func (w win) told(opening text.Message) reason {
	return reason{why: then(opening, w.how), idea: w.idea, cells: w.cells, line: w.line, depth: 2*w.moves - 1}
}

func (r reason) threats() []game.Highlight {
	return game.Highlights(game.HighlightThreat, cellNames(r.cells)...)
}

func (r reason) highlights(better int) []game.Highlight {
	return append(game.Highlights(game.HighlightBetter, moveName(better)), r.threats()...)
}

// recommend says why column, which scores score, is a best move. The sentence
// follows the move's name, so it does not repeat it.
func (c *coach) recommend(column, score int) reason {
	p, next := c.p, c.p.Play(column)
	cell, left := p.Landing(column), next.OwnThreats()&next.Playable()
	block := reason{idea: ideaBlock, cells: linesAt(p.Other(), cell|left)}
	switch blocks := p.OtherThreats()&cell != 0; {
	case p.Wins(column):
		return c.win(p, column, score).told(text.New("fourinarow.makesFour"))
	case blocks && left&^above(cell) != 0:
		block.why = text.New("fourinarow.blocksOne", text.Args{"who": c.rival, "column": columnOf(left&^above(cell)) + 1})
		return block
	case blocks && left != 0:
		block.why = text.New("fourinarow.blocksLower", text.Args{"who": c.rival})
		return block
	case blocks:
		block.why = text.New("fourinarow.blocks", text.Args{"who": c.rival})
		return block
	case score > 0:
		w := c.win(p, column, score)
		return w.told(text.New("fourinarow.winsIn", text.Args{"moves": w.moves}))
	case p.OtherThreats()&p.Playable() != 0:
		return reason{why: text.New("fourinarow.cannotStop", text.Args{"who": c.rival}), cells: linesAt(p.Other(), left)}
	case left != 0:
		return reason{why: text.New("fourinarow.allPoisoned", text.Args{"who": c.rival}), idea: ideaZugzwang, cells: linesAt(p.Other(), left)}
	case score < 0:
		return reason{why: text.New("fourinarow.holdsLongest", text.Args{"who": c.rival, "moves": result(p, score).Moves()})}
	}
	return c.holdsDraw()
}

// holdsDraw recommends a move that draws by what the others lead to, the
// plainest danger first.
func (c *coach) holdsDraw() reason {
	p := c.p
	for cell := range each(p.Safe()) {
		next := p.Play(columnOf(cell))
		for reply := range each(next.Safe()) {
			if after := next.Play(columnOf(reply)); after.Safe() == 0 && after.Empty() != 0 {
				_, _, cells := finish(after)
				why := text.New("fourinarow.drawAvoidsTrap", text.Args{"column": columnOf(cell) + 1, "who": c.rival})
				return reason{why: why, idea: ideaDefence, cells: cells}
			}
		}
	}
	if under := p.Playable() &^ p.Safe(); under != 0 {
		why := text.New("fourinarow.drawAvoidsPoison", text.Args{"columns": text.Or(moveNames(under)...), "who": c.rival})
		return reason{why: why, idea: ideaPoisoned, cells: linesAt(p.Other(), above(under))}
	}
	drawing, err := c.achieving(0)
	if losing := p.Playable() &^ drawing; err == nil && losing != 0 {
		why := text.New("fourinarow.drawAvoidsLoss", text.Args{"columns": text.Or(moveNames(losing)...), "who": c.rival})
		return reason{why: why, idea: ideaDefence}
	}
	return reason{why: text.New("fourinarow.draws")}
}

// fault says why played, which scores got, is worse than better, which scores top.
func (c *coach) fault(played, got, better, top int) reason {
	p := c.p
	if p.Wins(better) {
		return c.win(p, better, top).told(text.New("fourinarow.missedFour", text.Args{"column": better + 1}))
	}
	// Of a win missed and a loss allowed, the nearer is the easier to see.
	if got < 0 && (top <= 0 || p.Plies(got) <= p.Plies(top)+1) {
		return c.allowed(played, got)
	}
	w := c.win(p, better, top)
	missed := text.New("fourinarow.missedWin", text.Args{"column": better + 1, "moves": w.moves})
	r := w.told(missed)
	if onTop := above(p.Landing(played)); p.OwnThreats()&onTop != 0 && w.moves > 2 {
		r.why = then(text.New("fourinarow.wastedThreat", text.Args{"who": c.rival, "column": played + 1}), missed)
		r.idea, r.cells = ideaWasted, linesAt(p.Own(), onTop)
	}
	return r
}

// allowed says how the other side wins after played, which scores got.
func (c *coach) allowed(played, got int) reason {
	next, onTop := c.p.Play(played), above(c.p.Landing(played))
	wins := next.OwnThreats() & next.Playable()
	if open := wins &^ onTop; open != 0 {
		why := text.New("fourinarow.leftFour", text.Args{"who": c.rival, "column": columnOf(open) + 1})
		return reason{why, ideaBlock, linesAt(next.Own(), open&-open), []int{played, columnOf(open)}, 2}
	}
	if wins != 0 {
		why := text.New("fourinarow.gaveFour", text.Args{"who": c.rival, "column": played + 1})
		return reason{why, ideaPoisoned, linesAt(next.Own(), wins), []int{played, played}, 2}
	}
	depth := c.p.Plies(got)
	reply, err := firstToKeep(&c.solve, next, -got, inward)
	if err != nil {
		return reason{why: text.New("fourinarow.gaveSomeWin", text.Args{"who": c.rival}), idea: ideaLong, depth: depth}
	}
	w := c.win(next, reply, -got)
	r := w.told(text.New("fourinarow.gaveWin", text.Args{"who": c.rival, "column": reply + 1, "moves": w.moves}))
	if r.depth = depth; r.line != nil {
		r.line = slices.Insert(r.line, 0, played)
	}
	return r
}
