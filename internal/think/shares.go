package think

import (
	"context"
	"sync"
	"sync/atomic"
)

// Share is how many of one host's bots may think or queue at once. The rest wait
// behind those, so a host with a thousand tables holds up nobody else's.
const Share = 4

// shares holds the share of each host who is using theirs. Its zero value is ready.
type shares struct {
	mu      sync.Mutex
	byHost  map[string]*share
	waiting atomic.Int64
}

type share struct {
	places chan struct{} // holds a token for each one taken
	users  int           // with a place or waiting for one; guarded by the mutex of shares
}

// enter waits for one of host's places, and returns what frees it.
func (ss *shares) enter(ctx context.Context, host string) (leave func(), err error) {
	s := ss.use(host, 1)
	ss.waiting.Add(1)
	defer ss.waiting.Add(-1)
	select {
	case s.places <- struct{}{}:
		return func() { <-s.places; ss.use(host, -1) }, nil
	case <-ctx.Done():
		ss.use(host, -1)
		return nil, ctx.Err()
	}
}

// use changes the number of users of host's share, which lasts while it has any.
func (ss *shares) use(host string, change int) *share {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	s := ss.byHost[host]
	if s == nil {
		if ss.byHost == nil {
			ss.byHost = map[string]*share{}
		}
		s = &share{places: make(chan struct{}, Share)}
		ss.byHost[host] = s
	}
	if s.users += change; s.users == 0 {
		delete(ss.byHost, host)
	}
	return s
}
