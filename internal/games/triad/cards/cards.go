// Package cards holds Triad's set of cards, the rivals who play them, and the
// catalogue in which a player keeps those that they own.
package cards

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"parlor/internal/games/triad/board"
	"parlor/internal/text"
)

// The size of the set.
const (
	Levels   = 10
	PerLevel = 11
	Count    = Levels * PerLevel
)

// Elements lists the elements of the set.
var Elements = []string{"fire", "water", "earth", "wind", "ice", "thunder", "leaf", "moon"}

// DrawElements returns the cells' elements for a round under Elemental.
func DrawElements(dice *rand.Rand) (elements [board.Cells]string) {
	const odds = 0.3 // for each cell
	for cell := range elements {
		if dice.Float64() < odds {
			elements[cell] = Elements[dice.IntN(len(Elements))]
		}
	}
	return elements
}

// An ID names a card of the set, from 1 to Count, level by level.
type ID int

var faces, ids = index()

func index() (faces [Count]board.Card, ids map[board.Card]ID) {
	ids = make(map[board.Card]ID, Count)
	for i, card := range printed {
		face, err := board.ParseCard(card.face)
		if err != nil {
			panic(err)
		}
		faces[i], ids[face] = face, ID(i+1)
	}
	return faces, ids
}

// Find returns the card of the set with the given ranks and element, or 0.
func Find(face board.Card) ID { return ids[face] }

// Valid reports whether the set has such a card. The other methods need one that it has.
func (id ID) Valid() bool { return id >= 1 && id <= Count }

// Name returns the card's name.
func (id ID) Name() text.Message { return printed[id-1].name }

// Face returns the card's ranks and element.
func (id ID) Face() board.Card { return faces[id-1] }

// Level returns the card's level, from 1 to Levels.
func (id ID) Level() int { return int(id-1)/PerLevel + 1 }

// OfLevels returns the cards from level low to level high.
func OfLevels(low, high int) []ID {
	var list []ID
	for id := ID((low-1)*PerLevel + 1); id <= ID(high*PerLevel); id++ {
		list = append(list, id)
	}
	return list
}

// Strongest returns a copy of list, strongest card first.
func Strongest(list []ID) []ID {
	return slices.SortedFunc(slices.Values(list), func(a, b ID) int {
		return cmp.Or(b.Face().Power()-a.Face().Power(), int(a-b))
	})
}

// Without returns a copy of list that lacks one copy of each of the others.
func Without(list, others []ID) []ID {
	list = slices.Clone(list)
	for _, id := range others {
		if i := slices.Index(list, id); i >= 0 {
			list = slices.Delete(list, i, i+1)
		}
	}
	return list
}

// Within returns the cards of list that are among the others, copy for copy.
func Within(list, others []ID) []ID { return Without(list, Without(list, others)) }

// Shuffled returns a copy of list in a random order.
func Shuffled[T any](list []T, dice *rand.Rand) []T {
	mixed := make([]T, len(list))
	for i, j := range dice.Perm(len(list)) {
		mixed[i] = list[j]
	}
	return mixed
}
