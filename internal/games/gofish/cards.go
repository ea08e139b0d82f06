package gofish

import (
	"slices"
	"strconv"
	"strings"

	"parlor/internal/games/gofish/strategy"
)

const suits = "CDHS"

var ranks = [strategy.Ranks]string{"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}

// A card is numbered from 0 to 51, by rank and then by suit.
type card int

func (c card) rank() int { return int(c) / len(suits) }

func (c card) String() string { return ranks[c.rank()] + string(suits[int(c)%len(suits)]) }

// spell writes cards in the order given.
func spell(cards []card) []string {
	names := make([]string, len(cards))
	for i, c := range cards {
		names[i] = c.String()
	}
	return names
}

// sorted writes cards by rank, so that their order says nothing of how they came.
func sorted(cards []card) []string { return spell(slices.Sorted(slices.Values(cards))) }

// rankNamed returns the number of a rank, or -1.
func rankNamed(name string) int { return slices.Index(ranks[:], name) }

// countRanks tallies written cards.
func countRanks(cards []string) (hand strategy.Hand) {
	for _, c := range cards {
		hand[rankNamed(c[:len(c)-1])]++
	}
	return hand
}

func formatAsk(a strategy.Ask) string { return ranks[a.Rank] + "@" + strconv.Itoa(a.Seat) }

// parseAsk accepts only what formatAsk writes.
func parseAsk(move string) (a strategy.Ask, ok bool) {
	rank, seat, _ := strings.Cut(move, "@")
	if len(seat) != 1 || seat[0] < '0' || seat[0] > '9' {
		return a, false
	}
	a = strategy.Ask{Rank: rankNamed(rank), Seat: int(seat[0] - '0')}
	return a, a.Rank >= 0
}
