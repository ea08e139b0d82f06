package docstore

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"parlor/internal/storage"
)

// Set implements [storage.Sets].
func (s Store) Set(_ context.Context, id string) (set storage.Set, err error) {
	err = s.get(key("set", id), &set)
	return set, err
}

// SetsOf implements [storage.Sets].
func (s Store) SetsOf(_ context.Context, maker string) ([]storage.SetOutline, error) {
	outlines, err := documentsUnder[storage.SetOutline](s, key("sets", maker))
	slices.SortFunc(outlines, func(a, b storage.SetOutline) int {
		return cmp.Or(b.Changed.Compare(a.Changed), cmp.Compare(a.ID, b.ID))
	})
	return outlines, err
}

// SaveSet implements [storage.Sets].
func (s Store) SaveSet(_ context.Context, set storage.Set, limit int) error {
	return s.edit(func(d *draft) {
		d.touchSets(set.Maker)
		var old storage.Set
		existed := d.get(key("set", set.ID), &old)
		d.require(old.Version == set.Version-1 && (!existed || old.Maker == set.Maker))
		d.set(key("set", set.ID), set)
		d.set(key("sets", set.Maker, set.ID), set.Outline())
		count := len(d.keys(key("sets", set.Maker)))
		d.require(existed || count <= limit)

		shown := storage.PhotosIn(set.Pairs...)
		for _, id := range shown {
			var photo storage.Photo
			found := d.get(key("photos", set.Maker, id), &photo)
			d.require(found && (photo.Set == "" || photo.Set == set.ID))
			photo.Set = set.ID
			d.set(key("photos", set.Maker, id), photo)
		}
		d.dropPhotos(key("photos", set.Maker), func(p storage.Photo) bool { return p.Set == set.ID && !slices.Contains(shown, p.ID) })
	})
}

// DropSet implements [storage.Sets].
func (s Store) DropSet(_ context.Context, maker, id string) error {
	return s.edit(func(d *draft) {
		d.touchSets(maker)
		d.require(d.get(key("sets", maker, id), &storage.SetOutline{}))
		d.drop(key("sets", maker, id))
		d.drop(key("set", id))
		d.dropPhotos(key("photos", maker), func(p storage.Photo) bool { return p.Set == id })
	})
}

// Photo implements [storage.Sets].
func (s Store) Photo(_ context.Context, id string) (file []byte, err error) {
	err = s.get(key("photo", id), &file)
	return file, err
}

// PhotosOf implements [storage.Sets].
func (s Store) PhotosOf(_ context.Context, maker string) ([]storage.Photo, error) {
	return documentsUnder[storage.Photo](s, key("photos", maker))
}

// AddPhoto implements [storage.Sets].
func (s Store) AddPhoto(_ context.Context, photo storage.Photo, file []byte, limit int) error {
	return s.edit(func(d *draft) {
		d.touchSets(photo.Maker)
		d.set(key("photos", photo.Maker, photo.ID), photo)
		d.set(key("photo", photo.ID), file)
		bytes := 0
		for _, p := range d.photos(key("photos", photo.Maker)) {
			bytes += p.Bytes
		}
		d.require(bytes <= limit)
	})
}

// DropLoosePhotos implements [storage.Sets].
func (s Store) DropLoosePhotos(_ context.Context, before time.Time) error {
	return s.edit(func(d *draft) {
		d.dropPhotos(key("photos"), func(p storage.Photo) bool { return p.Set == "" && p.Added.Before(before) })
	})
}

// touchSets requires that a maker exists, and counts one more change to their sets
// and photos, so that of two such changes at once, one is made again.
func (d *draft) touchSets(maker string) {
	changes := 0
	d.get(key("setChanges", maker), &changes)
	d.set(key("setChanges", maker), changes+1)
	d.require(d.has("player", maker))
}

// dropSetsOf drops a maker's sets and photos.
func (d *draft) dropSetsOf(maker string) {
	d.get(key("setChanges", maker), new(int)) // so that a change meanwhile undoes the swap
	d.drop(key("setChanges", maker))
	for _, k := range d.keys(key("sets", maker)) {
		var outline storage.SetOutline
		d.get(k, &outline)
		d.drop(k)
		d.drop(key("set", outline.ID))
	}
	d.dropPhotos(key("photos", maker), func(storage.Photo) bool { return true })
}

func (d *draft) photos(prefix string) []storage.Photo {
	keys := d.keys(prefix)
	photos := make([]storage.Photo, len(keys))
	for i, k := range keys {
		d.get(k, &photos[i])
	}
	return photos
}

func (d *draft) dropPhotos(prefix string, goes func(storage.Photo) bool) {
	for _, p := range d.photos(prefix) {
		if goes(p) {
			d.drop(key("photos", p.Maker, p.ID))
			d.drop(key("photo", p.ID))
		}
	}
}

// documentsUnder returns the documents under a prefix, in order of key.
func documentsUnder[T any](s Store, prefix string) ([]T, error) {
	found, err := s.Shelf.Read(prefix)
	values := make([]T, len(found))
	for i, k := range slices.Sorted(maps.Keys(found)) {
		err = cmp.Or(err, found.decode(k, &values[i]))
	}
	return values, err
}
