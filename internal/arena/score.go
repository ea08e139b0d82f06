package arena

import (
	"fmt"
	"io"
	"text/tabwriter"
)

// forfeitsShown is how many of each bot's forfeits a report's text lists. Its JSON has them all.
const forfeitsShown = 3

// Forfeit is a round that a program lost by giving no legal move in time.
type Forfeit struct {
	Round int    `json:"round"` // from 1, through all line-ups
	Bot   string `json:"bot"`
	Why   string `json:"why"`
}

// score adds up a match's rounds.
type score struct {
	match    *Match
	rounds   int
	tallies  []tally
	points   [][]float64 // nil unless it is a round robin
	forfeits []Forfeit
}

func newScore(m *Match, rounds int) *score {
	s := &score{match: m, rounds: rounds, tallies: make([]tally, len(m.bots))}
	if m.Tables() > 1 {
		for range m.bots {
			s.points = append(s.points, make([]float64, len(m.bots)))
		}
	}
	return s
}

func (s *score) add(round int, seated []int, end ending) {
	for _, seat := range end.winners {
		s.tallies[seated[seat]].add(len(end.winners))
		if s.points != nil {
			s.points[seated[seat]][seated[1-seat]] += 1 / float64(len(end.winners))
		}
	}
	if end.fault != nil {
		s.forfeits = append(s.forfeits, Forfeit{round + 1, s.match.bots[seated[end.forfeiter]], end.fault.Error()})
	}
}

func (s *score) report() Report {
	report := Report{Rounds: s.rounds, Points: s.points, Forfeits: s.forfeits}
	for i, t := range s.tallies {
		report.Bots = append(report.Bots, t.standing(s.match.bots[i], s.rounds*max(len(s.points)-1, 1)))
	}
	return report
}

func (r Report) writeRoundRobin(to io.Writer) {
	if r.Points == nil {
		return
	}
	w := tabwriter.NewWriter(to, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprint(w, "\npoints against")
	for i := range r.Bots {
		_, _ = fmt.Fprint(w, "\t", i+1)
	}
	for i, row := range r.Points {
		_, _ = fmt.Fprintf(w, "\n%d %s", i+1, r.Bots[i].Name)
		for j, points := range row {
			if i == j {
				_, _ = fmt.Fprint(w, "\t-")
			} else {
				_, _ = fmt.Fprint(w, "\t", points)
			}
		}
	}
	_, _ = fmt.Fprintln(w)
	_ = w.Flush()
}

func (r Report) writeForfeits(w io.Writer) {
	if r.Forfeits != nil {
		_, _ = fmt.Fprintln(w)
	}
	count, unlisted := map[string]int{}, 0
	for _, f := range r.Forfeits {
		if count[f.Bot]++; count[f.Bot] > forfeitsShown {
			unlisted++
			continue
		}
		_, _ = fmt.Fprintf(w, "%s forfeits round %d: %s\n", f.Bot, f.Round, f.Why)
	}
	if unlisted > 0 {
		_, _ = fmt.Fprintf(w, "and %d more, which --json lists\n", unlisted)
	}
}
