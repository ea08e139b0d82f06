// Package fairshare keeps one asker from crowding out the rest: each has a few places
// at some costly work, and waits behind its own once those are taken.
package fairshare

import (
	"context"
	"sync"
	"sync/atomic"
)

// Gate gives each key the same number of places. A nil gate has no limit.
type Gate struct {
	places  int
	waiting atomic.Int64

	mu     sync.Mutex
	shares map[string]*share // of the keys in use
}

type share struct {
	taken chan struct{} // holds a token for each place
	users int           // with a place or waiting for one; guarded by the gate's mutex
}

// NewGate returns a gate with so many places for each key.
func NewGate(places int) *Gate { return &Gate{places: places, shares: map[string]*share{}} }

// Enter waits for one of key's places, and returns what frees it. The empty key
// never waits.
func (g *Gate) Enter(ctx context.Context, key string) (leave func(), err error) {
	if g == nil || key == "" {
		return func() {}, nil
	}
	s := g.use(key, 1)
	g.waiting.Add(1)
	defer g.waiting.Add(-1)
	select {
	case s.taken <- struct{}{}:
		return func() { <-s.taken; g.use(key, -1) }, nil
	case <-ctx.Done():
		g.use(key, -1)
		return nil, ctx.Err()
	}
}

// Waiting returns how many calls of [Gate.Enter] are waiting.
func (g *Gate) Waiting() int { return int(g.waiting.Load()) }

// use changes the number of users of key's share, which lasts while it has any.
func (g *Gate) use(key string, change int) *share {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := g.shares[key]
	if s == nil {
		s = &share{taken: make(chan struct{}, g.places)}
		g.shares[key] = s
	}
	if s.users += change; s.users == 0 {
		delete(g.shares, key)
	}
	return s
}
