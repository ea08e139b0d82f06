package game

import (
	"math/rand/v2"

	"parlor/internal/text"
)

// Sight is all that a bot, a hint or a judge is given: what one seat knows on
// its turn. Having nothing else, none of them can cheat. Each bounds its search
// by a count of nodes, never by time, and may run beside any number of others.
type Sight[V, E any] struct {
	Seat    int
	Options Options
	View    V
	Events  []E // since the deal, as Seat saw them
	Legal   []string

	// Dice are fresh each turn, and tell nothing about the round's seed.
	Dice *rand.Rand

	// Key stays the same for this seat all round. A bot derives what it forgets
	// from it, so that it does not remember again on its next turn.
	Key uint64

	folds folds // see [Fold]
}

// Pick returns one of moves at random.
func (s Sight[V, E]) Pick(moves []string) string { return moves[s.Dice.IntN(len(moves))] }

// Bot is one of a game's opponents.
type Bot[V, E any] struct {
	Name   string
	Choose func(Sight[V, E]) Decision

	// Knows, optional, says what the bot had to go on in a game with hidden
	// cards, so that players can check it afterwards.
	Knows func(Sight[V, E]) Knowledge
}

// Decision is a bot's move.
type Decision struct {
	Move       string `json:"move"`
	Considered int64  `json:"considered,omitempty" doc:"How many positions the bot searched."`
}

// AtRandom is the Choose of a bot that plays any legal move.
func AtRandom[V, E any](s Sight[V, E]) Decision { return Decision{Move: s.Pick(s.Legal)} }

// Knowledge is what a bot knew when it moved.
type Knowledge struct {
	Facts      []text.Message
	Highlights []Highlight
}

// Hint is a move suggested to a person, with its reason.
type Hint struct {
	Move       string       `json:"move"`
	Why        text.Message `json:"message"`
	Highlights []Highlight  `json:"marks,omitempty"`
	Exact      bool         `json:"exact" doc:"False for an estimate."`
	Line       []string     `json:"line,omitempty" doc:"A forced win that starts with the move, with both sides' moves. Only some games give it."`
}

// Verdict grades a move.
type Verdict string

// The verdicts, best first. In a solved position a move is a Blunder exactly
// when it turns a win into a draw or a loss, or a draw into a loss.
const (
	Best    Verdict = "best"
	Good    Verdict = "good"
	Mistake Verdict = "mistake"
	Blunder Verdict = "blunder"
)

// Judgement is a judge's opinion of one move.
type Judgement struct {
	Verdict    Verdict      `json:"verdict"`
	Best       []string     `json:"best"`             // the best moves: at least one
	Why        text.Message `json:"message,omitzero"` // about this position; a mistake or blunder always has one
	Highlights []Highlight  `json:"marks"`
	Exact      bool         `json:"exact"` // false for an estimate

	// Formality marks a move that is no choice, such as one that starts a clock.
	// Its verdict is Best, and a review neither grades nor counts it.
	Formality bool `json:"formality"`

	// Only marks a best move that was the only good one and took some finding.
	// Why then says what it achieved.
	Only bool `json:"only"`

	// Idea, optional, is the ID of the idea that an error missed or an only move found.
	Idea string `json:"idea"`

	// Line, optional, shows what Why says, from the position before the move. It
	// starts with the move played, to show what that allowed or achieved, or with
	// a better one, to show what was missed. It uses only what the seat could see.
	Line []string `json:"line"`

	// Depth is how many plies, this one included, the seat had to look ahead to
	// avoid an error. Zero means the length of Line or, without one, unknown.
	Depth int `json:"depth"`

	// Cost is how much of the mover's prospects the move threw away, from 0 to 1.
	Cost float64 `json:"cost"`

	// Standing, optional, gives each seat's prospects after the move, from 0
	// (lost) to 1 (won). Without it the review draws each seat's share of the score.
	Standing []float64 `json:"standing"`
}

// Idea is something that teachers of a game have a name for, such as a fork.
type Idea struct {
	ID      string       `json:"id"` // stored with players' progress, so it never changes
	Name    text.Message `json:"name"`
	Meaning text.Message `json:"meaning"` // one sentence, true of any position
}

// Highlight points at a place on the board that a sentence is about.
type Highlight struct {
	At   string        `json:"at" doc:"A cell, column, card or seat, in the game's own notation."`
	Kind HighlightKind `json:"kind" enum:"better,threat,known"`
}

// HighlightKind says why a place is highlighted.
type HighlightKind string

// The kinds of highlight.
const (
	HighlightBetter HighlightKind = "better" // where the better move is
	HighlightThreat HighlightKind = "threat" // what the move allowed or missed
	HighlightKnown  HighlightKind = "known"  // what the seat had seen
)

// Highlights returns a highlight of one kind at each of places.
func Highlights(kind HighlightKind, places ...string) (all []Highlight) {
	for _, at := range places {
		all = append(all, Highlight{At: at, Kind: kind})
	}
	return all
}
