package memory

import (
	"fmt"

	"parlor/internal/game"
	"parlor/internal/text"
)

// custom is the mode that leaves the board to the other options.
const custom = "custom"

var options = []game.Option{
	game.Choice("mode", text.Untranslated("Mode"), "easy", "easy", "medium", "hard", "insane", custom),
	game.Number("match", text.Untranslated("Cards in a match"), 2, 2, 4),
	game.Number("faces", text.Untranslated("Different pictures"), 8, 3, setSize),
	game.Number("seconds", text.Untranslated("Seconds on the clock, or 0 for none"), 60, 0, 900),
	game.Switch("swaps", text.Untranslated("Swaps"), false),
	game.Choice("pictures", text.Untranslated("Pictures"), anySet, anySet, "animals", "food", "travel", "toys"),
}

// modes holds the options that each named mode fixes.
var modes = map[string]game.Options{
	"easy":   {"match": 2, "faces": 8, "seconds": 60, "swaps": false},
	"medium": {"match": 2, "faces": 8, "seconds": 40, "swaps": false},
	"hard":   {"match": 2, "faces": 8, "seconds": 45, "swaps": true},
	"insane": {"match": 3, "faces": 8, "seconds": 120, "swaps": true},
}

// prepare spells out a named mode, so that the rules need never look at it. A
// value that the mode would overrule is refused rather than quietly dropped.
func prepare(chosen game.Options, seats []game.Seat) error {
	mode := chosen.Text("mode")
	for _, o := range options {
		value := chosen[o.Name]
		fixed, isFixed := modes[mode][o.Name]
		switch {
		case o.Name == "seconds" && len(seats) > 1:
			chosen[o.Name] = 0
		case !isFixed:
		case value == fixed || value == o.Default:
			chosen[o.Name] = fixed
		default:
			return fmt.Errorf("the mode %q sets %q to %v; choose the mode %q to change it", mode, o.Name, fixed, custom)
		}
	}
	return nil
}
