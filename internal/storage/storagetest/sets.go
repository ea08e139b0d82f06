package storagetest

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"parlor/internal/game"
	"parlor/internal/storage"
)

const plenty = 1000 // as a limit

// setOf returns a set with a pair of words, and one pair for each photo.
func setOf(id, maker string, version int, photos ...string) storage.Set {
	set := storage.Set{ID: id, Maker: maker, Version: version, Changed: noon.Add(time.Duration(version) * time.Second)}
	set.Name, set.Languages = "<b>كلمات</b>", game.Languages{A: "es"}
	set.Pairs = []game.Pair{{A: game.Side{Text: "la araña"}, B: game.Side{Text: "'; --"}}}
	for _, photo := range photos {
		side := game.Side{Text: photo, Photo: photo}
		set.Pairs = append(set.Pairs, game.Pair{A: side, B: side})
	}
	return set
}

var photoFile = []byte("\xff\xd8\x00 pixels")

func addPhoto(t *testing.T, s storage.Store, maker, id string, limit int) error {
	return s.AddPhoto(t.Context(), storage.Photo{ID: id, Maker: maker, Bytes: len(photoFile), Added: noon}, photoFile, limit)
}

// addMakers adds Ada with the photos a, b and c, and Bo with the photo z.
func addMakers(t *testing.T, s storage.Store) {
	Commit(t, s, &storage.Change{NewPlayer: &storage.Player{ID: "ada"}}, &storage.Change{NewPlayer: &storage.Player{ID: "bo"}})
	for id, maker := range map[string]string{"a": "ada", "b": "ada", "c": "ada", "z": "bo"} {
		Must(t, addPhoto(t, s, maker, id, plenty))
	}
}

// photosLeft returns which of the photos a, b, c and z can be read.
func photosLeft(t *testing.T, s storage.Store) (left string) {
	t.Helper()
	for _, id := range []string{"a", "b", "c", "z", "\x00"} {
		file, err := s.Photo(t.Context(), id)
		if !errors.Is(err, storage.ErrNotFound) {
			Must(t, err)
			Same(t, file, photoFile)
			left += id
		}
	}
	return left
}

func setsOwnTheirPhotos(t *testing.T, s storage.Store) {
	ctx := t.Context()
	addMakers(t, s)
	first, second, other := setOf("s", "ada", 1, "a", "b"), setOf("s", "ada", 2, "b"), setOf("t", "ada", 1)
	Must(t, s.SaveSet(ctx, first, plenty))
	Must(t, s.SaveSet(ctx, other, plenty))
	for _, wrong := range []storage.Set{
		first, setOf("s", "ada", 3), setOf("s", "bo", 2), setOf("u", "nobody", 1),
		setOf("t", "ada", 2, "c", "a"), setOf("t", "ada", 2, "c", "z"), setOf("t", "ada", 2, "c", "missing"),
	} {
		Is(t, s.SaveSet(ctx, wrong, plenty), storage.ErrConflict)
	}
	photos, err := s.PhotosOf(ctx, "ada")
	Must(t, err)
	photo := func(id, set string) storage.Photo {
		return storage.Photo{ID: id, Maker: "ada", Set: set, Bytes: 10, Added: noon}
	}
	Same(t, photos, []storage.Photo{photo("a", "s"), photo("b", "s"), photo("c", "")})

	Must(t, s.SaveSet(ctx, second, plenty))
	got, err := s.Set(ctx, "s")
	Must(t, err)
	Same(t, got, second)
	outlines, err := s.SetsOf(ctx, "ada")
	Must(t, err)
	Same(t, outlines, []storage.SetOutline{second.Outline(), other.Outline()})
	Same(t, photosLeft(t, s), "bcz")

	Must(t, s.DropLoosePhotos(ctx, noon))
	Same(t, photosLeft(t, s), "bcz")
	Must(t, s.DropLoosePhotos(ctx, noon.Add(time.Second)))
	Same(t, photosLeft(t, s), "b")

	Is(t, s.DropSet(ctx, "bo", "s"), storage.ErrConflict)
	Must(t, s.DropSet(ctx, "ada", "s"))
	Same(t, photosLeft(t, s), "")
	_, err = s.Set(ctx, "s")
	Is(t, err, storage.ErrNotFound)
	Is(t, s.SaveSet(ctx, setOf("s", "ada", 3), plenty), storage.ErrConflict)
}

func setsAndPhotosKeepToTheirLimits(t *testing.T, s storage.Store) {
	addMakers(t, s)
	var racers sync.WaitGroup
	for i := range 6 {
		// Those that come too late conflict.
		racers.Go(func() { _ = s.SaveSet(t.Context(), setOf(fmt.Sprint("s", i), "bo", 1), 2) })
		racers.Go(func() { _ = addPhoto(t, s, "bo", fmt.Sprint("p", i), 3*len(photoFile)) })
	}
	racers.Wait()
	outlines, err := s.SetsOf(t.Context(), "bo")
	Must(t, err)
	photos, err := s.PhotosOf(t.Context(), "bo")
	Must(t, err)
	Same(t, []int{len(outlines), len(photos)}, []int{2, 3})
	Must(t, s.SaveSet(t.Context(), setOf(outlines[0].ID, "bo", 2), 2))
}

func setsGoWithTheirMaker(t *testing.T, s storage.Store) {
	ctx := t.Context()
	addMakers(t, s)
	Must(t, s.SaveSet(ctx, setOf("s", "ada", 1, "a"), plenty))
	Must(t, s.SaveSet(ctx, setOf("t", "bo", 1, "z"), plenty))
	Commit(t, s, &storage.Change{DropPlayer: "ada"})

	Same(t, photosLeft(t, s), "z")
	_, err := s.Set(ctx, "s")
	Is(t, err, storage.ErrNotFound)
	outlines, err := s.SetsOf(ctx, "ada")
	Must(t, err)
	Same(t, len(outlines), 0)
	Is(t, addPhoto(t, s, "ada", "late", plenty), storage.ErrConflict)
	_, err = s.Set(ctx, "t")
	Must(t, err)
}
