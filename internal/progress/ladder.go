package progress

import (
	"math"
	"slices"

	"parlor/internal/game"
)

const (
	// mediumRating anchors every ladder, and is where a new player starts.
	mediumRating = 1200

	// widestShare stands in for any higher share, whose gap in points would rest
	// on a handful of rounds. It makes a step of about 600.
	widestShare = 0.97
)

// newcomer's deviation is wider than Glickman's 350, since a ladder of ten bots
// spans some 2,000 points and a player could belong anywhere on it.
var newcomer = Rating{Value: mediumRating, Deviation: 500, Volatility: 0.06}

// Ladder holds the fixed rating of each of a game's bots, weakest first.
type Ladder []float64

// LadderOf returns the ratings that follow from the arena's shares, or nil for a
// game that declares none.
func LadderOf(g *game.Game) Ladder {
	if len(g.Shares) == 0 {
		return nil
	}
	ladder := Ladder{0}
	for i, share := range g.Shares {
		share = min(share, widestShare)
		ladder = append(ladder, ladder[i]+400*math.Log10(share/(1-share)))
	}
	shift := mediumRating - ladder[slices.Index(g.Bots, "medium")]
	for i := range ladder {
		ladder[i] += shift
	}
	return ladder
}

// Nearest returns the index of the bot whose rating is nearest to value.
func (l Ladder) Nearest(value float64) (nearest int) {
	for i, rating := range l {
		if math.Abs(rating-value) < math.Abs(l[nearest]-value) {
			nearest = i
		}
	}
	return nearest
}
