package server

import (
	"context"
	"net/http"

	"parlor/internal/review"
	"parlor/internal/room"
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
	Rounds []room.Summary `json:"rounds" doc:"The latest first."`
}

type frameList struct {
	Frames []review.Frame `json:"frames"`
}

func (a *api) addRoundRoutes() {
	route(a, op("GET /tables/{id}/rounds", http.StatusOK, "listRounds", "List a table's finished rounds"),
		func(ctx context.Context, _ *caller, in *roundsQuery) (roundList, error) {
			rounds, err := a.room.Rounds(ctx, in.ID, in.Before)
			return roundList{rounds}, err
		})
	route(a, a.costly(op("GET /tables/{id}/rounds/{n}", http.StatusOK, "getRecord", "Read the record of a finished round")),
		func(ctx context.Context, _ *caller, in *atRound) (*room.Record, error) {
			return a.room.Record(ctx, in.ID, in.Round)
		})
	route(a, op("GET /tables/{id}/rounds/{n}/review", http.StatusOK, "getReview", "Read the verdict on each move"),
		func(ctx context.Context, _ *caller, in *atRound) (*review.Review, error) {
			return a.room.Review(ctx, in.ID, in.Round)
		})
	route(a, a.costly(op("GET /tables/{id}/rounds/{n}/frames", http.StatusOK, "getFrames", "Read each position of a finished round")),
		func(ctx context.Context, _ *caller, in *framesQuery) (frameList, error) {
			frames, err := a.room.Frames(ctx, in.ID, in.Round, in.Eyes)
			return frameList{frames}, err
		})
	route(a, op("POST /tables/{id}/rounds/{n}/attempts", http.StatusOK, "try", "Judge another move in place of one that was played"),
		func(ctx context.Context, _ *caller, in *atRoundWith[room.Attempt]) (*room.Attempted, error) {
			return a.room.Try(ctx, in.ID, in.Round, in.Body)
		})
	route(a, a.costly(op("POST /tables/{id}/rounds/{n}/practice", http.StatusCreated, "practise", "Play on from one move, at a new table")),
		func(ctx context.Context, c *caller, in *atRoundWith[room.Retry]) (*room.View, error) {
			return a.room.Practise(ctx, c.player, in.ID, in.Round, in.Body)
		})
}
