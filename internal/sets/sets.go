// Package sets keeps the pairs of words and photos that players make to play with.
//
// A set is private to whoever has its id, and only its maker changes it. A round
// takes a sample of its pairs at the deal, and needs the set no further. It takes
// no copy of a photo, so one that is deleted is gone from every round.
package sets

import (
	"context"
	"time"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// The limits on a set.
const (
	MinPairs     = 2
	MaxPairs     = 500
	MaxPhotos    = 100
	MaxText      = 80        // characters on a card, or in a photo's label
	MaxName      = 60        // characters
	MaxListBytes = 512 << 10 // holds MaxPairs of the longest cards in any script
)

// The limits on what one player keeps.
const (
	MaxSets       = 200
	MaxPhotoBytes = 30 << 20 // of all their photos together
)

var errNoSet = refusal.NotFound.New(text.New("sets.noSet"))

// Sets is a room's sets. It is safe for concurrent use.
type Sets struct {
	Store storage.Sets

	// NoPhotos refuses new photos and serves none. Those that are stored stay so.
	NoPhotos bool
}

// SavedSet is a set as whoever has its id sees it.
type SavedSet struct {
	ID string `json:"id"`
	game.Set
	Changed time.Time `json:"changed"`
	Mine    bool      `json:"mine" doc:"Whether the caller made it, and so may change it."`
}

func savedSet(set storage.Set, caller string) *SavedSet {
	return &SavedSet{ID: set.ID, Set: set.Set, Changed: set.Changed, Mine: set.Maker == caller}
}

// SetList is the sets that a player has made.
type SetList struct {
	Sets   []storage.SetOutline `json:"sets" doc:"The most recently changed first."`
	Photos bool                 `json:"photos" doc:"Whether the room takes photos."`
}

// List returns the caller's sets.
func (s *Sets) List(ctx context.Context, caller string) (*SetList, error) {
	if caller == "" {
		return nil, player.ErrUnknown
	}
	outlines, err := s.Store.SetsOf(ctx, caller)
	return &SetList{game.Listed(outlines), !s.NoPhotos}, storage.Refusal(err)
}

// Get returns a set.
func (s *Sets) Get(ctx context.Context, caller, id string) (*SavedSet, error) {
	set, err := s.Store.Set(ctx, id)
	return savedSet(set, caller), storage.RefusalOr(err, errNoSet)
}

// Create makes a set. A photo of another set is copied, so a set's pairs make a copy of it.
func (s *Sets) Create(ctx context.Context, caller string, draft Draft) (*SavedSet, error) {
	set := storage.Set{ID: secret.NewID(), Maker: caller, Version: 1}
	return s.save(ctx, set.ID, caller, draft, func() (storage.Set, error) {
		list, err := s.List(ctx, caller)
		if err == nil && len(list.Sets) >= MaxSets {
			err = refusal.Conflict.New(text.New("sets.manySets", text.Args{"most": MaxSets}))
		}
		return set, err
	})
}

// Replace changes one of the caller's sets, and deletes the photos that it no longer shows.
func (s *Sets) Replace(ctx context.Context, caller, id string, draft Draft) (*SavedSet, error) {
	return s.save(ctx, id, caller, draft, func() (storage.Set, error) {
		set, err := s.own(ctx, caller, id)
		set.Version++
		return set, err
	})
}

// save stores a draft as the set that next returns, unless that refuses.
func (s *Sets) save(ctx context.Context, id, caller string, draft Draft, next func() (storage.Set, error)) (*SavedSet, error) {
	preview := draft.Preview()
	var set storage.Set
	err := storage.RetryOnConflict(func() (err error) {
		if set, err = next(); err != nil {
			return err
		}
		if len(preview.Problems) > 0 {
			return refusal.Invalid.New(preview.Problems[0].Message)
		}
		if err := s.adoptPhotos(ctx, caller, id, preview.Pairs); err != nil {
			return err
		}
		set.Set, set.Changed = preview.Set, storage.Now()
		return storage.Refusal(s.Store.SaveSet(ctx, set, MaxSets))
	})
	return savedSet(set, caller), err
}

// Delete deletes one of the caller's sets, with its photos.
func (s *Sets) Delete(ctx context.Context, caller, id string) error {
	return storage.RetryOnConflict(func() error {
		if _, err := s.own(ctx, caller, id); err != nil {
			return err
		}
		return storage.Refusal(s.Store.DropSet(ctx, caller, id))
	})
}

func (s *Sets) own(ctx context.Context, caller, id string) (storage.Set, error) {
	set, err := s.Store.Set(ctx, id)
	switch {
	case caller == "":
		return set, player.ErrUnknown
	case err == nil && set.Maker != caller:
		return set, refusal.Forbidden.New(text.New("sets.notYours"))
	}
	return set, storage.RefusalOr(err, errNoSet)
}

// Supply gives a round that is about to be dealt its sample of the set that its
// options choose, if they choose one.
func (s *Sets) Supply(ctx context.Context, g *game.Game, setup *game.Setup) error {
	id := g.SetID(setup.Options)
	if id == "" {
		return nil
	}
	set, err := s.Store.Set(ctx, id)
	if err != nil {
		return storage.RefusalOr(err, refusal.Invalid.New(text.New("sets.noSetToDeal")))
	}
	setup.Set = g.Sample(set.Set, *setup)
	return nil
}
