// Package say builds the sentences and marks with which the games explain a move.
package say

import (
	"strconv"
	"strings"
)

// List joins words as a sentence does: "a, b and c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

var numbers = strings.Fields("no one two three four five six seven eight nine ten")

// Number spells out a count of up to ten, which sets it apart from the digits
// that name columns, cards and ranks.
func Number(n int) string {
	if n < len(numbers) {
		return numbers[n]
	}
	return strconv.Itoa(n)
}

// Count returns words such as "one move" or "12 moves", for a noun whose plural adds an s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}
