package cards

import "slices"

// A Rival is one rung of the ladder. Rounds against a rival are stored with
// its ID, its house rules and the hand that it drew.
type Rival struct {
	ID     string   `json:"id"`
	Name   string   `json:"name"`
	Avatar string   `json:"avatar"`
	Bot    string   `json:"bot" doc:"The bot that must sit in the rival's seat."`
	Rules  []string `json:"rules" doc:"The switches that are on."`
	Reveal string   `json:"reveal" enum:"all,three,none"`
	Trade  string   `json:"trade" enum:"one,diff,direct,all"`
	Hand   int      `json:"hand"`
	Deck   []ID     `json:"deck" doc:"The cards that the rival draws a hand from."`
}

// Ladder lists the rivals from the bottom up. Between them they hold every
// card, and most teach one new rule. A deck spans several levels, so that its
// best cards can be won with a deck that is not yet as good. A stored round
// is checked against its rival's id and bot, so those never change.
var Ladder = []Rival{
	{"nibs", "Nibs", "mouse", "easy", []string{}, "all", "one", 5, OfLevels(1, 1)},
	{"bramble", "Bramble", "hedgehog", "easy", []string{"same"}, "all", "diff", 5, OfLevels(1, 2)},
	{"lily", "Lily", "frog", "medium", []string{"elemental"}, "all", "one", 5, OfLevels(1, 3)},
	{"skip", "Skip", "otter", "medium", []string{"plus"}, "all", "one", 5, OfLevels(1, 4)},
	{"topsy", "Topsy", "monkey", "medium", []string{"reverse"}, "all", "all", 5, OfLevels(1, 3)},
	{"rusty", "Rusty", "fox", "medium", []string{"same", "swap"}, "three", "one", 5, OfLevels(2, 5)},
	{"barnaby", "Barnaby", "bear", "medium", []string{"order", "sudden-death"}, "all", "one", 5, OfLevels(2, 6)},
	{"inky", "Inky", "octopus", "medium", []string{"same", "plus", "chaos"}, "three", "direct", 5, OfLevels(3, 7)},
	{"minerva", "Minerva", "owl", "hard", []string{"same", "same-wall", "ascension"}, "all", "one", 5, OfLevels(4, 8)},
	{"saffron", "Saffron", "tiger", "hard", []string{"plus", "fallen-ace", "descension"}, "none", "one", 5, OfLevels(5, 9)},
	{"aurelio", "Aurelio", "lion", "hard", []string{"same", "same-wall", "plus", "elemental"}, "all", "one", 6, OfLevels(6, 10)},
	{"celeste", "Celeste", "unicorn", "impossible", []string{"same", "plus", "sudden-death"}, "none", "one", 5, OfLevels(8, 10)},
}

// Rung returns the place of a rival on the ladder, from 0, or -1 if there is none.
func Rung(id string) int {
	return slices.IndexFunc(Ladder, func(r Rival) bool { return r.ID == id })
}
