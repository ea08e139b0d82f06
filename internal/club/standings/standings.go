// Package standings ranks a tournament's players. It is a pure function of the
// results, so a retry or a crash cannot count one twice.
package standings

import (
	"cmp"
	"slices"
)

// Result is what one finished board meant for one member.
type Result struct {
	Member   string
	Opponent string // empty for a bot, a bye or a solo round
	Points   float64
	Bye      bool

	// TookMs and Score rank a race: those who finished by time, then the others by score.
	TookMs int64
	Score  int
}

// Tiebreak says what separates those with equal points.
type Tiebreak string

// The tiebreaks.
const (
	Opponents Tiebreak = "opponents" // the sum of the opponents' points (Buchholz)
	Beaten    Tiebreak = "beaten"    // the points of those beaten, and half of those drawn with (Sonneborn-Berger)
	Time      Tiebreak = "time"
)

// Row is one member's line in the standings.
type Row struct {
	Member   string  `json:"member"`
	Points   float64 `json:"points"`
	Tiebreak float64 `json:"tiebreak" doc:"The sum that separates equal points. In a race, the score of someone who did not finish."`
	Wins     int     `json:"wins"`
	Draws    int     `json:"draws"`
	Losses   int     `json:"losses"`
	Byes     int     `json:"byes,omitempty"`
	TookMs   int64   `json:"tookMs,omitempty" doc:"In a race, the time of someone who finished."`
}

// Rank returns a row for each of members, the leader first. Equals keep their order.
func Rank(members []string, results []Result, tiebreak Tiebreak) []Row {
	rows, of := make([]Row, len(members)), make(map[string]*Row, len(members))
	for i, member := range members {
		rows[i].Member, of[member] = member, &rows[i]
	}
	for _, r := range results {
		of[r.Member].add(r)
	}
	for _, r := range results {
		switch row := of[r.Member]; {
		case tiebreak == Time && r.Points == 1:
			row.TookMs = r.TookMs
		case tiebreak == Time:
			row.Tiebreak = float64(r.Score)
		case r.Opponent == "":
		case tiebreak == Beaten:
			row.Tiebreak += r.Points * of[r.Opponent].Points
		default:
			row.Tiebreak += of[r.Opponent].Points
		}
	}
	slices.SortStableFunc(rows, Compare)
	return rows
}

func (row *Row) add(r Result) {
	row.Points += r.Points
	switch {
	case r.Bye:
		row.Byes++
	case r.Points == 1:
		row.Wins++
	case r.Points == 0:
		row.Losses++
	default:
		row.Draws++
	}
}

// Compare orders rows, the better first. Those that compare equal share a place.
func Compare(a, b Row) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.TookMs, b.TookMs), cmp.Compare(b.Tiebreak, a.Tiebreak))
}

// Places returns the place of each of ranked rows, as in 1, 2, 2, 4.
func Places(rows []Row) []int {
	places := make([]int, len(rows))
	for i := range rows {
		if places[i] = i + 1; i > 0 && Compare(rows[i-1], rows[i]) == 0 {
			places[i] = places[i-1]
		}
	}
	return places
}
