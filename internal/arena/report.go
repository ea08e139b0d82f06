package arena

import (
	"fmt"
	"math"
	"strings"
	"text/tabwriter"
)

// Report is the result of a match.
type Report struct {
	Rounds int        `json:"rounds"` // of each line-up
	Bots   []Standing `json:"bots"`   // in the order given

	// Points is the table of a round robin: what each bot scored against each other, a draw being half.
	Points [][]float64 `json:"points,omitempty"`

	Forfeits []Forfeit `json:"forfeits,omitempty"`
}

// Standing is how one bot did. A draw is a first place shared with others.
type Standing struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`

	// Share is the part of the rounds that it won, with ties split, and Low and
	// High bound its 95% confidence interval.
	Share float64 `json:"share"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// A tally counts a bot's first places: element i those shared with i others.
// Whole numbers add up the same in any order, as fractions would not.
type tally []int

func (t *tally) add(winners int) {
	for len(*t) < winners {
		*t = append(*t, 0)
	}
	(*t)[winners-1]++
}

func (t tally) standing(name string, rounds int) Standing {
	s := Standing{Name: name, Losses: rounds}
	var sum, squares float64
	for others, count := range t {
		if others == 0 {
			s.Wins = count
		} else {
			s.Draws += count
		}
		s.Losses -= count
		part := 1 / float64(others+1)
		sum += float64(count) * part
		squares += float64(count) * part * part
	}
	n := float64(rounds)
	s.Share = sum / n
	s.Low, s.High = interval(s.Share, max(0, squares/n-s.Share*s.Share), n)
	return s
}

// interval returns Wilson's 95% score interval for the mean of n results from 0
// to 1. Draws make results vary less than a coin's, so n is scaled up by that
// ratio; the ones in it keep a width when all results are the same.
func interval(mean, variance, n float64) (low, high float64) {
	const z = 1.959964
	coin := mean * (1 - mean)
	k := z * z / n * (n*variance + 1) / (n*coin + 1)
	centre := (mean + k/2) / (1 + k)
	reach := math.Sqrt(k*coin+k*k/4) / (1 + k)
	return max(0, min(mean, centre-reach)), min(1, max(mean, centre+reach))
}

// String returns the report as a table.
func (r Report) String() string {
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(w, "bot\twins\tdraws\tlosses\tshare\t95% interval")
	for _, b := range r.Bots {
		_, _ = fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%.1f%%\t%.1f%% to %.1f%%\n",
			b.Name, b.Wins, b.Draws, b.Losses, 100*b.Share, 100*b.Low, 100*b.High)
	}
	_ = w.Flush() // a Builder never fails
	r.writeRoundRobin(&text)
	r.writeForfeits(&text)
	return text.String()
}
