package board

import (
	"slices"
	"strings"

	"parlor/internal/text"
)

// Rules is a set of the rules that decide what a move captures and which
// card may be played. The zero value is the basic game.
type Rules uint16

// The rules, in the order of ruleNames.
const (
	Same Rules = 1 << iota
	SameWall
	Plus
	Elemental
	Reverse
	FallenAce
	Ascension
	Descension
	Order
)

var ruleNames = []string{
	"same", "same-wall", "plus", "elemental", "reverse", "fallen-ace", "ascension", "descension", "order",
}

// ParseRules reads rule names in either letter case, with spaces or
// underscores for hyphens, and refuses rules that do not go together.
func ParseRules(names []string) (Rules, error) {
	var rules Rules
	for _, name := range names {
		i := slices.Index(ruleNames, hyphens.Replace(foldName(name)))
		if i < 0 {
			return 0, text.New("triad.bad.rule", text.Args{"rule": text.Quote(name), "rules": strings.Join(ruleNames, ", ")})
		}
		rules |= 1 << i
	}
	return rules, rules.Check()
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// RulesAmong returns the rules that are named, and passes over other names.
func RulesAmong(names []string) (rules Rules) {
	for i, name := range ruleNames {
		if slices.Contains(names, name) {
			rules |= 1 << i
		}
	}
	return rules
}

// Has reports whether r holds at least one of the given rules.
func (r Rules) Has(rules Rules) bool { return r&rules != 0 }

// Names returns the names of the rules in r.
func (r Rules) Names() []string {
	names := []string{}
	for i, name := range ruleNames {
		if r.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

// Check says why the rules cannot be played together, or returns nil.
func (r Rules) Check() error {
	switch {
	case r.Has(SameWall) && !r.Has(Same):
		return text.New("triad.bad.wallNeedsSame")
	case r.Has(Ascension) && r.Has(Descension):
		return text.New("triad.bad.upAndDown")
	case r.Has(Elemental) && r.Has(Ascension|Descension):
		return text.New("triad.bad.elementalKin")
	case r.Has(Elemental) && r.Has(Reverse):
		return text.New("triad.bad.elementalReverse")
	case r.Has(Elemental) && r.Has(FallenAce):
		return text.New("triad.bad.elementalAce")
	}
	return nil
}

// Beats reports whether an attacking battle rank takes a defending one.
func (r Rules) Beats(attack, defence int) bool {
	if r.Has(FallenAce) && min(attack, defence) == 1 && max(attack, defence) == Ace {
		return true
	}
	if r.Has(Reverse) {
		return attack < defence
	}
	return attack > defence
}

// MatchRank returns a printed rank as Same and Plus see it, when kin cards of
// its element are on the board.
func (r Rules) MatchRank(printed int8, kin int) int {
	switch {
	case r.Has(Ascension):
		return min(int(printed)+kin, Ace)
	case r.Has(Descension):
		return max(int(printed)-kin, 1)
	}
	return int(printed)
}

// Affinity returns what Elemental adds to the ranks of a card on a cell,
// given the element of each.
func (r Rules) Affinity(card, cell string) int {
	switch {
	case !r.Has(Elemental) || cell == "":
		return 0
	case card == cell:
		return 1
	}
	return -1
}
