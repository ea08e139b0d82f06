package game

import (
	"slices"

	"parlor/internal/text"
)

const maxSetID = 64 // bytes

// Set is pairs of words or photos that somebody made to play with. A record holds
// the pairs that its round was dealt, so a later change to the set changes no round.
type Set struct {
	Name      string    `json:"name"`
	Languages Languages `json:"languages"`
	Pairs     []Pair    `json:"pairs"`
}

// Languages says in which language each side of a set's pairs is spoken.
type Languages struct {
	A string `json:"a,omitempty" doc:"A tag such as es or pt-BR. Without one, the side is not spoken."`
	B string `json:"b,omitempty"`
}

// Pair is two cards that belong together. They may be alike. No text is in two
// pairs of one set.
type Pair struct {
	A Side `json:"a"`
	B Side `json:"b"`
}

// Side is what one card of a pair shows.
type Side struct {
	Text  string `json:"text" doc:"The card's words, or the label of its photo."`
	Photo string `json:"photo,omitempty" doc:"The id of a photo, which may since have been deleted."`
}

// SetOptionName is the name of a [SetOption] in every game, by which a store knows which sets are played.
const SetOptionName = "set"

// SetOption declares an option whose value is the id of a [Set], or empty for none.
// A game that has one reads [Setup.Set], and says in [Spec.Pairs] how much of it it needs.
func SetOption(label text.Message) Option {
	return Option{Name: SetOptionName, Label: label.String(), Message: label, Kind: KindSet, Default: ""}
}

// SetID returns the id of the set that options choose, or "".
func (g *Game) SetID(options Options) string {
	for _, o := range g.Options {
		if o.Kind == KindSet {
			return options.Text(o.Name)
		}
	}
	return ""
}

// Sample returns as much of a set as a round is dealt. The seed decides which
// pairs, and they keep the set's order, which tells nothing of where they will lie.
func (g *Game) Sample(set Set, setup Setup) *Set {
	drawn := setup.Seed.Derive("sample").Dice().Perm(len(set.Pairs))
	drawn = drawn[:min(len(drawn), g.pairs(setup.Options))]
	slices.Sort(drawn)
	sample := &Set{Name: set.Name, Languages: set.Languages}
	for _, i := range drawn {
		sample.Pairs = append(sample.Pairs, set.Pairs[i])
	}
	return sample
}
