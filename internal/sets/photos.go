package sets

import (
	"context"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/sets/photo"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// looseTime is how long a photo is sure to wait for a set that shows it to be saved.
const looseTime = 24 * time.Hour

var (
	errPhotosOff = refusal.Forbidden.New(text.New("sets.photosOff"))
	errNoPhoto   = refusal.NotFound.New(text.New("sets.noPhoto"))
)

// AddPhoto stores the pixels of a picture, and returns the id by which a draft shows it.
func (s *Sets) AddPhoto(ctx context.Context, caller string, sent []byte) (string, error) {
	switch {
	case caller == "":
		return "", player.ErrUnknown
	case s.NoPhotos:
		return "", errPhotosOff
	}
	file, err := photo.Encode(sent)
	if err != nil {
		return "", refusal.Invalid.From(err)
	}
	if err := s.Store.DropLoosePhotos(ctx, storage.Now().Add(-looseTime)); err != nil {
		return "", storage.Refusal(err)
	}
	return s.keepPhoto(ctx, caller, file)
}

func (s *Sets) keepPhoto(ctx context.Context, maker string, file []byte) (string, error) {
	added := storage.Photo{ID: secret.NewID(), Maker: maker, Bytes: len(file), Added: storage.Now()}
	return added.ID, storage.RetryOnConflict(func() error {
		photos, err := s.Store.PhotosOf(ctx, maker)
		if err != nil {
			return storage.Refusal(err)
		}
		bytes := added.Bytes
		for _, p := range photos {
			bytes += p.Bytes
		}
		if bytes > MaxPhotoBytes {
			return refusal.Conflict.New(text.New("sets.photosFull", text.Args{"megabytes": MaxPhotoBytes >> 20}))
		}
		return storage.Refusal(s.Store.AddPhoto(ctx, added, file, MaxPhotoBytes))
	})
}

// Photo returns a photo's file, whose type is [photo.MediaType].
func (s *Sets) Photo(ctx context.Context, id string) ([]byte, error) {
	if s.NoPhotos {
		return nil, errNoPhoto
	}
	file, err := s.Store.Photo(ctx, id)
	return file, storage.RefusalOr(err, errNoPhoto)
}

// adoptPhotos makes every photo in pairs one that the maker's set can own. It copies
// those of other sets, and puts the copies' ids in pairs.
func (s *Sets) adoptPhotos(ctx context.Context, maker, set string, pairs []game.Pair) error {
	owned, err := s.Store.PhotosOf(ctx, maker)
	if err != nil {
		return storage.Refusal(err)
	}
	copies := map[string]string{}
	for i := range pairs {
		for _, side := range []*game.Side{&pairs[i].A, &pairs[i].B} {
			usable := func(p storage.Photo) bool { return p.ID == side.Photo && (p.Set == "" || p.Set == set) }
			if side.Photo == "" || slices.ContainsFunc(owned, usable) {
				continue
			}
			if copies[side.Photo] == "" {
				if copies[side.Photo], err = s.copyPhoto(ctx, maker, *side); err != nil {
					return err
				}
			}
			side.Photo = copies[side.Photo]
		}
	}
	return nil
}

func (s *Sets) copyPhoto(ctx context.Context, maker string, side game.Side) (string, error) {
	if s.NoPhotos {
		return "", errPhotosOff
	}
	file, err := s.Store.Photo(ctx, side.Photo)
	if err != nil {
		return "", storage.RefusalOr(err, refusal.Invalid.New(text.New("sets.photoGone", text.Args{"card": side.Text})))
	}
	return s.keepPhoto(ctx, maker, file)
}
