package docstore

import (
	"slices"
	"strings"
	"sync"
)

// Memory is a [Shelf] that lasts as long as the process, for a room that needs no
// disk. Its zero value is empty.
type Memory struct {
	mu        sync.Mutex
	documents Documents
	keys      []string // of documents, sorted, so that those with a prefix lie together
}

// Read implements [Shelf].
func (m *Memory) Read(prefixes ...string) (Documents, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	found := Documents{}
	for _, prefix := range prefixes {
		first, _ := slices.BinarySearch(m.keys, prefix)
		for _, key := range m.keys[first:] {
			if !strings.HasPrefix(key, prefix) {
				break
			}
			if text := m.documents[key]; text != "" {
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
	for key, text := range put {
		if i, known := slices.BinarySearch(m.keys, key); !known {
			m.keys = slices.Insert(m.keys, i, key)
		}
		m.documents[key] = text
	}
	return true, nil
}
