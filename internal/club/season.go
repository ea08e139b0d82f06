package club

import (
	"slices"
	"time"

	"parlor/internal/club/standings"
)

// PastTournament is a tournament in a club's list.
type PastTournament struct {
	ID      string    `json:"id"`
	Game    string    `json:"game"`
	Format  Format    `json:"format" enum:"arena,swiss,round-robin,race"`
	Started time.Time `json:"started"`
	Over    bool      `json:"over"`
	Winners []string  `json:"winners" doc:"The names of those in first place, three at most."`
}

// SeasonRow is a member's line in the season's table.
type SeasonRow struct {
	Member      string  `json:"member"`
	Name        string  `json:"name"`
	Place       int     `json:"place" doc:"By points, and then by firsts."`
	Points      float64 `json:"points"`
	Firsts      int     `json:"firsts" doc:"Tournaments won."`
	Tournaments int     `json:"tournaments"`
}

// winners returns the members who share a finished tournament's first place, with a point or more.
func (c *club) winners(t *tournament) (winners []*person) {
	var best standings.Row
	for _, r := range t.Final {
		if r.Points == 0 || (winners != nil && standings.Compare(best, r) != 0) {
			break
		}
		if m := c.member(r.Member); m != nil {
			best, winners = r, append(winners, m)
		}
	}
	return winners
}

func (c *club) summary(t *tournament) PastTournament {
	past, winners := PastTournament{t.ID, t.Game, t.Format, t.Started, !t.Ended.IsZero(), []string{}}, c.winners(t)
	for _, m := range winners[:min(len(winners), 3)] {
		past.Winners = append(past.Winners, m.Name)
	}
	return past
}

func (c *club) history() []PastTournament {
	history := []PastTournament{}
	for _, t := range slices.Backward(c.tournaments) {
		history = append(history, c.summary(t))
	}
	return history
}

func (c *club) season() []SeasonRow {
	points, firsts, played := map[string]float64{}, map[string]int{}, map[string]int{}
	for _, t := range c.tournaments {
		if t.Ended.Before(c.settings.SeasonFrom) {
			continue
		}
		for _, r := range t.Final {
			points[r.Member] += r.Points
			played[r.Member]++
		}
		for _, m := range c.winners(t) {
			firsts[m.ID]++
		}
	}
	var rows []standings.Row
	for _, m := range c.present(kindMember) {
		if played[m.ID] > 0 {
			rows = append(rows, standings.Row{Member: m.ID, Points: points[m.ID], Tiebreak: float64(firsts[m.ID])})
		}
	}
	slices.SortStableFunc(rows, standings.Compare)
	season := make([]SeasonRow, len(rows))
	for i, place := range standings.Places(rows) {
		id := rows[i].Member
		season[i] = SeasonRow{id, c.member(id).Name, place, points[id], firsts[id], played[id]}
	}
	return season
}
