package docstore

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlor/internal/storage"
	"parlor/internal/table"
)

// Store is a [storage.Store] on a shelf. It holds nothing itself, so any number of
// them can share one.
type Store struct{ Shelf Shelf }

var _ storage.Store = Store{}

func key(parts ...string) string { return strings.Join(parts, "/") + "/" }

func roundKey(id string, round int) string { return key("round", id, strconv.Itoa(round)) }

// decode reads the document under a key into value, or returns [storage.ErrNotFound].
func (d Documents) decode(key string, value any) error {
	if d[key] == "" {
		return storage.ErrNotFound
	}
	if err := json.Unmarshal([]byte(d[key]), value); err != nil {
		return fmt.Errorf("reading %s: %w", key, err)
	}
	return nil
}

func (s Store) get(key string, value any) error {
	found, err := s.Shelf.Read(key)
	if err != nil {
		return err
	}
	return found.decode(key, value)
}

// Table implements [storage.Tables].
func (s Store) Table(_ context.Context, id string, round, ply int) (table.Header, *table.Record, error) {
	// Only the header says which record to read with it, so guess until that is right.
	for guess := round; ; {
		var header table.Header
		found, err := s.Shelf.Read(key("table", id), roundKey(id, guess))
		if err == nil {
			err = found.decode(key("table", id), &header)
		}
		if err != nil {
			return table.Header{}, nil, err
		}
		if header.Format < table.HeaderFormat {
			if err := s.upgrade(id); err != nil {
				return table.Header{}, nil, err
			}
			continue
		}
		if header.Round != guess {
			guess = header.Round
			continue
		}
		record := new(table.Record)
		if err := found.decode(roundKey(id, guess), record); err != nil {
			return header, nil, unlessAbsent(err)
		}
		if guess == round {
			record.Entries = record.Entries[min(ply, len(record.Entries)):]
		}
		return header, record, nil
	}
}

// Round implements [storage.Rounds].
func (s Store) Round(_ context.Context, id string, round int) (*table.Record, error) {
	record := new(table.Record)
	if err := s.get(roundKey(id, round), record); err != nil {
		return nil, err
	}
	return record, nil
}

// Rounds implements [storage.Rounds].
func (s Store) Rounds(_ context.Context, id string, before, limit int) ([]table.Record, error) {
	var header table.Header
	if err := s.get(key("table", id), &header); err != nil {
		return nil, unlessAbsent(err)
	}
	var records []table.Record
	for n := min(before-1, header.Round); n > 0 && len(records) < limit; n-- {
		var record table.Record
		if err := unlessAbsent(s.get(roundKey(id, n), &record)); err != nil {
			return nil, err
		}
		if record.Result != nil {
			record.Entries = table.Outline(record.Entries)
			records = append(records, record)
		}
	}
	return records, nil
}

// TablesOf implements [storage.Tables].
func (s Store) TablesOf(_ context.Context, player string, limit int) ([]string, error) {
	return find(s, "table", limit,
		func(h table.Header) bool { return slices.Contains(h.Players(), player) },
		func(a, b table.Header) int { return b.Updated.Compare(a.Updated) })
}

// TablesEverOf implements [storage.Rounds].
func (s Store) TablesEverOf(ctx context.Context, player string) ([]string, error) {
	ids, err := s.TablesOf(ctx, player, math.MaxInt)
	if err != nil {
		return nil, err
	}
	held := func(r table.Record) bool {
		return slices.ContainsFunc(r.Holdings(), func(h table.Holding) bool { return h.Player == player })
	}
	rounds, err := find(s, "round", math.MaxInt, held, func(a, b table.Record) int { return b.Dealt.Compare(a.Dealt) })
	for _, round := range rounds {
		if id, _, _ := strings.Cut(round, "/"); !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids, err
}

// Overdue implements [storage.Tables].
func (s Store) Overdue(_ context.Context, by time.Time, limit int) ([]string, error) {
	return find(s, "due", limit, func(due time.Time) bool { return !due.After(by) }, time.Time.Compare)
}

// find returns the ids of the first wanted documents of a kind. It passes over
// one that cannot be read, which must not hide the others.
func find[T any](s Store, kind string, limit int, wanted func(T) bool, order func(a, b T) int) ([]string, error) {
	found, err := s.Shelf.Read(key(kind))
	values := map[string]T{}
	for k := range found {
		var value T
		if found.decode(k, &value) == nil && wanted(value) {
			values[k[len(key(kind)):len(k)-1]] = value
		}
	}
	ids := slices.SortedFunc(maps.Keys(values), func(a, b string) int {
		return cmp.Or(order(values[a], values[b]), cmp.Compare(a, b))
	})
	return ids[:min(limit, len(ids))], err
}

// TableByCode implements [storage.Tables].
func (s Store) TableByCode(_ context.Context, code string) (id string, err error) {
	err = s.get(key("code", code), &id)
	return id, err
}

// Player implements [storage.Players].
func (s Store) Player(_ context.Context, id string) (player storage.Player, err error) {
	err = s.get(key("player", id), &player)
	return player, err
}

// Key implements [storage.Players].
func (s Store) Key(_ context.Context, hash string) (k storage.Key, err error) {
	err = s.get(key("key", hash), &k)
	return k, err
}

// Kept implements [storage.Keeps].
func (s Store) Kept(_ context.Context, player, gameID string) (storage.Kept, error) {
	kept := storage.Kept{Player: player, Game: gameID}
	err := s.get(key("kept", player, gameID), &kept)
	return kept, unlessAbsent(err)
}

func unlessAbsent(err error) error {
	if errors.Is(err, storage.ErrNotFound) {
		return nil
	}
	return err
}
