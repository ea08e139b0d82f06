// Package shelf keeps a room in the simplest storage that a browser has: text
// documents under text keys, which several tabs may share.
//
// Each document is JSON. Keys end in a slash, so that none is a prefix of another:
//
//	player/ID/         room.Player
//	key/HASH/          room.Key
//	kept/PLAYER/GAME/  room.Kept
//	table/ID/          table.Header
//	round/ID/N/        table.Record
//	due/ID/            the time at which the table is due, if it is
//	code/CODE/         the id of the table that has a short code
//
// Browsers hold these for ever, so the layout can only be added to.
package shelf

import (
	"maps"
	"strings"
	"sync"
)

// Shelf holds documents by key. It is safe for concurrent use, and each call is
// one transaction.
type Shelf interface {
	// Read returns every document whose key starts with one of prefixes.
	Read(prefixes ...string) (Documents, error)

	// Swap stores put if all of expect still holds, and reports whether it did.
	Swap(expect, put Documents) (bool, error)
}

// Documents maps keys to documents. The empty text stands for none.
type Documents map[string]string

// Memory is a [Shelf] that lasts as long as the process. Its zero value is empty.
type Memory struct {
	mu        sync.Mutex
	documents Documents
}

// Read implements [Shelf].
func (m *Memory) Read(prefixes ...string) (Documents, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	found := Documents{}
	for key, text := range m.documents {
		for _, prefix := range prefixes {
			if text != "" && strings.HasPrefix(key, prefix) {
				found[key] = text
			}
		}
	}
	return found, nil
}

// Swap implements [Shelf].
func (m *Memory) Swap(expect, put Documents) (bool, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for key, text := range expect {
		if m.documents[key] != text {
			return false, nil
		}
	}
	if m.documents == nil {
		m.documents = Documents{}
	}
	maps.Copy(m.documents, put)
	return true, nil
}
