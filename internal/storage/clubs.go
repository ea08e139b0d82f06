package storage

import (
	"context"
	"encoding/json"
)

// Clubs keeps clubs. A club is a head and parts, and its version settles every
// race over any of them. A player who holds a part cannot be dropped.
type Clubs interface {
	MemberNames

	// SaveClub stores a head and adds or replaces parts, all or none. It conflicts
	// unless the stored version is one less, no other club has the code, and each
	// part's player exists.
	SaveClub(ctx context.Context, c ClubChange) error

	// DropClub takes its parts and its boards' tables with it, and leaves no copy
	// in a log. It conflicts unless the club has the given version.
	DropClub(ctx context.Context, id string, version int) error

	// Club returns a head, and the parts that were saved after version since, as of
	// one moment. Of boards it returns only those of the latest tournament.
	Club(ctx context.Context, id string, since int) (ClubHead, []ClubPart, error)

	// Boards returns the boards of any tournament.
	Boards(ctx context.Context, club, tournament string) ([]ClubPart, error)

	// ClubByCode and ClubByPart return the id of a club.
	ClubByCode(ctx context.Context, code string) (string, error)
	ClubByPart(ctx context.Context, part string) (string, error)

	// ClubsOf returns the heads of the clubs in which a player holds a part.
	ClubsOf(ctx context.Context, player string) ([]ClubHead, error)

	// PlayingClubs returns the ids of the clubs that are Playing.
	PlayingClubs(ctx context.Context) ([]string, error)
}

// MemberNames reads the names that a tournament's tables show.
type MemberNames interface {
	// MemberName returns the Name of a part of any club.
	MemberName(ctx context.Context, part string) (string, error)
}

// ClubHead is what a store must know of a club.
type ClubHead struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	Code    string `json:"code"`
	Latest  string `json:"latest,omitempty"`  // the id of its latest tournament
	Playing bool   `json:"playing,omitempty"` // that tournament is not over
}

// ClubPart is a club's settings, or one of its people, tournaments or boards.
type ClubPart struct {
	ID         string          `json:"id"` // unique among all clubs; a board's is its table's
	Kind       string          `json:"kind"`
	Tournament string          `json:"tournament,omitempty"` // of a board
	Player     string          `json:"player,omitempty"`     // who holds it
	Name       string          `json:"name,omitempty"`
	Data       json.RawMessage `json:"data"`
}

// ClubChange is one transaction on a club.
type ClubChange struct {
	ClubHead
	Parts  []ClubPart
	Erases bool // a name that it replaces must not linger in a log
}
