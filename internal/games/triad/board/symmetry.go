package board

import (
	"slices"
	"strings"
)

// Canonical returns text that p shares with its rotations and mirror images,
// whichever seat is to move and, except under Order, however the hands are sorted.
func (p *Position) Canonical() string {
	image := *p
	if image.Turn == 1 {
		image.Turn, image.Hands[0], image.Hands[1] = 0, p.Hands[1], p.Hands[0]
		for i := range image.Cells {
			image.Cells[i].Owner ^= 1
		}
	}
	var all []string
	for range 4 { // these two mirrors in turn give all eight images
		image = image.mirrored([Cells]int{2, 1, 0, 5, 4, 3, 8, 7, 6}, [4]int{Top, Left, Bottom, Right})
		all = append(all, image.String())
		image = image.mirrored([Cells]int{0, 3, 6, 1, 4, 7, 2, 5, 8}, [4]int{Left, Bottom, Right, Top})
		all = append(all, image.String())
	}
	return slices.Min(all)
}

// mirrored returns p with each cell and each side moved to the one listed for it.
func (p *Position) mirrored(cells [Cells]int, sides [4]int) Position {
	turn := func(card Card) Card {
		was := card.Ranks
		for side, to := range sides {
			card.Ranks[to] = was[side]
		}
		return card
	}
	image := Position{Rules: p.Rules, Turn: p.Turn}
	for cell, to := range cells {
		image.Cells[to], image.Elements[to] = Cell{turn(p.Cells[cell].Card), p.Cells[cell].Owner}, p.Elements[cell]
	}
	for seat, hand := range p.Hands {
		for _, card := range hand {
			image.Hands[seat] = append(image.Hands[seat], turn(card))
		}
		if !p.Rules.Has(Order) {
			slices.SortFunc(image.Hands[seat], func(a, b Card) int { return strings.Compare(a.String(), b.String()) })
		}
	}
	return image
}
