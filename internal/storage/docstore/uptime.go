package docstore

import (
	"context"
	"time"

	"parlor/internal/table"
)

// SetUptime implements [storage.Uptimes].
func (s Store) SetUptime(_ context.Context, run string, up table.Span, forget time.Time) error {
	return s.edit(func(d *draft) {
		for _, k := range d.keys(key("uptime")) {
			var old table.Span
			if d.found.decode(k, &old) == nil && old.Until.Before(forget) {
				d.drop(k)
			}
		}
		d.set(key("uptime", run), up)
	})
}

// Uptimes implements [storage.Uptimes].
func (s Store) Uptimes(context.Context) ([]table.Span, error) {
	return readAll[table.Span](s, key("uptime"))
}

// readAll returns the documents under a prefix, in the order of their keys.
func readAll[T any](s Store, prefix string) ([]T, error) {
	found, err := s.Shelf.Read(prefix)
	if err != nil {
		return nil, err
	}
	return decodeAll[T](found, prefix)
}
