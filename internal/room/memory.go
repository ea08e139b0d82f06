package room

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"parlor/internal/table"
)

// MemoryStore is a [Store] that lasts as long as the process: the model of what
// a store does, and the working copy of one that is kept in a browser.
type MemoryStore struct {
	mu      sync.RWMutex
	players map[string]Player
	keys    map[string]Key
	kept    map[[2]string]Kept // by player and game
	tables  map[string]*storedTable
}

type storedTable struct {
	header table.Header
	rounds map[int]*table.Record
	due    time.Time
}

// NewMemoryStore returns an empty store.
func NewMemoryStore() *MemoryStore {
	return &MemoryStore{
		players: map[string]Player{}, keys: map[string]Key{},
		kept: map[[2]string]Kept{}, tables: map[string]*storedTable{},
	}
}

// Commit implements [Store].
func (s *MemoryStore) Commit(_ context.Context, c *Change) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.conflicts(c) {
		return ErrConflict
	}
	if c.Player != nil {
		s.players[c.Player.ID] = *c.Player
	}
	if key := c.AddKey; key != nil {
		if !key.Expires.IsZero() {
			maps.DeleteFunc(s.keys, func(_ string, k Key) bool { return k.Player == key.Player && !k.Expires.IsZero() })
		}
		s.keys[key.Hash] = *key
	}
	delete(s.keys, c.DropKey)
	for _, k := range c.Kept {
		s.kept[[2]string{k.Player, k.Game}] = k
	}
	if c.Table != "" {
		s.changeTable(c)
	}
	if id := c.DropPlayer; id != "" {
		delete(s.players, id)
		maps.DeleteFunc(s.keys, func(_ string, k Key) bool { return k.Player == id })
		maps.DeleteFunc(s.kept, func(_ [2]string, k Kept) bool { return k.Player == id })
	}
	return nil
}

func (s *MemoryStore) conflicts(c *Change) bool {
	if _, ok := s.keys[c.DropKey]; c.DropKey != "" && !ok {
		return true
	}
	for _, k := range c.Kept {
		if s.kept[[2]string{k.Player, k.Game}].Version != k.Version-1 {
			return true
		}
	}
	t := s.tables[c.Table]
	if c.Header != nil {
		if id, err := s.byCode(c.Header.Code); err == nil && id != c.Table {
			return true
		}
		if (t == nil && c.Was != 0) || (t != nil && t.header.Version != c.Was) {
			return true
		}
	} else if t == nil {
		return c.Table != ""
	}
	return len(c.Entries) > 0 && (t == nil || t.rounds[c.Round] == nil || len(t.rounds[c.Round].Entries) != c.Ply)
}

func (s *MemoryStore) changeTable(c *Change) {
	t := s.tables[c.Table]
	if t == nil {
		t = &storedTable{rounds: map[int]*table.Record{}}
		s.tables[c.Table] = t
	}
	if c.Header != nil {
		t.header = *c.Header
	}
	if record := t.rounds[c.Round]; record != nil {
		record.Entries = append(record.Entries, c.Entries...)
		record.Result = cmp.Or(c.Result, record.Result)
	}
	if c.Deal != nil {
		t.rounds[c.Deal.Round] = entriesFrom(c.Deal, 0)
	}
	if c.Due != nil {
		t.due = *c.Due
	}
	if c.DropTable {
		delete(s.tables, c.Table)
	}
}

// entriesFrom returns a copy of record with its entries from ply on.
func entriesFrom(record *table.Record, ply int) *table.Record {
	part := *record
	part.Entries = append([]table.Entry{}, record.Entries[min(ply, len(record.Entries)):]...)
	return &part
}

// Table implements [Store].
func (s *MemoryStore) Table(_ context.Context, id string, round, ply int) (table.Header, *table.Record, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	t := s.tables[id]
	if t == nil {
		return table.Header{}, nil, ErrNotFound
	}
	record := t.rounds[t.header.Round]
	if record == nil {
		return t.header, nil, nil
	}
	if round != t.header.Round {
		ply = 0
	}
	return t.header, entriesFrom(record, ply), nil
}

// Round implements [Store].
func (s *MemoryStore) Round(_ context.Context, id string, round int) (*table.Record, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if t := s.tables[id]; t != nil && t.rounds[round] != nil {
		return entriesFrom(t.rounds[round], 0), nil
	}
	return nil, ErrNotFound
}

// Rounds implements [Store].
func (s *MemoryStore) Rounds(_ context.Context, id string, before, limit int) ([]table.Record, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	t := s.tables[id]
	if t == nil {
		return nil, nil
	}
	var records []table.Record
	for n := min(before-1, t.header.Round); n > 0 && len(records) < limit; n-- {
		if record := t.rounds[n]; record != nil && record.Result != nil {
			records = append(records, *entriesFrom(record, len(record.Entries)))
		}
	}
	return records, nil
}

// TablesOf implements [Store].
func (s *MemoryStore) TablesOf(_ context.Context, player string, limit int) ([]string, error) {
	return s.find(limit,
		func(t *storedTable) bool { return slices.Contains(t.header.Players(), player) },
		func(a, b *storedTable) int { return b.header.Updated.Compare(a.header.Updated) }), nil
}

// Overdue implements [Store].
func (s *MemoryStore) Overdue(_ context.Context, by time.Time, limit int) ([]string, error) {
	return s.find(limit,
		func(t *storedTable) bool { return !t.due.IsZero() && !t.due.After(by) },
		func(a, b *storedTable) int { return a.due.Compare(b.due) }), nil
}

func (s *MemoryStore) find(limit int, wanted func(*storedTable) bool, order func(a, b *storedTable) int) []string {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var ids []string
	for id, t := range s.tables {
		if wanted(t) {
			ids = append(ids, id)
		}
	}
	slices.SortFunc(ids, func(a, b string) int { return cmp.Or(order(s.tables[a], s.tables[b]), cmp.Compare(a, b)) })
	return ids[:min(limit, len(ids))]
}

// TableByCode implements [Store].
func (s *MemoryStore) TableByCode(_ context.Context, code string) (string, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.byCode(code)
}

func (s *MemoryStore) byCode(code string) (string, error) {
	if code != "" {
		for id, t := range s.tables {
			if t.header.Code == code {
				return id, nil
			}
		}
	}
	return "", ErrNotFound
}

// Player implements [Store].
func (s *MemoryStore) Player(_ context.Context, id string) (Player, error) {
	return lookUp(s, s.players, id)
}

// Key implements [Store].
func (s *MemoryStore) Key(_ context.Context, hash string) (Key, error) {
	return lookUp(s, s.keys, hash)
}

// Kept implements [Store].
func (s *MemoryStore) Kept(_ context.Context, player, game string) (Kept, error) {
	if kept, err := lookUp(s, s.kept, [2]string{player, game}); err == nil {
		return kept, nil
	}
	return Kept{Player: player, Game: game}, nil
}

func lookUp[K comparable, V any](s *MemoryStore, in map[K]V, key K) (V, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	value, ok := in[key]
	if !ok {
		return value, ErrNotFound
	}
	return value, nil
}
