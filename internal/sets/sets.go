// Package sets keeps the pairs of words and photos that players make to play with.
//
// A set is private to whoever has its id, and only its maker changes it. A round
// takes a sample of its pairs at the deal, and needs the set no further.
package sets

// The limits on a set.
const (
	MinPairs     = 2
	MaxPairs     = 500
	MaxPhotos    = 100
	MaxText      = 80        // characters on a card, or in a photo's label
	MaxName      = 60        // characters
	MaxListBytes = 512 << 10 // holds MaxPairs of the longest cards in any script
)
