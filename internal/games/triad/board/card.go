// Package board holds Triad's cards, its grid and the captures that a move
// makes, and reads and writes positions as JSON. It knows nothing of hidden
// hands, chance or trades.
package board

import (
	"strconv"
	"strings"

	"parlor/internal/text"
)

// Ace is the highest printed rank, written A.
const Ace = 10

// The sides of a card, in the order that its ranks are written.
const (
	Top = iota
	Right
	Bottom
	Left
)

// Opposite returns the side of a neighbour that touches the given side.
func Opposite(side int) int { return side ^ 2 }

// A Card is all that the rules see of a card.
type Card struct {
	Ranks   [4]int8 // by side, from 1 to Ace
	Element string  // in lower case, or empty for none
}

// ParseCard reads a card such as "1A53" or "2345:fire", in either letter case.
func ParseCard(code string) (Card, error) {
	ranks, element, hasElement := strings.Cut(code, ":")
	card := Card{Element: foldName(element)}
	if hasElement && card.Element == "" {
		return Card{}, text.New("triad.bad.noElement", text.Args{"card": text.Quote(code)})
	}
	digits := []rune(strings.TrimSpace(ranks))
	if len(digits) != len(card.Ranks) {
		return Card{}, text.New("triad.bad.fourRanks", text.Args{"card": text.Quote(code)})
	}
	for side, r := range digits {
		switch {
		case r >= '1' && r <= '9':
			card.Ranks[side] = int8(r - '0')
		case r == 'A' || r == 'a':
			card.Ranks[side] = Ace
		default:
			return Card{}, text.New("triad.bad.rank", text.Args{"card": text.Quote(code), "rank": text.Quote(string(r))})
		}
	}
	return card, nil
}

// String returns the card as [ParseCard] reads it.
func (c Card) String() string {
	code := make([]byte, 0, 16)
	for _, rank := range c.Ranks {
		code = append(code, RankName(int(rank))...)
	}
	if c.Element != "" {
		code = append(append(code, ':'), c.Element...)
	}
	return string(code)
}

// RankName returns a rank as it is printed.
func RankName(rank int) string {
	if rank == Ace {
		return "A"
	}
	return strconv.Itoa(rank)
}

// Power returns the sum of the squared ranks. Squares reward a card for two
// high sides, which is all that it shows from a corner.
func (c Card) Power() int {
	power := 0
	for _, rank := range c.Ranks {
		power += int(rank) * int(rank)
	}
	return power
}

func foldName(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
