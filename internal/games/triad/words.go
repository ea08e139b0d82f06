package triad

import (
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/game/solved"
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
		return count(len(flips), "card")
	}
	var names []string
	for _, f := range flips {
		names = append(names, nameOf(p.Cells[f.Cell].Card))
	}
	return list(names)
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
	return named(p, flips) + " by " + list(rules)
}

func threats(flips []board.Flip) []game.Mark {
	var marks []game.Mark
	for _, f := range flips {
		marks = append(marks, game.Mark{At: cellNames[f.Cell], Kind: game.MarkThreat})
	}
	return marks
}

// list joins one or more items as in "a, b and c".
func list(items []string) string { return solved.List(items, "and") }

func count(n int, noun string) string {
	if n == 1 {
		return "one " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
