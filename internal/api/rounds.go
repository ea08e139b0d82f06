package api

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"iter"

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

type reviewQuery struct {
	ID    string `path:"id"`
	Round int    `path:"n"`
	From  int    `query:"from" minimum:"0" doc:"Leave out the moves before this ply."`
	Limit int    `query:"limit" minimum:"0" doc:"How many moves at most; by default, all."`
}

type framesQuery struct {
	ID    string `path:"id"`
	Round int    `path:"n"`
	Eyes  int    `query:"eyes" default:"-3" doc:"A seat; -1 for a spectator; -2 to show everything; -3 for whichever seat is to move."`

	From    int `query:"from" minimum:"0" doc:"The first frame wanted: 0 is the deal, and n the position after the nth move."`
	Limit   int `query:"limit" minimum:"0" doc:"How many at most; by default, all."`
	Outline int `query:"outline" minimum:"0" maximum:"1" doc:"With 1, each frame's view, events and legal moves are left empty."`
}

type roundList struct {
	Rounds []live.Summary `json:"rounds" doc:"The latest first."`
}

type frameList struct {
	Frames []review.Frame `json:"frames"`

	each iter.Seq2[review.Frame, error] // stands for Frames, which is only described
}

// WriteJSON implements [Stream].
func (l frameList) WriteJSON(w io.Writer) error {
	separator, encoder := "", json.NewEncoder(w)
	_, failure := io.WriteString(w, `{"frames":[`)
	for frame, err := range l.each {
		_, unwritten := io.WriteString(w, separator)
		if failure = cmp.Or(failure, err, unwritten, encoder.Encode(frame)); failure != nil {
			return failure
		}
		separator = ","
	}
	_, err := io.WriteString(w, "]}\n")
	return cmp.Or(failure, err)
}

func (l frameList) MarshalJSON() ([]byte, error) {
	var text bytes.Buffer
	err := l.WriteJSON(&text)
	return text.Bytes(), err
}

func roundRoutes() []Route {
	return []Route{
		route("GET /tables/{id}/rounds", "listRounds", "List a table's finished rounds",
			func(c *Call, in *roundsQuery) (roundList, error) {
				rounds, err := c.Room.Tables.Rounds(c, c.Player, in.ID, in.Before)
				return roundList{rounds}, err
			}),
		route("GET /tables/{id}/rounds/{n}", "getRecord", "Read the record of a finished round",
			func(c *Call, in *atRound) (*live.Record, error) {
				return c.Room.Tables.Record(c, c.Player, in.ID, in.Round)
			}).costly(),
		route("GET /tables/{id}/rounds/{n}/review", "getReview", "Read the verdict on each move",
			func(c *Call, in *reviewQuery) (*review.Review, error) {
				return c.Room.Tutor.Review(c, c.Player, in.ID, in.Round, review.Page{From: in.From, Limit: in.Limit})
			}),
		route("GET /tables/{id}/rounds/{n}/frames", "getFrames", "Read each position of a finished round",
			func(c *Call, in *framesQuery) (frameList, error) {
				frames, err := c.Room.Coach.Frames(c, in.ID, in.Round, review.Window{Eyes: in.Eyes, From: in.From, Limit: in.Limit, Outline: in.Outline == 1})
				return frameList{each: frames}, err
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
