package triad

import (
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
var switches = []struct {
	name  string
	label text.Message
}{
	{"same", text.New("triad.rule.same")},
	{"same-wall", text.New("triad.rule.same-wall")},
	{"plus", text.New("triad.rule.plus")},
	{"elemental", text.New("triad.rule.elemental")},
	{"reverse", text.New("triad.rule.reverse")},
	{"fallen-ace", text.New("triad.rule.fallen-ace")},
	{"ascension", text.New("triad.rule.ascension")},
	{"descension", text.New("triad.rule.descension")},
	{"random", text.New("triad.rule.random")},
	{"order", text.New("triad.rule.order")},
	{"chaos", text.New("triad.rule.chaos")},
	{"swap", text.New("triad.rule.swap")},
	{"sudden-death", text.New("triad.rule.sudden-death")},
}

func declareOptions() []game.Option {
	options := []game.Option{
		game.Choice("hand", text.New("triad.option.hand"), board.MinHand, board.MinHand, board.MaxHand),
		game.Choice("reveal", text.New("triad.option.reveal"), "all", "all", "three", "none"),
		game.Choice("trade", text.New("triad.option.trade"), tradeAuto, tradeAuto, tradeNone, tradeOne, tradeDiff, tradeDirect, tradeAll).
			FixedInTournaments(tradeNone),
		game.Switch("even", text.New("triad.option.even"), false).FixedInTournaments(true),
	}
	for _, s := range switches {
		options = append(options, game.Switch(s.name, s.label, false))
	}
	rivals := []string{"none"}
	for _, rival := range cards.Ladder {
		rivals = append(rivals, rival.ID)
	}
	return append(options, game.Choice("rival", text.New("triad.option.rival"), "none", rivals...).FixedInTournaments("none"),
		game.Switch("friendly", text.New("triad.option.friendly"), false).FixedInTournaments(false))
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
			return text.New("triad.bad.rivalSeats", text.Args{"rival": rival.Name, "bot": text.Quote(rival.Bot)})
		}
		o["hand"], o["reveal"], o["trade"], o["even"] = rival.Hand, rival.Reveal, rival.Trade, false
		for _, s := range switches {
			o[s.name] = rival.Has(s.name)
		}
	}
	if o.Bool("friendly") {
		o["trade"] = tradeNone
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
		return text.New("triad.bad.orderChaos")
	case o.Bool("even") && o.Bool("random"):
		return text.New("triad.bad.evenRandom")
	case o.Bool("even") && trades:
		return text.New("triad.bad.evenTrade")
	case trades && (seats[0].Guest || seats[1].Guest):
		return text.New("triad.bad.guestTrade")
	}
	return board.RulesAmong(rulesOn(o)).Check()
}

func traits(o game.Options, _ []game.Seat) game.Traits {
	hidden := o.Text("reveal") != "all"
	return game.Traits{HiddenHands: hidden, NoTakebacks: hidden || o.Bool("chaos"), ForKeeps: o.Text("trade") != tradeNone}
}

func cast(o game.Options, _ int) game.Character {
	if rival := rivalOf(o); rival != nil {
		return game.Character{Name: rival.Name, Avatar: rival.Avatar}
	}
	return game.Character{}
}
