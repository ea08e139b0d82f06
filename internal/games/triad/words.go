package triad

import (
	"cmp"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// nameOf returns a card's name, or its ranks if it is not of the set, as an
// argument for a message.
func nameOf(card board.Card) any {
	if id := cards.Find(card); id.Valid() {
		return id.Name()
	}
	return card.String()
}

// placed names a move, as in "Ember Fox in the centre".
func placed(card board.Card, cell int) text.Message {
	return text.New("triad.placed", text.Args{"card": nameOf(card), "place": board.Where(cell)})
}

// named lists flipped cards, or counts them if they are too many to read.
func named(p *board.Position, flips []board.Flip) any {
	if len(flips) > 2 {
		return text.New("triad.cardCount", text.Args{"count": len(flips)})
	}
	var names []any
	for _, f := range flips {
		names = append(names, nameOf(p.Cells[f.Cell].Card))
	}
	return text.And(names...)
}

var specialCauses = []struct {
	cause board.Cause
	name  text.Message
}{
	{board.BySame, text.New("triad.rule.same")},
	{board.ByPlus, text.New("triad.rule.plus")},
	{board.ByCombo, text.New("triad.idea.combo")},
}

// taken is named, with any special rules that did the flipping.
func taken(p *board.Position, flips []board.Flip) any {
	var rules []text.Message
	for _, special := range specialCauses {
		if caused(flips, special.cause) {
			rules = append(rules, special.name)
		}
	}
	if len(rules) == 0 {
		return named(p, flips)
	}
	return text.New("triad.takenBy", text.Args{"cards": named(p, flips), "rules": text.And(rules...)})
}

func caused(flips []board.Flip, cause board.Cause) bool {
	return slices.ContainsFunc(flips, func(f board.Flip) bool { return f.Cause == cause })
}

func threats(flips []board.Flip) []game.Highlight {
	var marks []game.Highlight
	for _, f := range flips {
		marks = append(marks, game.Highlight{At: cellNames[f.Cell], Kind: game.HighlightThreat})
	}
	return marks
}

var sideNames = [4]string{"top", "right", "bottom", "left"}

// rank returns the printed rank on one side of the card played.
func (g *guess) rank(m board.Move, side int) string {
	return board.RankName(int(g.card(m).Ranks[side]))
}

// result names the end that a margin stands for, as in "a win (6–4)".
func (g *guess) result(margin int) text.Message {
	return text.New("triad.result", text.Args{
		"outcome": []game.Outcome{game.Loss, game.Draw, game.Win}[1+cmp.Compare(margin, 0)],
		"own":     g.View.Dealt + margin/2, "other": g.View.Dealt - margin/2,
	})
}

// promise says how best play ends.
func (g *guess) promise(margin int) text.Message {
	return text.New("triad.why.promise", text.Args{"result": g.result(margin)})
}

// both puts two whole sentences one after the other.
func both(first, second text.Message) text.Message {
	return text.New("triad.both", text.Args{"first": first, "second": second})
}
