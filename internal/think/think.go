// Package think runs whatever may take long: bots, hints, judges and analysis.
//
// A [Question] and its [Answer] are plain data that survive JSON, so thinking
// shares nothing with a live table and can happen in another browser worker.
package think

import (
	"context"
	"encoding/json"
	"fmt"
	"runtime/debug"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/table"
)

// Thinker answers questions, and is safe for concurrent use.
type Thinker interface {
	Think(ctx context.Context, q Question) (Answer, error)
}

// Kind says what a question asks for.
type Kind string

// The kinds of question, most urgent first.
const (
	Decide  Kind = "decide"  // Bot's move at Ply of Record
	Hint    Kind = "hint"    // a hint at Ply of Record
	Try     Kind = "try"     // the answer to Moves in Puzzle
	Analyse Kind = "analyse" // the analysis of Query
	Advise  Kind = "advise"  // the keeper's answer to Request about Kept
	Judge   Kind = "judge"   // the verdict on the move at Ply of Record
	Pose    Kind = "pose"    // the puzzle, if any, that the move at Ply of Record got wrong
)

// Question is one piece of thinking about Game.
type Question struct {
	Kind    Kind            `json:"kind"`
	Game    string          `json:"game"`
	Record  *table.Record   `json:"record,omitempty"`
	Ply     int             `json:"ply"`
	Bot     string          `json:"bot,omitempty"`
	Query   game.Query      `json:"query"`
	Puzzle  *game.Puzzle    `json:"puzzle,omitempty"`
	Moves   []string        `json:"moves,omitempty"`
	Kept    json.RawMessage `json:"kept,omitempty"`
	Request json.RawMessage `json:"request,omitempty"`

	// Awaited marks a judgement that a person has asked for by itself. It queues
	// with hints, and under their limit, rather than with reviews.
	Awaited bool `json:"awaited,omitempty"`

	// Table, if set, is where Record is from. A [Pool] then goes on from the last
	// question about that round, in place of replaying it.
	Table string `json:"-"`

	// BotsAlone marks a move at a table where no person is playing.
	BotsAlone bool `json:"-"`
}

// Answer has the one field set that the question's kind calls for.
type Answer struct {
	Decision *game.Decision      `json:"decision,omitempty"`
	Hint     *game.Hint          `json:"hint,omitempty"`
	Analysis *game.Analysis[any] `json:"analysis,omitempty"`
	Move     *review.Move        `json:"move,omitempty"`
	Advice   any                 `json:"advice,omitempty"`
	Tried    *game.Tried         `json:"tried,omitempty"`
	Puzzle   *game.Puzzle        `json:"puzzle,omitempty"`
}

// Answer does the thinking on the calling goroutine. A panic in a game becomes
// an error, so that it harms no other round.
func (q Question) Answer(games game.List) (Answer, error) { return q.answer(games, nil) }

func (q Question) answer(games game.List, kept *positions) (answer Answer, err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic in %s of %s: %v\n%s", q.Kind, q.Game, v, debug.Stack())
		}
	}()
	g, err := games.Find(q.Game)
	if err != nil {
		return Answer{}, err
	}
	switch q.Kind {
	case Analyse:
		analysis, err := g.Analyse(q.Query)
		if err != nil {
			return Answer{}, refusal.Invalid.From(err)
		}
		return Answer{Analysis: &analysis}, nil
	case Advise:
		advice, err := g.Keeper.Advise(q.Kept, q.Request)
		if err != nil {
			return Answer{}, refusal.Invalid.From(err)
		}
		return Answer{Advice: advice}, nil
	case Try:
		tried, err := g.Puzzles.Try(*q.Puzzle, q.Moves)
		if err != nil {
			return Answer{}, refusal.Invalid.From(err)
		}
		return Answer{Tried: &tried}, nil
	case Pose:
		puzzle, err := review.Puzzle(g, q.Record, q.Ply)
		return Answer{Puzzle: puzzle}, err
	}
	replayer, putBack := kept.take(g, q)
	if answer, err = q.answerAt(replayer, g); err == nil { // after a panic the position may be anything
		putBack()
	}
	return answer, err
}

// answerAt answers a question about one ply of a record.
func (q Question) answerAt(replayer *table.Replayer, g *game.Game) (Answer, error) {
	if q.Kind == Judge {
		move, err := review.JudgeWith(replayer, g, q.Record, q.Ply)
		return Answer{Move: &move}, err
	}
	p, err := replayer.Seek(q.Record, q.Ply)
	if err != nil {
		return Answer{}, err
	}
	if q.Kind == Hint {
		return Answer{Hint: new(p.Hint())}, nil
	}
	// Rolling by the ply lets a bot answer differently after a takeback.
	return Answer{Decision: new(p.Choose(q.Bot, q.Ply))}, nil
}
