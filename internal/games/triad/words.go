package triad

import (
	"cmp"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/internal/say"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
)

// places says where each cell is.
var places = [board.Cells]string{
	"at the top left", "at the top", "at the top right",
	"on the left", "in the centre", "on the right",
	"at the bottom left", "at the bottom", "at the bottom right",
}

// nameOf returns a card's name, or its ranks if it is not of the set.
func nameOf(card board.Card) string {
	if id := cards.Find(card); id.Valid() {
		return id.Name()
	}
	return card.String()
}

func placed(card board.Card, cell int) string { return nameOf(card) + " " + places[cell] }

// named lists flipped cards, or counts them if they are too many to read.
func named(p *board.Position, flips []board.Flip) string {
	if len(flips) > 2 {
		return say.Count(len(flips), "card")
	}
	var names []string
	for _, f := range flips {
		names = append(names, nameOf(p.Cells[f.Cell].Card))
	}
	return say.List(names, "and")
}

// taken is named, with any special rules that did the flipping.
func taken(p *board.Position, flips []board.Flip) string {
	titles := map[board.Cause]string{board.BySame: "Same", board.ByPlus: "Plus", board.ByCombo: "Combo"}
	var rules []string
	for _, f := range flips {
		if title, ok := titles[f.Cause]; ok && !slices.Contains(rules, title) {
			rules = append(rules, title)
		}
	}
	if len(rules) == 0 {
		return named(p, flips)
	}
	return named(p, flips) + " by " + say.List(rules, "and")
}

func threats(flips []board.Flip) []game.Highlight {
	var marks []game.Highlight
	for _, f := range flips {
		marks = append(marks, game.Highlight{At: cellNames[f.Cell], Kind: game.HighlightThreat})
	}
	return marks
}

// side names a side of the card played, as in "the 3 on its left side".
func (g *guess) side(m board.Move, side int, whose string) string {
	return fmt.Sprintf("the %s on %s %s side", board.RankName(int(g.card(m).Ranks[side])), whose, [...]string{"top", "right", "bottom", "left"}[side])
}

// score spells out the seat's margin as a final score.
func (g *guess) score(margin int) string {
	return fmt.Sprintf("%d–%d", g.View.Dealt+margin/2, g.View.Dealt-margin/2)
}

func (g *guess) result(margin int) string {
	article := "a "
	if own := g.View.Dealt + margin/2; own == 8 || own == 11 {
		article = "an "
	}
	return article + g.score(margin) + []string{" loss", " draw", " win"}[1+cmp.Compare(margin, 0)]
}

func (g *guess) promise(margin int) string {
	return fmt.Sprintf([]string{"holds the loss to %s", "draws %s with best play", "wins %s with best play"}[1+cmp.Compare(margin, 0)], g.score(margin))
}
