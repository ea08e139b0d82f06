package room

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"parlor/internal/game"
	"parlor/internal/table"
)

// Errors that a [Store] returns, perhaps wrapped. Any other is a failure of
// storage; a [refusal.Error] among those is shown to the player as it is.
var (
	ErrNotFound = errors.New("not found")
	ErrConflict = errors.New("changed meanwhile")
)

// Store keeps a room. It is safe for concurrent use, reads see every commit that
// has returned, and neither side changes a value once it has been passed.
type Store interface {
	// Commit makes all of a change durable, or none of it.
	Commit(ctx context.Context, c *Change) error

	// Table returns a table's header and, if it has been dealt, the record of its
	// current round, both as of one moment. If that round is the given one, the
	// record's entries start at the given ply; otherwise they are all there.
	Table(ctx context.Context, id string, round, ply int) (table.Header, *table.Record, error)

	// Round returns a whole record.
	Round(ctx context.Context, id string, round int) (*table.Record, error)

	// Rounds returns up to limit finished rounds numbered below before, latest
	// first and without their entries.
	Rounds(ctx context.Context, id string, before, limit int) ([]table.Record, error)

	// TablesOf returns the ids of up to limit tables whose headers list a player
	// among their Players, the most recently Updated first.
	TablesOf(ctx context.Context, player string, limit int) ([]string, error)

	// TableByCode returns the id of the table that has a short code.
	TableByCode(ctx context.Context, code string) (string, error)

	// Overdue returns the ids of up to limit tables that were due by the given
	// time, the longest overdue first.
	Overdue(ctx context.Context, by time.Time, limit int) ([]string, error)

	Player(ctx context.Context, id string) (Player, error)
	Key(ctx context.Context, hash string) (Key, error)

	// Kept returns what a player keeps for a game: version 0 and no data at first.
	Kept(ctx context.Context, player, game string) (Kept, error)
}

// Change is one transaction. Every part is optional, and they apply in the order
// given here. Where a part says "conflicts", Commit returns [ErrConflict].
type Change struct {
	Player  *Player `json:"player,omitempty"`  // added, or replaced
	AddKey  *Key    `json:"addKey,omitempty"`  // a transfer key replaces the player's earlier one
	DropKey string  `json:"dropKey,omitempty"` // a hash; conflicts if it is not there

	// Kept conflicts unless each stored version is one less than the new one.
	Kept []Kept `json:"kept,omitempty"`

	// Table is the id of the table that the parts below are about.
	Table string `json:"table,omitempty"`

	// Header conflicts unless the stored version is Was, which is 0 for a new
	// table, or if another table has its code.
	Header *table.Header `json:"header,omitempty"`
	Was    int           `json:"was,omitempty"`

	// Entries are appended to round Round from ply Ply on, and conflict if that
	// ply is taken. This settles every race between moves.
	Round   int           `json:"round,omitempty"`
	Ply     int           `json:"ply,omitempty"`
	Entries []table.Entry `json:"entries,omitempty"`
	Result  *game.Result  `json:"result,omitempty"` // of round Round

	Deal *table.Record `json:"deal,omitempty"` // a new round, with any entries that it starts with

	// Due sets when the table needs a bot's move or a look at its clock. The zero
	// time says that it needs neither.
	Due *time.Time `json:"due,omitempty"`

	DropTable  bool   `json:"dropTable,omitempty"`  // with all its rounds
	DropPlayer string `json:"dropPlayer,omitempty"` // an id; with their keys and all that they keep
}

// Player is a person, known by a secret token.
type Player struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Avatar string `json:"avatar"`
}

// Key is the stored half of a secret that identifies a player.
type Key struct {
	Hash   string `json:"hash"` // SHA-256, in hexadecimal
	Player string `json:"player"`

	// Expires is zero for a token. Otherwise this is a transfer key, which can be
	// swapped for a token once.
	Expires time.Time `json:"expires,omitzero"`
}

// Kept is what a player keeps between rounds of one game.
type Kept struct {
	Player  string          `json:"player"`
	Game    string          `json:"game"`
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}
