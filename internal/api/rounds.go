package api

import (
	"parlor/internal/coach"
	"parlor/internal/live"
	"parlor/internal/review"
)

type atRound struct {
	ID    string `path:"id"`
	Round int    `path:"n"`
}

type atRoundWith[B any] struct {
	ID    string `path:"id"`
	Round int    `path:"n"`
	Body  B
}

type roundsQuery struct {
	ID     string `path:"id"`
	Before int    `query:"before" minimum:"0" doc:"List the rounds numbered below this one; by default, the latest."`
}

type framesQuery struct {
	ID    string `path:"id"`
	Round int    `path:"n"`
	Eyes  int    `query:"eyes" default:"-3" doc:"A seat; -1 for a spectator; -2 to show everything; -3 for whichever seat is to move."`
}

type roundList struct {
	Rounds []live.Summary `json:"rounds" doc:"The latest first."`
}

type frameList struct {
	Frames []review.Frame `json:"frames"`
}

func roundRoutes() []Route {
	return []Route{
		route("GET /tables/{id}/rounds", "listRounds", "List a table's finished rounds",
			func(c *Call, in *roundsQuery) (roundList, error) {
				rounds, err := c.Room.Tables.Rounds(c, c.Player, in.ID, in.Before)
				return roundList{rounds}, err
			}),
		route("GET /tables/{id}/rounds/{n}", "getRecord", "Read the record of a finished round",
			func(c *Call, in *atRound) (*live.Record, error) { return c.Room.Tables.Record(c, in.ID, in.Round) }).costly(),
		route("GET /tables/{id}/rounds/{n}/review", "getReview", "Read the verdict on each move",
			func(c *Call, in *atRound) (*review.Review, error) { return c.Room.Coach.Review(c, in.ID, in.Round) }),
		route("GET /tables/{id}/rounds/{n}/frames", "getFrames", "Read each position of a finished round",
			func(c *Call, in *framesQuery) (frameList, error) {
				frames, err := c.Room.Coach.Frames(c, in.ID, in.Round, in.Eyes)
				return frameList{frames}, err
			}).costly(),
		route("POST /tables/{id}/rounds/{n}/attempts", "try", "Judge another move in place of one that was played",
			func(c *Call, in *atRoundWith[coach.Attempt]) (*coach.Attempted, error) {
				return c.Room.Coach.Try(c, in.ID, in.Round, in.Body)
			}),
		route("POST /tables/{id}/rounds/{n}/practice", "practise", "Play on from one move, at a new table",
			func(c *Call, in *atRoundWith[coach.PracticeStart]) (*live.View, error) {
				return c.Room.Coach.Practise(c, c.Player, in.ID, in.Round, in.Body)
			}).created().costly(),
	}
}
