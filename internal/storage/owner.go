package storage

import (
	"context"
	"io"
	"time"

	"parlor/internal/table"
)

// Oversight is what a room's owner asks of a store. It is no part of [Store],
// since a room in a browser has no owner.
type Oversight interface {
	Visits
	Directory
	Survey
	Idle
}

// Visits keeps when players came, and the last day on which they did.
type Visits interface {
	// Resident returns a player with those dates.
	Resident(ctx context.Context, id string) (Resident, error)

	// MarkSeen moves a player's Seen forward to a day. It conflicts if they have no
	// key, so of this and [Idle.LockOutIdlePlayer] only the first takes effect.
	MarkSeen(ctx context.Context, id string, day time.Time) error
}

// Directory lists what is in a room. Each list starts after a place, unless that is zero.
type Directory interface {
	// Residents returns the players whose own name, or one in a club, holds some text,
	// in any case and with or without accents, the newest first.
	Residents(ctx context.Context, text string, after Place, limit int) ([]Resident, error)

	// SetName changes a player's name unless that is empty, and its lock unless that
	// is nil. It conflicts if there is no such player.
	SetName(ctx context.Context, id, name string, locked *bool) error

	// ClubNames returns the id and the name of the clubs whose names hold some text, in order of name.
	ClubNames(ctx context.Context, text string, after Place, limit int) ([]Place, error)

	// SetSizes returns the sets whose own or whose maker's name holds some text, the
	// most recently changed first.
	SetSizes(ctx context.Context, text string, after Place, limit int) ([]SetSize, error)
}

// Survey reads the room as a whole.
type Survey interface {
	// Totals counts as Active the players seen on the given day or later.
	Totals(ctx context.Context, activeSince time.Time) (Totals, error)

	// InPlay returns up to limit tables whose round is in play and was dealt or moved
	// in since a time, the latest first, and how many there are in all.
	InPlay(ctx context.Context, since time.Time, limit int) ([]table.Header, int, error)

	// RoundsByDay counts the rounds that have given somebody a result, for each day
	// from the given one on that has any.
	RoundsByDay(ctx context.Context, from time.Time) (map[time.Time]int, error)

	// Snapshot returns the room as of one moment, as a SQLite file of so many bytes.
	// It holds up no commit.
	Snapshot(ctx context.Context) (file io.ReadCloser, size int64, err error)
}

// Idle finds what nobody has touched since the start of a day, the cutoff:
//
//   - A table is idle if it has not changed since, has no round in play and is no club's.
//   - A club is idle if none of its people has been seen since, and no tournament is under way.
//   - A player is idle if they have not been seen since, no link waits to be claimed for
//     them, and each table or club that has them, or plays a set of theirs, is idle.
//
// Lists are in order of id, and start after the given one.
type Idle interface {
	// MarkOpen records a day on which a server runs.
	MarkOpen(ctx context.Context, day time.Time) error

	// OpenDays returns up to limit such days, from the given one backwards.
	OpenDays(ctx context.Context, from time.Time, limit int) ([]time.Time, error)

	CountIdle(ctx context.Context, cutoff time.Time) (IdleCounts, error)
	IdleTables(ctx context.Context, cutoff time.Time, after string, limit int) ([]string, error)
	IdleClubs(ctx context.Context, cutoff time.Time, after string, limit int) ([]string, error)
	IdlePlayers(ctx context.Context, cutoff time.Time, after string, limit int) ([]string, error)

	// These conflict unless their subject is idle at the moment of the commit.
	DropIdleTable(ctx context.Context, id string, cutoff time.Time) error
	DropIdleClub(ctx context.Context, id string, cutoff time.Time) error

	// LockOutIdlePlayer drops all of a player's keys, so that they cannot come back to
	// half a deletion. It conflicts unless they are idle and no table or club has them.
	LockOutIdlePlayer(ctx context.Context, id string, cutoff time.Time) error
}

// Day is the unit of [Resident.Seen]. Days are those of UTC.
const Day = 24 * time.Hour

// Today returns the start of the present day.
func Today() time.Time { return Now().Truncate(Day) }

// Resident is a player with the dates that a server keeps.
type Resident struct {
	Player
	Created time.Time `json:"created"`
	Seen    time.Time `json:"seen" doc:"The start of the last day, in UTC, on which the player came."`

	NamesInClubs []string `json:"namesInClubs,omitempty" doc:"What they are called as a member of clubs."`
}

// Place is an entry's place in a list that is ordered by time or by name, and then by id.
type Place struct {
	Time     time.Time
	Name, ID string
}

// SetSize is a set with its maker and the room that it takes.
type SetSize struct {
	SetOutline
	Maker  string `json:"maker" doc:"Their name."`
	Photos int    `json:"photos"`
	Bytes  int64  `json:"bytes" doc:"Of its words and photos."`
}

// Totals says how much a room holds.
type Totals struct {
	Players int   `json:"players"`
	Active  int   `json:"active" doc:"The players seen in the last seven days."`
	Tables  int   `json:"tables"`
	Clubs   int   `json:"clubs"`
	Sets    int   `json:"sets"`
	Bytes   int64 `json:"bytes" doc:"Of the whole database."`
}

// IdleCounts says how much is idle.
type IdleCounts struct {
	Players int `json:"players"`
	Tables  int `json:"tables" doc:"Those of the clubs included."`
	Clubs   int `json:"clubs"`
	Sets    int `json:"sets" doc:"Those that the players made."`
	Spared  int `json:"spared" doc:"Players who have been away as long, and stay for a table, a club or a set that does."`
}
