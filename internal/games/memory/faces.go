package memory

import (
	"math/rand/v2"
	"slices"
	"strings"

	"parlor/internal/game"
	"parlor/internal/text"
)

const (
	themeSize = 30    // faces in each theme
	anyTheme  = "any" // leaves the choice of theme to the deal
)

type theme struct {
	name  string
	faces [themeSize]string
}

// themes holds the faces, each under its English name. They are part of
// the rules: changing them or their order changes what stored rounds were dealt.
var themes = []theme{
	{"animals", [...]string{
		"bee", "butterfly", "cat", "chick", "cow", "crab", "crocodile", "dog", "dolphin", "duck",
		"elephant", "fish", "flamingo", "fox", "frog", "giraffe", "hedgehog", "ladybird", "lion", "monkey",
		"octopus", "owl", "panda", "parrot", "penguin", "pig", "rabbit", "snail", "turtle", "zebra",
	}},
	{"food", [...]string{
		"apple", "avocado", "banana", "broccoli", "burger", "cake", "carrot", "cheese", "cherry", "chocolate",
		"coconut", "cookie", "corn", "croissant", "cupcake", "doughnut", "egg", "grape", "ice cream", "kiwi",
		"lemon", "lollipop", "orange", "pear", "pineapple", "pizza", "popcorn", "pretzel", "strawberry", "watermelon",
	}},
	{"travel", [...]string{
		"ambulance", "anchor", "bicycle", "big wheel", "bus", "cactus", "canoe", "car", "castle", "compass",
		"fire engine", "flying saucer", "globe", "helicopter", "house", "island", "mountain", "parachute", "plane", "rocket",
		"sailing boat", "scooter", "ship", "suitcase", "taxi", "tent", "tractor", "traffic light", "train", "volcano",
	}},
	{"toys", [...]string{
		"balloon", "basketball", "bell", "camera", "crayon", "crown", "drum", "football", "gem", "guitar",
		"joystick", "key", "kite", "magnet", "paint palette", "present", "puzzle piece", "rainbow", "robot", "roller skate",
		"skateboard", "snowman", "star", "target", "teddy bear", "telescope", "top hat", "trumpet", "umbrella", "yo-yo",
	}},
}

// drawFaces returns n faces of the named theme, in alphabetical order.
func drawFaces(name string, n int, dice *rand.Rand) []string {
	i := slices.IndexFunc(themes, func(s theme) bool { return s.name == name })
	if name == anyTheme {
		i = dice.IntN(len(themes))
	}
	faces := themes[i].faces
	shuffle(faces[:], dice)
	return slices.Sorted(slices.Values(faces[:n]))
}

// setFaces returns the faces of a set in alphabetical order. Each is the text of a
// pair's first side, which no other pair has.
func setFaces(set *game.Set) []string {
	var faces []string
	for _, pair := range set.Pairs {
		faces = append(faces, pair.A.Text)
	}
	return slices.Sorted(slices.Values(faces))
}

// cardName names what one card shows.
func (v View) cardName(face string, side Side) any {
	if v.Set == nil {
		return text.Message{ID: "memory.picture." + strings.ReplaceAll(face, " ", "-"), Args: text.Args{}}
	}
	if side == SideB {
		return v.Set.Pairs[slices.IndexFunc(v.Set.Pairs, func(p game.Pair) bool { return p.A.Text == face })].B.Text
	}
	return face
}

// faceName names all the cards of a face.
func (v View) faceName(face string) any {
	if v.Set == nil || v.cardName(face, SideB) == face {
		return v.cardName(face, SideA)
	}
	return text.New("memory.bothSides", text.Args{"a": face, "b": v.cardName(face, SideB)})
}

func shuffle[T any](all []T, dice *rand.Rand) {
	dice.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
}
