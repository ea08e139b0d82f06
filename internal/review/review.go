// Package review turns the record of a finished round, and a game's judgements
// of its moves, into the story of how it was won and lost.
package review

import (
	"cmp"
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
	Lesson   *int   `json:"lesson,omitempty" doc:"The ply that the review opens at: the error that there is most to learn from."`
	Lessons  []int  `json:"lessons,omitempty" doc:"The same for each seat, or -1 for one that made no error."`

	Judged []Move `json:"-"` // all so far, in order, of which Moves is a page; they are shared, and may be packed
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

	Formality   bool         `json:"formality,omitempty" doc:"It was no choice, as when it starts a clock, so its verdict means nothing."`
	Only        bool         `json:"only,omitempty" doc:"It was the only good move."`
	Idea        string       `json:"idea,omitempty" doc:"The id of the idea that it missed or, as the only good move, found."`
	IdeaName    text.Message `json:"ideaName,omitzero"`
	IdeaMeaning text.Message `json:"ideaMeaning,omitzero"`
	Line        *Line        `json:"line,omitempty"`
	Depth       int          `json:"depth,omitempty" doc:"How many plies the mover had to look ahead, where that is known."`

	packedBest string // see [Move.Packed]
}

// Erred reports whether m is a mistake or a blunder.
func (m Move) Erred() bool { return m.Verdict == game.Mistake || m.Verdict == game.Blunder }

// Line is play that shows the reason for a verdict.
type Line struct {
	From   int      `json:"from" doc:"The moves are played from the position before this ply: the judged one, or the next if they show what an error allowed."`
	Moves  []string `json:"moves"`
	Frames []Frame  `json:"frames" doc:"The position after each, as the judged seat would see it."`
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
	return JudgeWith(table.NewReplayer(g), g, record, ply)
}

// linesUpTo is the last ply whose verdict has a line to show. A line is played
// out from a replay of its own, which would make a long round's review quadratic.
const linesUpTo = 500

// JudgeWith is [Judge] with a replayer that may be part of the way there.
func JudgeWith(replayer *table.Replayer, g *game.Game, record *table.Record, ply int) (Move, error) {
	p, err := replayer.Seek(record, ply)
	if err != nil {
		return Move{}, err
	}
	e := record.Entries[ply]
	j := p.Judge(e.Move)
	m := Move{
		Ply: ply, Seat: e.Seat, Move: e.Move, Bot: e.Bot,
		Verdict: j.Verdict, Best: game.Listed(j.Best), Message: j.Why, Phrase: j.Why.String(), Exact: j.Exact,
		Highlights: game.Listed(j.Highlights), Cost: j.Cost, Standing: j.Standing, Formality: j.Formality,
	}
	idea, _ := g.Idea(j.Idea)
	m.Only, m.Idea, m.IdeaName, m.IdeaMeaning = j.Only, idea.ID, idea.Name, idea.Meaning
	if m.Depth = cmp.Or(j.Depth, len(j.Line)); len(j.Line) > 0 && ply <= linesUpTo {
		if m.Line, err = line(g, record, m, j.Line); err != nil {
			return Move{}, err
		}
	}
	if e.Bot != "" {
		m.Knew = knowledge(p.Knows(e.Bot))
	}
	if m.Standing == nil {
		if p, err = replayer.Seek(record, ply+1); err != nil {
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

// Assemble returns a page of the review made of the moves judged so far, in any order.
// It copies the others only if they are out of order, since there may be thousands.
func Assemble(record *table.Record, judged []Move, page Page, namesAt func(ply int) []string) Review {
	if byPly := func(a, b Move) int { return a.Ply - b.Ply }; !slices.IsSortedFunc(judged, byPly) {
		judged = slices.SortedFunc(slices.Values(judged), byPly)
	}
	r := Review{Total: len(Plies(record)), Moves: page.of(judged, namesAt), Judged: judged}
	if r.Complete = len(judged) == r.Total; r.Complete {
		r.Decider = decider(judged, record.Result.Winners)
		r.teachAll(record)
	}
	return r
}

// decider picks among the errors of the seats that did not win outright. An exact
// blunder changes the outcome, so the last one settled it. Without any, the
// costliest error is the best guess, and a person's goes before any bot's.
func decider(moves []Move, winners []int) *int {
	var worst *Move
	for i, m := range slices.Backward(moves) {
		if !m.Erred() || slices.Equal(winners, []int{m.Seat}) {
			continue
		}
		if m.Exact && m.Verdict == game.Blunder {
			return &moves[i].Ply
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
