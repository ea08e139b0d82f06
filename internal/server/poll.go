package server

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"parlor/internal/live"
)

const (
	// pollWait is how long a poll waits for news, well under what proxies allow a quiet request.
	pollWait = heartbeatEvery

	// pollGap is how long a feed waits for the next poll, before its player shows as away.
	pollGap = 10 * time.Second
)

// polled answers a poll.
type polled struct {
	Updates []live.Update `json:"updates" doc:"What a socket would have brought. Empty if nothing happened for 15 seconds."`
	Cursor  string        `json:"cursor" doc:"Send this as after in the next poll."`
}

// cursor says where a caller has got to. Any node can go on from one, so polls need no sticky routing.
type cursor struct {
	feed  string // tells one player's pages apart
	reply string // differs for every reply, so a feed knows whether it gave the last one
	state string // of the table, as the caller has been told it
}

func parseCursor(text string) cursor {
	if parts := strings.Split(text, "."); len(parts) == 3 && len(parts[0]) == len(rand.Text()) {
		return cursor{parts[0], parts[1], parts[2]}
	}
	return cursor{feed: rand.Text()}
}

func (c cursor) String() string { return c.feed + "." + c.reply + "." + c.state }

// feed follows a table for a caller who cannot open a socket. It outlasts each
// poll, so that its player stays connected and nothing is missed in between.
type feed struct {
	close   func()        // ends the watch; it can be called again
	arrived chan struct{} // has a token if backlog may have grown

	// These are guarded by the set's lock.
	reply string      // of the cursor that continues the feed; empty during a poll
	gap   *time.Timer // runs between polls

	mu        sync.Mutex
	backlog   []live.Update
	place     string // of the latest table
	connected []bool
	ended     bool // it fell behind, or was closed
}

// update is called with the table locked, so it only queues.
func (f *feed) update(u live.Update) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.ended = f.ended || len(f.backlog) >= maxBacklog; !f.ended {
		f.backlog = append(f.backlog, u)
		if v := u.Table; v != nil {
			f.place, f.connected = fmt.Sprintf("%d-%d-%d-", v.Round, v.Ply, v.Version), make([]bool, len(v.Seats))
			for i, seat := range v.Seats {
				f.connected[i] = seat.Connected
			}
		} else if u.Type == live.UpdatePresence {
			f.connected = u.Connected
		}
	}
	f.wake()
}

func (f *feed) wake() {
	select {
	case f.arrived <- struct{}{}:
	default:
	}
}

// state sums up the table after the backlog. It needs mu.
func (f *feed) state() string {
	state := []byte(f.place)
	for _, connected := range f.connected {
		if state = append(state, '0'); connected {
			state[len(state)-1] = '1'
		}
	}
	return string(state)
}

// skip drops the table that a new feed starts with, if the caller already has it.
func (f *feed) skip(state string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if len(f.backlog) == 1 && f.state() == state {
		f.backlog = nil
	}
}

// take returns the backlog, once there is one or ctx has ended.
func (f *feed) take(ctx context.Context) (updates []live.Update, state string, ended bool) {
	for {
		f.mu.Lock()
		updates, state, ended = f.backlog, f.state(), f.ended
		f.backlog = nil
		f.mu.Unlock()
		if len(updates) > 0 || ended || ctx.Err() != nil {
			return append([]live.Update{}, updates...), state, ended
		}
		select {
		case <-f.arrived:
		case <-ctx.Done():
		}
	}
}

// servePoll answers with a table's news, as soon as there is any.
func (s *Server) servePoll(w http.ResponseWriter, r *http.Request) {
	c, at := callerOf(r.Context()), parseCursor(r.URL.Query().Get("after"))
	key := feedKey{caller: c.key(), table: r.PathValue("id"), name: at.feed}
	f := s.feeds.resume(key, at.reply)
	if f == nil {
		var err error
		if f, err = s.openFeed(r.Context(), c, key); err != nil {
			s.refuse(w, err)
			return
		}
		f.skip(at.state)
	}
	waiting, stop := context.WithTimeout(r.Context(), pollWait)
	defer stop()
	updates, state, ended := f.take(waiting)
	at.reply, at.state = rand.Text(), state
	if ended || r.Context().Err() != nil {
		s.feeds.remove(key, f) // the next poll, if there is one, starts another
	} else {
		s.feeds.pause(key, f, at.reply)
	}
	reply, err := newReply(r, http.StatusOK, polled{updates, at.String()}, "")
	if err != nil {
		s.refuse(w, err)
		return
	}
	reply.write(w)
}

func (s *Server) openFeed(ctx context.Context, c *caller, key feedKey) (*feed, error) {
	release, err := s.limits.holdWatch(c.player, c.address)
	if err != nil {
		return nil, err
	}
	f := &feed{arrived: make(chan struct{}, 1)}
	watcher, err := s.room.Tables.Watch(ctx, c.player, key.table, f.update)
	if err != nil {
		release()
		return nil, err
	}
	f.close = sync.OnceFunc(func() {
		watcher.Close()
		release()
		f.mu.Lock()
		defer f.mu.Unlock()
		f.ended = true
		f.wake()
	})
	return f, s.feeds.add(key, f)
}
