// Package storage says what a room asks of whatever keeps it: a small interface
// for reading each subject, and the [Change] that writes them together.
//
// A store is safe for concurrent use, its reads see every commit that has
// returned, and neither side changes a value once it has been passed.
package storage

import (
	"context"
	"encoding/json"
	"time"

	"parlor/internal/table"
)

// Store is all of a room's storage. A package asks only for the parts that it needs.
type Store interface {
	Committer
	Players
	Keeps
	Tables
	Rounds
	Results
	Sets
	Uptimes
	Clubs
}

// Committer writes.
type Committer interface {
	// Commit makes all of a change durable, or none of it.
	Commit(ctx context.Context, c *Change) error
}

// Players reads people and their keys.
type Players interface {
	Player(ctx context.Context, id string) (Player, error)
	Key(ctx context.Context, hash string) (Key, error)
}

// Keeps reads what players keep between rounds.
type Keeps interface {
	// Kept returns what a player keeps for a game: version 0 and no data at first.
	Kept(ctx context.Context, player, game string) (Kept, error)
}

// Tables reads tables as they are now.
type Tables interface {
	// Table returns a table's header and, if it has been dealt, the record of its
	// current round, both as of one moment. If that round is the given one, the
	// record's entries start at the given ply; otherwise they are all there.
	Table(ctx context.Context, id string, round, ply int) (table.Header, *table.Record, error)

	// TablesOf returns the ids of up to limit tables whose headers list a player
	// among their Players, the most recently Updated first.
	TablesOf(ctx context.Context, player string, limit int) ([]string, error)

	// TableByCode returns the id of the table that has a short code.
	TableByCode(ctx context.Context, code string) (string, error)

	// Overdue returns the ids of up to limit tables that were due by the given
	// time, the longest overdue first.
	Overdue(ctx context.Context, by time.Time, limit int) ([]string, error)
}

// Rounds reads the history of tables.
type Rounds interface {
	// Round returns a whole record.
	Round(ctx context.Context, id string, round int) (*table.Record, error)

	// Rounds returns up to limit finished rounds numbered below before, latest
	// first. A record has only its [table.Outline].
	Rounds(ctx context.Context, id string, before, limit int) ([]table.Record, error)

	// TablesEverOf returns the ids of a player's tables, with those at which they
	// had a seat in some round and have since left.
	TablesEverOf(ctx context.Context, player string) ([]string, error)
}

// Results reads what rounds meant for people.
type Results interface {
	// Results returns up to limit of a player's results, newest first. Unless after
	// is zero, they start after the result that it names.
	Results(ctx context.Context, player string, after ResultKey, limit int) ([]table.Result, error)

	// ResultsAt returns all of a player's results at one table.
	ResultsAt(ctx context.Context, player, tableID string) ([]table.Result, error)
}

// ResultKey is a place in the order of a player's results.
type ResultKey struct {
	Ended time.Time
	Table string
	Round int
}

// Player is a person, known by a secret token.
type Player struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar"`

	NameLocked bool      `json:"nameLocked,omitempty" doc:"Only the room's owner can change the name."`
	Recovered  time.Time `json:"recovered,omitzero" doc:"When a recovery link from the room's owner was last used to become this player."`
}

// Key is the stored half of a secret that identifies a player.
type Key struct {
	Hash   string `json:"hash"` // SHA-256, in hexadecimal
	Player string `json:"player"`

	// Expires is zero for a token. Otherwise this is a transfer key, which can be
	// swapped for a token once.
	Expires time.Time `json:"expires,omitzero"`

	// Recovery marks a transfer key that the room's owner made.
	Recovery bool `json:"recovery,omitempty"`
}

// Kept is what a player keeps between rounds of one game.
type Kept struct {
	Player  string          `json:"player"`
	Game    string          `json:"game"`
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

// Now is the wall clock as stores keep it, so that a time reads the same from
// memory and from disk.
func Now() time.Time { return time.Now().UTC().Truncate(time.Millisecond) }
