// Package game is the contract between a game's rules and the rest of Parlor.
//
// A game declares itself in a [Spec], with its own types for views (V) and
// events (E). [Define] erases those types, once, and the resulting [Game] is all
// that tables, reviews and the server know.
//
// Rules are a pure function of a [Setup] and timed moves: no clock, I/O, global
// randomness or map order. Replay therefore gives undo, review and recovery,
// and a state is never copied or stored.
package game

import (
	"encoding/json"
	"time"

	"parlor/internal/text"
)

// Eyes other than a seat's, accepted wherever a view or events are asked for.
const (
	Spectator = -1 // knows only what is public
	Referee   = -2 // knows everything; shown to people only once a round is over
)

// Nobody is the turn of a round that is over.
const Nobody = -1

// Timeout is the move that the table plays when a state's deadline passes. It
// is never among the legal moves, and no player can send it.
const Timeout = "timeout"

// Spec declares a game. Fields marked optional may be left zero.
type Spec[V, E any] struct {
	ID      string
	Name    string
	Seats   Range
	Options []Option

	// Version numbers the rules, from 1. Any change to what a stored record
	// replays to needs a new version, and Start must go on honouring the old.
	Version int

	// Prepare, optional, vets options that are each within bounds against each
	// other and against the seats. It may settle options that depend on others,
	// in place; doing so twice must change nothing more.
	Prepare func(options Options, seats []Seat) error

	// Traits, optional, tells the table how to treat a round.
	Traits func(options Options, seats []Seat) Traits

	// Start deals a round and returns the events of the deal.
	Start func(Setup) (State[V, E], []Event[E], error)

	// Legal lists the moves of the seat to move, from that seat's view alone.
	Legal func(V) []string

	// Bots are the opponents, weakest first. They include "easy" and "medium",
	// and "hard", which takes the other people's seats in practice.
	Bots []Bot[V, E]

	// Shares holds, for each bot but the first, the share of the points that it
	// takes in the arena from the one before it. Players' ratings rest on them,
	// and a game without them has no ratings.
	Shares []float64

	// Rated, optional, reports whether Shares hold well enough under some options
	// for such a round to be rated. Without it, all are.
	Rated func(Options) bool

	// Hint suggests a move to a person.
	Hint func(Sight[V, E]) Hint

	// Judge weighs the move that was played from the given sight.
	Judge func(sight Sight[V, E], played string) Judgement

	// Ideas, optional, are those that judgements and puzzles can name.
	Ideas []Idea

	// Puzzles, optional, sets and checks puzzles.
	Puzzles *Puzzles[V, E]

	// Analyse, optional, values every move of a position that a person typed,
	// at a bounded cost.
	Analyse func(Query) (Analysis[V], error)

	// Keeper, optional, looks after what players keep between rounds.
	Keeper *Keeper[V]

	// Pairs says how many pairs of a [Set] a round deals, in a game with a [SetOption].
	Pairs func(Options) int

	// Cast, optional, names the bot in a seat. The room names those for which
	// it returns the zero Character.
	Cast func(options Options, seat int) Character
}

// State is a round in play.
type State[V, E any] interface {
	// Turn returns the seat to move, or [Nobody] once the round is over. The
	// seat to move always has a legal move: what is forced happens inside Play.
	Turn() int

	// Play makes a move for the seat whose turn it is. It accepts exactly the
	// legal moves, and [Timeout] while there is a deadline. Otherwise it changes
	// nothing and returns a [text.Message] that a player can act on.
	//
	// at is the reading of the round's clock, which starts at zero and runs only
	// while there is a deadline and the round is not paused.
	Play(move string, at time.Duration) ([]Event[E], error)

	// View returns what a seat, a [Spectator] or the [Referee] knows. It is built
	// up from that knowledge and shares no memory that Play will change.
	View(eyes int) V

	// Scores returns the running score of each seat.
	Scores() []int

	// Winners returns the seats that share first place once the round is over:
	// all of them in a draw, and none when a solo round is lost.
	Winners() []int
}

// Timed is implemented by a [State] that can run against the clock.
type Timed interface {
	// Deadline returns the clock reading at which time runs out, if it is running.
	Deadline() (at time.Duration, running bool)
}

// Setup is everything but the moves that decides a round.
type Setup struct {
	Version int     `json:"rulesVersion"`
	Options Options `json:"options"`
	Seats   []Seat  `json:"seats"`
	First   int     `json:"first" doc:"The seat that starts."`
	Seed    Seed    `json:"seed"`

	// Set is present if the options choose one.
	Set *Set `json:"set,omitempty" doc:"The pairs that the round was dealt, if its options choose a set."`

	// Practice marks a round played on from a review. It changes nothing that
	// players keep.
	Practice bool `json:"practice,omitempty"`
}

// Seat is what the rules may know about who sits in a seat.
type Seat struct {
	// Bot is the name of the bot in the seat, or empty for a person.
	Bot string `json:"bot,omitempty"`

	// Guest marks a person who shares the screen of the player in an earlier
	// seat, and so keeps nothing of their own.
	Guest bool `json:"guest,omitempty"`

	// Brought is what [Keeper.Enter] brought to the round, such as a deck. Start
	// must do without it: rounds between bots have none.
	Brought json.RawMessage `json:"brought,omitempty"`
}

// Traits are the facts about a round that change how a table treats it.
type Traits struct {
	HiddenHands bool `json:"hiddenHands" doc:"Seats that share a screen need a cover between turns."`
	NoTakebacks bool `json:"noTakebacks" doc:"Taking a move back would reveal something hidden."`
	ForKeeps    bool `json:"forKeeps" doc:"Players can lose what they own, so leaving the round is resigning it."`
}

// Range is an inclusive pair of bounds.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// Character is how a bot appears at the table.
type Character struct {
	Name   text.Message
	Avatar string // the name of a picture that the client has
}
