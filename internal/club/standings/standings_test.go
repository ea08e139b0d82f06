package standings

import (
	"fmt"
	"strings"
	"testing"
)

func board(a, b string, points float64) []Result {
	return []Result{{Member: a, Opponent: b, Points: points}, {Member: b, Opponent: a, Points: 1 - points}}
}

func TestRank(t *testing.T) {
	played := append(append(board("a", "b", 1), board("c", "d", 1)...), board("b", "d", 0.5)...)
	played = append(played, Result{Member: "b", Points: 1, Bye: true})
	raced := []Result{{Member: "a", Score: 3}, {Member: "b", Points: 1, TookMs: 900}, {Member: "c", Points: 1, TookMs: 800}, {Member: "d", Score: 3}}
	for tiebreak, c := range map[Tiebreak]struct {
		results []Result
		want    string
	}{
		Opponents: {played, "1 b 1.5 1.5; 2 a 1 1.5; 3 c 1 0.5; 4 d 0.5 2.5"},
		Beaten:    {played, "1 b 1.5 0.25; 2 a 1 1.5; 3 c 1 0.5; 4 d 0.5 0.75"},
		Time:      {raced, "1 c 1 0; 2 b 1 0; 3 a 0 3; 3 d 0 3"},
	} {
		rows := Rank(strings.Fields("a b c d"), c.results, tiebreak)
		var lines []string
		for i, place := range Places(rows) {
			lines = append(lines, fmt.Sprint(place, " ", rows[i].Member, " ", rows[i].Points, rows[i].Tiebreak))
		}
		if got := strings.Join(lines, "; "); got != c.want {
			t.Errorf("%s: got %s, want %s", tiebreak, got, c.want)
		}
	}
}
