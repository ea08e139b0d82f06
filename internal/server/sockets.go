package server

import (
	"sync"
	"time"

	"github.com/coder/websocket"

	"parlor/internal/refusal"
	"parlor/internal/text"
)

var errStopping = refusal.Unavailable.New(text.New("server.stopping"))

// sockets is the set of open sockets.
type sockets struct {
	mu     sync.Mutex
	all    map[*socket]struct{}
	closed bool
	open   sync.WaitGroup
}

func (ss *sockets) add(k *socket) error {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	if ss.closed {
		return errStopping
	}
	if ss.all == nil {
		ss.all = map[*socket]struct{}{}
	}
	ss.all[k] = struct{}{}
	ss.open.Add(1)
	return nil
}

func (ss *sockets) remove(k *socket) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	delete(ss.all, k)
	ss.open.Done()
}

func (ss *sockets) count() int {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	return len(ss.all)
}

// closeAll says goodbye on every socket, and waits until each has ended. Those
// that do not answer within a second are cut.
func (ss *sockets) closeAll() {
	ss.each(func(k *socket) { k.send(goodbye{websocket.StatusGoingAway, "Parlor is stopping"}) })
	impatience := time.AfterFunc(time.Second, func() { ss.each((*socket).cut) })
	defer impatience.Stop()
	ss.open.Wait()
}

// each also closes the set to new sockets.
func (ss *sockets) each(do func(*socket)) {
	ss.mu.Lock()
	defer ss.mu.Unlock()
	ss.closed = true
	for k := range ss.all {
		do(k)
	}
}
