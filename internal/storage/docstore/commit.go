package docstore

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"parlor/internal/storage"
)

// Commit implements [storage.Committer].
func (s Store) Commit(_ context.Context, c *storage.Change) error {
	return s.edit(func(d *draft) { c.WriteTo(d) })
}

// edit stores what write does to a draft, in one swap. A draft only notes the
// documents that it lacks, so write runs again once those have been read, and
// again whenever another tab has changed one meanwhile.
func (s Store) edit(write func(*draft)) error {
	var prefixes []string
	found := Documents{}
	for {
		d := &draft{read: prefixes, found: found, expect: Documents{}, put: Documents{}}
		write(d)
		if len(d.lacking) == 0 {
			if d.err != nil {
				return d.err
			}
			if done, err := s.Shelf.Swap(d.expect, d.put); done || err != nil {
				return err
			}
		}
		prefixes = append(prefixes, d.lacking...)
		var err error
		if found, err = s.Shelf.Read(prefixes...); err != nil {
			return err
		}
	}
}

// draft is a swap in the making. It keeps the first error that it meets.
type draft struct {
	read, lacking      []string // prefixes
	found, expect, put Documents
	err                error
}

func (d *draft) need(prefix string) {
	covers := func(read string) bool { return strings.HasPrefix(prefix, read) }
	if !slices.ContainsFunc(d.read, covers) && !slices.ContainsFunc(d.lacking, covers) {
		d.lacking = append(d.lacking, prefix)
	}
}

// get reads a document as the draft leaves it so far, and makes the swap depend on it.
func (d *draft) get(key string, value any) (exists bool) {
	documents := d.put
	if _, drafted := d.put[key]; !drafted {
		d.need(key)
		documents, d.expect[key] = d.found, d.found[key]
	}
	d.err = cmp.Or(d.err, unlessAbsent(documents.decode(key, value)))
	return documents[key] != ""
}

// keys returns those under a prefix, as the draft leaves them so far.
func (d *draft) keys(prefix string) []string {
	d.need(prefix)
	all := maps.Clone(d.found)
	maps.Copy(all, d.put)
	maps.DeleteFunc(all, func(key, text string) bool { return text == "" || !strings.HasPrefix(key, prefix) })
	return slices.Sorted(maps.Keys(all))
}

func (d *draft) set(key string, value any) {
	text, err := json.Marshal(value)
	d.put[key], d.err = string(text), cmp.Or(d.err, err)
}

func (d *draft) drop(key string) { d.put[key] = "" }

func (d *draft) dropAll(prefix string) {
	for _, key := range d.keys(prefix) {
		d.drop(key)
	}
}

func (d *draft) require(holds bool) {
	if !holds {
		d.err = cmp.Or(d.err, storage.ErrConflict)
	}
}
