package server

import (
	"sync"
	"time"
)

// feedKey holds the caller, so that a cursor is of no use to anyone else.
type feedKey struct{ caller, table, name string }

// feeds is the set of feeds that polls follow.
type feeds struct {
	mu     sync.Mutex
	all    map[feedKey]*feed
	closed bool
}

// add replaces any feed with the same key. The new one is watching by now, so its
// player never shows as away in between.
func (fs *feeds) add(key feedKey, f *feed) error {
	fs.mu.Lock()
	if fs.closed {
		fs.mu.Unlock()
		f.close()
		return errStopping
	}
	if fs.all == nil {
		fs.all = map[feedKey]*feed{}
	}
	old := fs.all[key]
	fs.all[key] = f
	fs.mu.Unlock()
	if old != nil {
		old.close()
	}
	return nil
}

// resume returns the feed that gave a reply, if it has given none since.
func (fs *feeds) resume(key feedKey, reply string) *feed {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	f := fs.all[key]
	if f == nil || reply == "" || f.reply != reply || !f.gap.Stop() {
		return nil
	}
	f.reply = ""
	return f
}

// pause keeps a feed for the poll that follows a reply.
func (fs *feeds) pause(key feedKey, f *feed, reply string) {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	f.reply, f.gap = reply, time.AfterFunc(pollGap, func() { fs.remove(key, f) })
}

func (fs *feeds) remove(key feedKey, f *feed) {
	fs.mu.Lock()
	if fs.all[key] == f {
		delete(fs.all, key)
	}
	fs.mu.Unlock()
	f.close()
}

func (fs *feeds) count() int {
	fs.mu.Lock()
	defer fs.mu.Unlock()
	return len(fs.all)
}

// closeAll answers the polls that wait, and refuses later ones.
func (fs *feeds) closeAll() {
	fs.mu.Lock()
	all := fs.all
	fs.all, fs.closed = nil, true
	fs.mu.Unlock()
	for _, f := range all {
		f.close()
	}
}
