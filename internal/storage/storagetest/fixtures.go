package storagetest

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/table"
)

var noon = time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)

// Must fails the test on an error.
func Must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Same fails the test unless got is want. Nil and empty are alike.
func Same(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

// Is fails the test unless got is, or wraps, want.
func Is(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got error %v, want %v", got, want)
	}
}

// Header returns that of a table whose host is the first of players.
func Header(id string, version int, players ...string) *table.Header {
	h := &table.Header{Format: table.HeaderFormat, ID: id, Version: version, Game: "g", Options: game.Options{"size": 3}, Round: 1, Updated: noon}
	for _, p := range players {
		h.Host, h.Seats = players[0], append(h.Seats, table.Seat{Holder: table.Holder{Player: p}})
	}
	return h
}

// Deal returns a record.
func Deal(round int, entries ...table.Entry) *table.Record {
	return &table.Record{
		Game: "g", Round: round, Dealt: noon, Entries: entries, Holders: []table.Holder{{Player: "ada"}, {Bot: "hard"}},
		Setup: game.Setup{
			Version: 1, Options: game.Options{"size": 3, "open": true}, First: 1, Seed: game.Seed{}.Derive("test", round),
			Seats: []game.Seat{{Brought: json.RawMessage(`["1A53"]`)}, {Bot: "hard"}},
		},
	}
}

// Entries returns moves by seat 0.
func Entries(moves ...string) (all []table.Entry) {
	for _, m := range moves {
		all = append(all, table.Entry{Kind: table.Move, Move: m})
	}
	return all
}

// NewTable returns the change that opens a table and deals.
func NewTable(id string, players ...string) *storage.Change {
	return &storage.Change{Table: id, Header: Header(id, 1, players...), Deal: Deal(1)}
}

// Move returns the change that adds moves to round 1.
func Move(id string, ply int, moves ...string) *storage.Change {
	return &storage.Change{Table: id, Round: 1, Ply: ply, Entries: Entries(moves...)}
}

// Commit stores changes that must not fail, having added any player whom they seat.
func Commit(t *testing.T, s storage.Store, changes ...*storage.Change) {
	t.Helper()
	for _, c := range changes {
		if c.Header != nil && c.NewPlayer == nil {
			for _, id := range c.Header.Players() {
				if _, err := s.Player(t.Context(), id); errors.Is(err, storage.ErrNotFound) {
					Must(t, s.Commit(t.Context(), &storage.Change{NewPlayer: &storage.Player{ID: id}}))
				}
			}
		}
		Must(t, s.Commit(t.Context(), c))
	}
}
