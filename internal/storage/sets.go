package storage

import (
	"context"
	"slices"
	"time"

	"parlor/internal/game"
)

// Sets reads and writes the sets that players make, and their photos. No round
// depends on a stored set, so these are written apart from any [Change]. They go
// when their maker is dropped, and what is dropped leaves no copy in a log.
type Sets interface {
	Set(ctx context.Context, id string) (Set, error)

	// SetsOf returns a maker's sets, the most recently changed first.
	SetsOf(ctx context.Context, maker string) ([]SetOutline, error)

	// SaveSet stores a set, makes the photos that it shows its own, and drops those
	// that it shows no longer. It conflicts unless the maker exists and then has at
	// most limit sets, the stored version is one less, and each photo is the maker's
	// and of this set or of none.
	SaveSet(ctx context.Context, set Set, limit int) error

	// DropSet takes the set's photos with it. It conflicts unless the maker has such a set.
	DropSet(ctx context.Context, maker, id string) error

	// Photo returns a photo's file.
	Photo(ctx context.Context, id string) ([]byte, error)

	// PhotosOf returns a maker's photos in order of id.
	PhotosOf(ctx context.Context, maker string) ([]Photo, error)

	// AddPhoto stores a photo that is of no set yet. It conflicts unless the maker
	// exists and their photos then take at most limit bytes.
	AddPhoto(ctx context.Context, photo Photo, file []byte, limit int) error

	// DropLoosePhotos drops everyone's photos that were added before a time and are of no set.
	DropLoosePhotos(ctx context.Context, before time.Time) error
}

// Set is a set as it is kept.
type Set struct {
	ID      string    `json:"id"`
	Maker   string    `json:"maker"`
	Version int       `json:"version"` // from 1
	Changed time.Time `json:"changed"`
	game.Set
}

// SetOutline is as much of a set as a list shows.
type SetOutline struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Pairs   int       `json:"pairs" doc:"How many it has."`
	Changed time.Time `json:"changed"`
}

// Outline returns the set's outline.
func (s Set) Outline() SetOutline { return SetOutline{s.ID, s.Name, len(s.Pairs), s.Changed} }

// Photo is what is known of a photo, apart from its file.
type Photo struct {
	ID    string    `json:"id"`
	Maker string    `json:"maker"`
	Set   string    `json:"set,omitempty"` // empty until a set that shows it is saved
	Bytes int       `json:"bytes"`
	Added time.Time `json:"added"`
}

// PhotosIn returns the ids of the photos that pairs show, in order and each once.
func PhotosIn(pairs ...game.Pair) []string {
	var ids []string
	for _, pair := range pairs {
		ids = append(ids, pair.A.Photo, pair.B.Photo)
	}
	slices.Sort(ids)
	return slices.DeleteFunc(slices.Compact(ids), func(id string) bool { return id == "" })
}
