package sets

import (
	"context"
	"errors"

	"parlor/internal/storage"
)

// ExportedSets is all of a player's sets and photos.
type ExportedSets struct {
	Sets   []*SavedSet       `json:"sets"`
	Photos map[string][]byte `json:"photos" doc:"The JPEG file of each, by its id."`
}

// Export returns what a player has made, less whatever they delete meanwhile.
func (s *Sets) Export(ctx context.Context, maker string) (ExportedSets, error) {
	export := ExportedSets{Sets: []*SavedSet{}, Photos: map[string][]byte{}}
	outlines, err := s.Store.SetsOf(ctx, maker)
	if err != nil {
		return export, storage.Refusal(err)
	}
	for _, outline := range outlines {
		if set, err := s.Store.Set(ctx, outline.ID); err == nil {
			export.Sets = append(export.Sets, savedSet(set, maker))
		} else if !errors.Is(err, storage.ErrNotFound) {
			return export, storage.Refusal(err)
		}
	}
	photos, err := s.Store.PhotosOf(ctx, maker)
	for _, p := range photos {
		if file, err := s.Store.Photo(ctx, p.ID); err == nil {
			export.Photos[p.ID] = file
		} else if !errors.Is(err, storage.ErrNotFound) {
			return export, storage.Refusal(err)
		}
	}
	return export, storage.Refusal(err)
}
