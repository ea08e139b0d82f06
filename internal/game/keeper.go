package game

import (
	"encoding/json"
	"time"
)

// Keeper looks after what a player keeps between rounds of one game, such as a
// catalogue or best times. That data is JSON of the game's own, and nil for a
// player who has none yet.
//
// Its functions are pure. The room stores what they return in the same
// transaction as the deal or the last move, and only if the data has not changed
// meanwhile; otherwise it reads the data again and calls them again.
type Keeper[V any] struct {
	// Show returns the data as its owner's page draws it.
	Show func(data json.RawMessage) (any, error)

	// Edit, optional, applies a change that the owner asks for.
	Edit func(data, request json.RawMessage) (json.RawMessage, error)

	// Advise, optional, answers the owner's question about the data, such as which
	// deck to play. It runs on a thinker, bounds its work as a bot does, and its
	// errors are fit to show to a player.
	Advise func(data, request json.RawMessage) (any, error)

	// Enter, optional, runs before the deal. It may set each seat's Brought and
	// replace elements of data, or refuse the round with a reason.
	Enter func(round Stakes, data []json.RawMessage) error

	// Settle runs once when a round ends in any way, and may replace elements
	// of data.
	Settle func(round Stakes, end Ending[V], data []json.RawMessage) error

	// Release, optional, returns one player's data without what they staked in a
	// round, when their seat is opened to someone else. Settle still runs later.
	Release func(round Stakes, data json.RawMessage) (json.RawMessage, error)

	// Shapes holds a zero value of each type that Show, Edit or Advise reads or returns, for
	// the API's description.
	Shapes []any
}

// Stakes is a round as a [Keeper] sees it. Beside it comes each seat's data; the
// elements for bots and guests are nil, and are not stored.
type Stakes struct {
	Setup

	// Table is the id of the round's table, which plays one round at a time. A
	// keeper may note it beside what is staked there.
	Table string
}

// Ending is how a round ended.
type Ending[V any] struct {
	Result
	View     V             // the [Referee]'s
	Clock    time.Duration // the clock's last reading
	Assisted bool          // a hint, a takeback, a stand-in bot or a second person was used

	// Spared lists the seats that somebody else played for, lent or reopened. Their
	// players can win, so that nobody voids a round by lending, but lose nothing.
	Spared []int
}

// Result is the outcome of a round.
type Result struct {
	Scores  []int `json:"scores"`
	Winners []int `json:"winners"`

	// Resigned lists the seats that gave up. They never win, and the round may
	// have stopped before the rules ended it.
	Resigned []int `json:"resigned,omitempty"`

	// Abandoned marks a round that was stopped with no winner or loser.
	Abandoned bool `json:"abandoned,omitempty"`
}
