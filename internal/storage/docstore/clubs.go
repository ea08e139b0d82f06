package docstore

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"parlor/internal/storage"
)

// savedPart is a part with its club's version when it was saved.
type savedPart struct {
	storage.ClubPart
	Version int `json:"version"`
}

// partPlace finds a part by its id alone.
type partPlace struct {
	Club string `json:"club"`
	Name string `json:"name,omitempty"`
}

// partsKey is the prefix of a tournament's boards or, without one, of a club's other parts.
func partsKey(club, tournament string) string { return key("clubPart", club, cmp.Or(tournament, "-")) }

func decodeAll[T any](found Documents, prefix string) (all []T, err error) {
	for _, k := range slices.Sorted(maps.Keys(found)) {
		if strings.HasPrefix(k, prefix) {
			all = append(all, *new(T))
			err = cmp.Or(err, found.decode(k, &all[len(all)-1]))
		}
	}
	return all, err
}

// SaveClub implements [storage.Clubs].
func (s Store) SaveClub(_ context.Context, c storage.ClubChange) error {
	return s.edit(func(d *draft) {
		var old storage.ClubHead
		d.get(key("club", c.ID), &old)
		d.require(old.Version == c.Version-1)
		d.set(key("club", c.ID), c.ClubHead)
		if old.Code != c.Code {
			d.require(!d.has("clubCode", c.Code))
			d.drop(key("clubCode", old.Code))
			d.set(key("clubCode", c.Code), c.ID)
		}
		for _, p := range c.Parts {
			k := partsKey(c.ID, p.Tournament) + key(p.ID)
			d.unlistPart(k)
			d.set(k, savedPart{p, c.Version})
			d.set(key("clubPlace", p.ID), partPlace{c.ID, p.Name})
			if p.Player != "" {
				d.require(d.has("player", p.Player))
				d.noteArrival(p.Player)
				d.set(key("clubsOf", p.Player, p.ID), c.ID)
			}
		}
	})
}

// unlistPart takes the part under a key, if there is one, out of the indexes.
func (d *draft) unlistPart(k string) (p savedPart) {
	if d.get(k, &p) {
		d.drop(key("clubPlace", p.ID))
		if p.Player != "" {
			d.drop(key("clubsOf", p.Player, p.ID))
		}
	}
	return p
}

// DropClub implements [storage.Clubs].
func (s Store) DropClub(_ context.Context, id string, version int) error {
	return s.edit(func(d *draft) {
		var head storage.ClubHead
		d.require(d.get(key("club", id), &head) && head.Version == version)
		d.drop(key("club", id))
		d.drop(key("clubCode", head.Code))
		for _, k := range d.keys(key("clubPart", id)) {
			if p := d.unlistPart(k); p.Tournament != "" && d.has("table", p.ID) {
				d.DropTable(p.ID)
			}
			d.drop(k)
		}
	})
}

// Club implements [storage.Clubs].
func (s Store) Club(_ context.Context, id string, since int) (head storage.ClubHead, parts []storage.ClubPart, err error) {
	if err := s.get(key("club", id), &head); err != nil || head.Version == since {
		return head, nil, err
	}
	found, err := s.Shelf.Read(key("club", id), key("clubPart", id))
	if err != nil {
		return head, nil, err
	}
	head = storage.ClubHead{}
	saved, err := decodeAll[savedPart](found, key("clubPart", id))
	err = cmp.Or(err, found.decode(key("club", id), &head))
	for _, p := range saved {
		if p.Version > since && (p.Tournament == "" || p.Tournament == head.Latest) {
			parts = append(parts, p.ClubPart)
		}
	}
	return head, parts, err
}

// Boards implements [storage.Clubs].
func (s Store) Boards(_ context.Context, club, tournament string) ([]storage.ClubPart, error) {
	return readAll[storage.ClubPart](s, partsKey(club, tournament))
}

// ClubByCode implements [storage.Clubs].
func (s Store) ClubByCode(_ context.Context, code string) (id string, err error) {
	err = s.get(key("clubCode", code), &id)
	return id, err
}

// ClubByPart implements [storage.Clubs].
func (s Store) ClubByPart(_ context.Context, part string) (string, error) {
	var place partPlace
	err := s.get(key("clubPlace", part), &place)
	return place.Club, err
}

// MemberName implements [storage.MemberNames].
func (s Store) MemberName(_ context.Context, part string) (string, error) {
	var place partPlace
	err := s.get(key("clubPlace", part), &place)
	return place.Name, err
}

// ClubsOf implements [storage.Clubs].
func (s Store) ClubsOf(_ context.Context, player string) (heads []storage.ClubHead, err error) {
	ids, err := readAll[string](s, key("clubsOf", player))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		found, failure := readAll[storage.ClubHead](s, key("club", id))
		heads, err = append(heads, found...), cmp.Or(err, failure)
	}
	return heads, err
}

// PlayingClubs implements [storage.Clubs].
func (s Store) PlayingClubs(context.Context) (ids []string, err error) {
	heads, err := readAll[storage.ClubHead](s, key("club"))
	for _, head := range heads {
		if head.Playing {
			ids = append(ids, head.ID)
		}
	}
	return ids, err
}
