package table

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"parlor/internal/game"
)

// Tally counts one side's finished rounds of one game against the same others,
// at one table.
type Tally struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Standing is the tallies of one line-up. It is a function of the table's
// results, kept in the header so that a view costs no query. It is replaced,
// never changed.
type Standing struct {
	Lineup  string           `json:"lineup"`
	Tallies map[string]Tally `json:"tallies,omitempty"` // by [Side.Who]
}

// sideNames returns each seat's [Side.Who]: a player, their nth guest, the nth
// bot of a level and character, or the nth open seat.
func sideNames(g *game.Game, options game.Options, holders []Holder) []string {
	names, seen := make([]string, len(holders)), map[string]int{}
	for seat, h := range holders {
		name := h.Player
		if h.Open() {
			name = "open"
		} else if name == "" {
			name = "bot:" + h.Bot + ":" + g.Cast(options, seat).Avatar
		}
		names[seat] = name + "/" + strconv.Itoa(seen[name])
		seen[name]++
	}
	return names
}

// lineup names a game between certain sides, however they are seated.
func lineup(gameID string, names []string) string {
	return gameID + " " + strings.Join(slices.Sorted(slices.Values(names)), " ")
}

// with returns the standing after one more round, which counts only if it was
// between this line-up.
func (s Standing) with(gameID string, sides []Side) Standing {
	names := make([]string, len(sides))
	for seat, side := range sides {
		names[seat] = side.Who
	}
	if sides == nil || lineup(gameID, names) != s.Lineup {
		return s
	}
	tallies := make(map[string]Tally, len(sides))
	maps.Copy(tallies, s.Tallies)
	for _, side := range sides {
		tally := tallies[side.Who]
		switch side.Outcome {
		case game.Win:
			tally.Wins++
		case game.Draw:
			tally.Draws++
		default:
			tally.Losses++
		}
		tallies[side.Who] = tally
	}
	return Standing{s.Lineup, tallies}
}

func (t *Table) sideNames() []string {
	options, _ := t.Terms()
	return sideNames(t.Rules, options, t.Holders())
}

// Tallies returns each seat's tally. Those who stay keep theirs while a seat is open.
func (t *Table) Tallies() []Tally {
	tallies := make([]Tally, len(t.Seats))
	if len(t.Standing.Tallies) > 0 {
		for seat, name := range t.sideNames() {
			tallies[seat] = t.Standing.Tallies[name]
		}
	}
	return tallies
}

// NewLineup reports whether the table is full, and with other sides or another
// game than its standing counts. The caller must then [Table.Recount].
func (t *Table) NewLineup() bool {
	return t.OpenSeat() < 0 && lineup(t.Game, t.sideNames()) != t.Standing.Lineup
}

// Recount works out the standing of those who sit here now, from all the results
// that one of them has at this table.
func (t *Table) Recount(results []Result) {
	t.edit()
	t.Standing = Standing{Lineup: lineup(t.Game, t.sideNames())}
	if t.Inherited.Lineup == t.Standing.Lineup {
		t.Standing = t.Inherited
	}
	for _, r := range results {
		t.Standing = t.Standing.with(r.Game, r.Sides)
	}
}

// inheritTally takes the tallies off the seats of a header that format 1 wrote
// last. They stand as they are, for whoever sat there then.
func (t *Table) inheritTally() {
	if t.Standing.Lineup != "" {
		return
	}
	names := t.sideNames()
	inherited := Standing{Lineup: lineup(t.Game, names), Tallies: map[string]Tally{}}
	t.Seats = slices.Clone(t.Seats)
	for seat, s := range t.Seats {
		if s.OldTally != (Tally{}) {
			inherited.Tallies[names[seat]] = s.OldTally
		}
		t.Seats[seat].OldTally = Tally{}
	}
	switch {
	case len(inherited.Tallies) > 0:
		t.Standing, t.Inherited = inherited, inherited
	case t.OpenSeat() < 0:
		t.Standing = Standing{Lineup: inherited.Lineup}
	}
}
