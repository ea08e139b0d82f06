package progress

import (
	"math"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Standing is what a player's results say about them in one game.
type Standing struct {
	Record  Outcomes   `json:"record" doc:"Of every round but practice."`
	Beaten  []string   `json:"beaten" doc:"The bots beaten without help, weakest first."`
	Rating  *Rated     `json:"rating,omitempty" doc:"Absent until a round has counted for it."`
	History []RatingAt `json:"history" doc:"The rating over time, oldest first, thinned out to at most 100 points."`
	Next    string     `json:"next" doc:"The bot to try next."`
}

// Outcomes counts rounds by their outcome.
type Outcomes struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

// Rated is a rating as a player is told it.
type Rated struct {
	Value       int    `json:"value" doc:"Glicko-2, where the medium bot is 1200."`
	Deviation   int    `json:"deviation"`
	Rounds      int    `json:"rounds" doc:"How many have counted: those against one bot, without help."`
	Like        string `json:"like" doc:"The bot whose rating is nearest."`
	Provisional bool   `json:"provisional" doc:"Too few rounds have counted for it to mean much."`
}

// RatingAt is a rating at one time.
type RatingAt struct {
	At     time.Time `json:"at"`
	Rating int       `json:"rating"`
}

const (
	settledAfter = 5 // rounds
	mostPoints   = 100
)

var scores = map[game.Outcome]float64{game.Win: 1, game.Draw: 0.5}

// StandingIn sums up those of a player's results, newest first, that are of g.
// Each round is a rating period of its own.
func StandingIn(g *game.Game, results []table.Result) Standing {
	s := Standing{Beaten: []string{}, History: []RatingAt{}}
	ladder, rating, beaten := LadderOf(g), newcomer, make([]bool, len(g.Bots))
	for _, r := range slices.Backward(results) {
		if r.Game != g.ID || r.Practice {
			continue
		}
		s.Record.add(r.Outcome())
		bot := opposingBot(g, r)
		if bot < 0 || r.Assisted {
			continue
		}
		beaten[bot] = beaten[bot] || r.Outcome() == game.Win
		if ladder != nil && len(r.Sides) == 2 && g.Rated(r.Options) {
			rating = rating.After(Meeting{Rating{Value: ladder[bot]}, scores[r.Outcome()]})
			s.History = append(s.History, RatingAt{r.Ended, round(rating.Value)})
		}
	}
	next := 0
	for i, bot := range g.Bots {
		if beaten[i] {
			s.Beaten, next = append(s.Beaten, bot), min(i+1, len(g.Bots)-1)
		}
	}
	if rounds := len(s.History); rounds > 0 {
		next = ladder.Nearest(rating.Value)
		s.Rating = &Rated{round(rating.Value), round(rating.Deviation), rounds, g.Bots[next], rounds < settledAfter}
		// Between two bots, the stronger is the one to try once the weaker is beaten.
		if beaten[next] && rating.Value > ladder[next] {
			next = min(next+1, len(g.Bots)-1)
		}
	}
	s.Next, s.History = g.Bots[next], thinned(s.History)
	return s
}

// Level places a settled rating from 1 to [game.MaxLevel], or returns 0.
func (s Standing) Level(g *game.Game) int {
	if s.Rating == nil || s.Rating.Provisional {
		return 0
	}
	return 1 + slices.Index(g.Bots, s.Rating.Like)*(game.MaxLevel-1)/(len(g.Bots)-1)
}

func (r *Outcomes) add(outcome game.Outcome) {
	switch outcome {
	case game.Win:
		r.Wins++
	case game.Draw:
		r.Draws++
	default:
		r.Losses++
	}
}

// opposingBot returns the index of the bot that had every other seat, or -1.
func opposingBot(g *game.Game, r table.Result) int {
	others := slices.Delete(slices.Clone(r.Sides), r.Seat, r.Seat+1)
	if len(others) == 0 || slices.ContainsFunc(others, func(side table.Side) bool { return side.Bot != others[0].Bot }) {
		return -1
	}
	return slices.Index(g.Bots, others[0].Bot)
}

func round(x float64) int { return int(math.Round(x)) }

// thinned returns evenly spaced points, with the first and the last.
func thinned(all []RatingAt) []RatingAt {
	if len(all) <= mostPoints {
		return all
	}
	some := make([]RatingAt, mostPoints)
	for i := range some {
		some[i] = all[i*(len(all)-1)/(mostPoints-1)]
	}
	return some
}
