package memory

import (
	"math/rand/v2"
	"slices"
)

const (
	setSize = 30    // faces in each set
	anySet  = "any" // leaves the choice of set to the deal
)

type faceSet struct {
	name  string
	faces [setSize]string
}

// sets holds the faces, each named as a sentence would name it. They are part of
// the rules: changing them or their order changes what stored rounds were dealt.
var sets = []faceSet{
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

// drawFaces returns n faces of the named set, in alphabetical order.
func drawFaces(name string, n int, dice *rand.Rand) []string {
	i := slices.IndexFunc(sets, func(s faceSet) bool { return s.name == name })
	if name == anySet {
		i = dice.IntN(len(sets))
	}
	faces := sets[i].faces
	shuffle(faces[:], dice)
	return slices.Sorted(slices.Values(faces[:n]))
}

func shuffle(faces []string, dice *rand.Rand) {
	dice.Shuffle(len(faces), func(i, j int) { faces[i], faces[j] = faces[j], faces[i] })
}
