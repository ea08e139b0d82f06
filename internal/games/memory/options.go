package memory

import (
	"parlor/internal/game"
	"parlor/internal/text"
)

// custom is the mode that leaves the board to the other options.
const custom = "custom"

var options = []game.Option{
	game.Choice("mode", text.New("memory.option.mode"), "easy", "easy", "medium", "hard", "insane", custom),
	game.Number("match", text.New("memory.option.match"), 2, 2, 4),
	game.Number("faces", text.New("memory.option.faces"), 8, 3, themeSize),
	game.Number("seconds", text.New("memory.option.secondsOrNone"), 60, 0, 900),
	game.Switch("swaps", text.New("memory.option.swaps"), false),
	game.Choice("pictures", text.New("memory.option.pictures"), anyTheme, anyTheme, "animals", "food", "travel", "toys"),
	game.SetOption(text.New("memory.option.set")),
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
			return text.New("memory.modeFixes", text.Args{"mode": mode, "option": o.Name, "value": fixed})
		}
	}
	if chosen.Text("set") == "" {
		delete(chosen, "set") // a node that knows no sets can then play the round
	}
	return nil
}
