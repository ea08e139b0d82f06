// Package review turns the record of a finished round, and a game's judgements
// of its moves, into the story of how it was won and lost.
package review

import (
	"slices"

	"parlor/internal/game"
	"parlor/internal/table"
	"parlor/internal/text"
)

// Review is a round's moves with their verdicts.
type Review struct {
	Complete bool   `json:"complete" doc:"False while moves are still being judged; ask again."`
	Total    int    `json:"total" doc:"How many moves there are to judge."`
	Moves    []Move `json:"moves" doc:"Those judged so far, in order. Moves that were taken back are left out."`
	Decider  *int   `json:"decider,omitempty" doc:"The ply of the move that decided the round, if one did."`
}

// Move is one judged move.
type Move struct {
	Ply        int              `json:"ply"`
	Seat       int              `json:"seat"`
	Move       string           `json:"move"`
	Verdict    game.Verdict     `json:"verdict" enum:"best,good,mistake,blunder"`
	Best       []string         `json:"best"`
	Why        string           `json:"why"`
	Phrase     string           `json:"phrase" doc:"The same as why, with {0}, {1}… in place of the seats' names."`
	Message    text.Message     `json:"message,omitzero" doc:"The same as why, for any language. Absent when why is empty."`
	Exact      bool             `json:"exact" doc:"False for an estimate."`
	Highlights []game.Highlight `json:"marks"`
	Cost       float64          `json:"cost" doc:"How much of the mover's prospects the move threw away, from 0 to 1."`
	Standing   []float64        `json:"standing" doc:"Each seat's prospects after the move, from 0 to 1."`
	Bot        string           `json:"bot,omitempty" doc:"The bot that played the move."`
	Knew       *Knowledge       `json:"knew,omitempty" doc:"What that bot knew, in a game with hidden cards."`
}

// Knowledge is what a bot knew when it moved.
type Knowledge struct {
	Facts      []string         `json:"facts" doc:"The messages in English, with {0}, {1}… in place of the seats' names."`
	Messages   []text.Message   `json:"messages"`
	Highlights []game.Highlight `json:"marks,omitempty"`
}

func knowledge(k *game.Knowledge) *Knowledge {
	if k == nil {
		return nil
	}
	facts := make([]string, len(k.Facts))
	for i, fact := range k.Facts {
		facts[i] = fact.String()
	}
	return &Knowledge{Facts: facts, Messages: game.Listed(k.Facts), Highlights: k.Highlights}
}

// Plies returns the plies of the moves to judge.
func Plies(record *table.Record) []int {
	return slices.DeleteFunc(record.Line(len(record.Entries)), func(ply int) bool {
		return record.Entries[ply].Kind != table.Move
	})
}

// Judge judges the move at one of [Plies], on what its seat knew. It may take long.
func Judge(g *game.Game, record *table.Record, ply int) (Move, error) {
	p, err := record.Position(g, ply)
	if err != nil {
		return Move{}, err
	}
	e := record.Entries[ply]
	j := p.Judge(e.Move)
	m := Move{
		Ply: ply, Seat: e.Seat, Move: e.Move, Bot: e.Bot,
		Verdict: j.Verdict, Best: game.Listed(j.Best), Message: j.Why, Phrase: j.Why.String(), Exact: j.Exact,
		Highlights: game.Listed(j.Highlights), Cost: j.Cost, Standing: j.Standing,
	}
	if e.Bot != "" {
		m.Knew = knowledge(p.Knows(e.Bot))
	}
	if m.Standing == nil {
		if _, err := e.Play(p); err != nil {
			return Move{}, err
		}
		m.Standing = shares(p.Scores())
	}
	return m, nil
}

// shares stands in for prospects where a judge gives none. A point is added to
// each score, so that the first one scored does not look like a win.
func shares(scores []int) []float64 {
	total := 0
	for _, score := range scores {
		total += max(score, 0) + 1
	}
	standing := make([]float64, len(scores))
	for seat, score := range scores {
		standing[seat] = float64(max(score, 0)+1) / float64(total)
	}
	return standing
}

// Assemble returns the review made of the moves judged so far, in any order.
func Assemble(record *table.Record, judged []Move, names []string) Review {
	r := Review{Total: len(Plies(record)), Moves: append([]Move{}, judged...)}
	slices.SortFunc(r.Moves, func(a, b Move) int { return a.Ply - b.Ply })
	for i, m := range r.Moves {
		r.Moves[i].Why = m.Message.English(names)
	}
	if r.Complete = len(r.Moves) == r.Total; r.Complete {
		r.Decider = decider(r.Moves, record.Result.Winners)
	}
	return r
}

// decider picks among the errors of the seats that did not win outright. An exact
// blunder changes the outcome, so the last one settled it. Without any, the
// costliest error is the best guess, and a person's goes before any bot's.
func decider(moves []Move, winners []int) *int {
	var worst *Move
	for i, m := range slices.Backward(moves) {
		if m.Verdict == game.Best || m.Verdict == game.Good || slices.Equal(winners, []int{m.Seat}) {
			continue
		}
		if m.Exact && m.Verdict == game.Blunder {
			return &m.Ply
		}
		if worst == nil || outweighs(m, *worst) {
			worst = &moves[i]
		}
	}
	if worst == nil {
		return nil
	}
	return &worst.Ply
}

func outweighs(a, b Move) bool {
	if byPerson := a.Bot == ""; byPerson != (b.Bot == "") {
		return byPerson
	}
	return a.Cost > b.Cost
}
