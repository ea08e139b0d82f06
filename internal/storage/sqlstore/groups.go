package sqlstore

import (
	"runtime"
	"sync"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

var errClosed = refusal.Unavailable.New(text.New("room.shuttingDown"))

// groups gathers the changes that arrive during one commit into the group of the
// next, where they share its sync. So a lone change never waits, and the busier
// the room, the less each change costs.
type groups struct {
	mu      sync.Mutex
	arrived sync.Cond // next or closed was set
	next    *group
	closed  bool
	stopped chan struct{}
}

// group is the changes of one transaction.
type group struct {
	changes []*script
	errs    []error // one for each change, once done is closed
	done    chan struct{}
}

// startGroups calls write with one group after another, for it to set their errs.
func startGroups(write func(*group)) *groups {
	gs := &groups{stopped: make(chan struct{})}
	gs.arrived.L = &gs.mu
	go func() {
		defer close(gs.stopped)
		for g := gs.take(); g != nil; g = gs.take() {
			g.errs = make([]error, len(g.changes))
			write(g)
			close(g.done)
		}
	}()
	return gs
}

// add returns once c's group has been written.
func (gs *groups) add(c *script) error {
	gs.mu.Lock()
	if gs.closed {
		gs.mu.Unlock()
		return errClosed
	}
	if gs.next == nil {
		gs.next = &group{done: make(chan struct{})}
		gs.arrived.Signal()
	}
	g, i := gs.next, len(gs.next.changes)
	g.changes = append(g.changes, c)
	gs.mu.Unlock()

	<-g.done
	return g.errs[i]
}

// take waits for the next group. It returns nil once there will be no more.
func (gs *groups) take() *group {
	runtime.Gosched() // lets the changes that are about to arrive join this group
	gs.mu.Lock()
	defer gs.mu.Unlock()
	for gs.next == nil && !gs.closed {
		gs.arrived.Wait()
	}
	g := gs.next
	gs.next = nil
	return g
}

// stop writes what is waiting, and refuses what comes later.
func (gs *groups) stop() {
	gs.mu.Lock()
	gs.closed = true
	gs.arrived.Signal()
	gs.mu.Unlock()
	<-gs.stopped
}

func (g *group) fail(err error) {
	for i := range g.errs {
		g.errs[i] = err
	}
}
