package triad

import (
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/cards"
	"parlor/internal/text"
)

// The trade rules.
const (
	tradeAuto   = "auto" // settled by prepare
	tradeNone   = "none"
	tradeOne    = "one"
	tradeDiff   = "diff"
	tradeDirect = "direct"
	tradeAll    = "all"
)

// switches lists the rules that are on or off. Those that package board knows
// have its names.
var switches = []struct{ name, label string }{
	{"same", "Same"},
	{"same-wall", "Same Wall"},
	{"plus", "Plus"},
	{"elemental", "Elemental"},
	{"reverse", "Reverse"},
	{"fallen-ace", "Fallen Ace"},
	{"ascension", "Ascension"},
	{"descension", "Descension"},
	{"random", "Random"},
	{"order", "Order"},
	{"chaos", "Chaos"},
	{"swap", "Swap"},
	{"sudden-death", "Sudden Death"},
}

func declareOptions() []game.Option {
	options := []game.Option{
		game.Choice("hand", text.Untranslated("Cards in a hand"), board.MinHand, board.MinHand, board.MaxHand),
		game.Choice("reveal", text.Untranslated("Cards shown"), "all", "all", "three", "none"),
		game.Choice("trade", text.Untranslated("Trade"), tradeAuto, tradeAuto, tradeNone, tradeOne, tradeDiff, tradeDirect, tradeAll),
		game.Switch("even", text.Untranslated("Even hands in place of decks"), false),
	}
	for _, s := range switches {
		options = append(options, game.Switch(s.name, text.Untranslated("%s", s.label), false))
	}
	rivals := []string{"none"}
	for _, rival := range cards.Ladder {
		rivals = append(rivals, rival.ID)
	}
	return append(options, game.Choice("rival", text.Untranslated("Rival, whose house rules replace the other options"), "none", rivals...))
}

// rulesOn returns the names of the switches that are on.
func rulesOn(o game.Options) []string {
	names := []string{}
	for _, s := range switches {
		if o.Bool(s.name) {
			names = append(names, s.name)
		}
	}
	return names
}

// boardRules picks out the rules that package board knows.
func boardRules(names []string) board.Rules {
	var rules board.Rules
	for i, name := range board.RuleNames() {
		if slices.Contains(names, name) {
			rules |= 1 << i
		}
	}
	return rules
}

func rivalOf(o game.Options) *cards.Rival {
	if rung := cards.Rung(o.Text("rival")); rung >= 0 {
		return &cards.Ladder[rung]
	}
	return nil
}

func prepare(o game.Options, seats []game.Seat) error {
	bots := 0
	for _, seat := range seats {
		if seat.Bot != "" {
			bots++
		}
	}
	if rival := rivalOf(o); rival != nil {
		if bots != 1 || seats[0].Bot+seats[1].Bot != rival.Bot {
			return fmt.Errorf("a round against %s needs one person and the bot %q", rival.Name, rival.Bot)
		}
		o["hand"], o["reveal"], o["trade"], o["even"] = rival.Hand, rival.Reveal, rival.Trade, false
		for _, s := range switches {
			o[s.name] = slices.Contains(rival.Rules, s.name)
		}
	}
	if o.Text("trade") == tradeAuto {
		o["trade"] = tradeNone
		if bots == 1 && !o.Bool("even") {
			o["trade"] = tradeOne
		}
	}

	trades := o.Text("trade") != tradeNone
	switch {
	case o.Bool("order") && o.Bool("chaos"):
		return errors.New("the Order and Chaos rules each choose the card to play; choose one")
	case o.Bool("even") && o.Bool("random"):
		return errors.New("the Random rule draws from your catalogue, which even hands do not use; choose one")
	case o.Bool("even") && trades:
		return errors.New("even hands are only lent, so they cannot be traded")
	case trades && (seats[0].Guest || seats[1].Guest):
		return errors.New("players on one screen share a catalogue, so they cannot trade")
	}
	return boardRules(rulesOn(o)).Check()
}

func traits(o game.Options, _ []game.Seat) game.Traits {
	hidden := o.Text("reveal") != "all"
	return game.Traits{HiddenHands: hidden, NoTakebacks: hidden || o.Bool("chaos"), ForKeeps: o.Text("trade") != tradeNone}
}

func cast(o game.Options, _ int) game.Character {
	if rival := rivalOf(o); rival != nil {
		return game.Character{Name: text.Untranslated("%s", rival.Name), Avatar: rival.Avatar}
	}
	return game.Character{}
}
