// Package fairshare keeps one asker from crowding out the rest. At any costly
// work each has a few places, and waits behind their own once those are taken.
package fairshare

import (
	"context"
	"errors"
	"slices"
	"sync"
)

type askerKey struct{}

// WithAsker returns a context whose costly work counts against the given asker:
// a player, or else an address.
func WithAsker(ctx context.Context, asker string) context.Context {
	return context.WithValue(ctx, askerKey{}, asker)
}

// Asker undoes [WithAsker]. Work that has no asker counts as one asker's.
func Asker(ctx context.Context) string {
	asker, _ := ctx.Value(askerKey{}).(string)
	return asker
}

// ErrFull says that as many of an asker's calls are waiting as may.
var ErrFull = errors.New("too many are waiting")

// Gate hands out places. When a place comes free it goes to the asker who holds
// the fewest, and among those to the one who was served longest ago.
//
// A limit of zero is no limit, and a nil gate has none.
type Gate struct {
	Each       int // places that one asker may hold
	Total      int // places in all
	MaxWaiting int // calls of one asker

	mu      sync.Mutex
	shares  map[string]*share // of the askers who hold a place or wait for one
	queue   []*share          // those who wait, in the order in which they are served
	taken   int
	waiting int
}

type share struct {
	taken   int
	waiting []chan struct{} // each is closed once it has a place
}

// NewGate returns a gate with so many places for each asker.
func NewGate(places int) *Gate { return &Gate{Each: places} }

// Enter waits for a place, and returns what frees it.
func (g *Gate) Enter(ctx context.Context, asker string) (leave func(), err error) {
	if g == nil {
		return func() {}, nil
	}
	s, admitted, err := g.join(asker)
	if err != nil {
		return nil, err
	}
	leave = func() { g.leave(asker, s, admitted) }
	select {
	case <-admitted:
		return leave, nil
	case <-ctx.Done():
		leave()
		return nil, ctx.Err()
	}
}

// Waiting returns how many calls of [Gate.Enter] are waiting.
func (g *Gate) Waiting() int {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.waiting
}

func (g *Gate) join(asker string) (*share, chan struct{}, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	s := g.shares[asker]
	if s == nil {
		if s = (&share{}); g.shares == nil {
			g.shares = map[string]*share{}
		}
		g.shares[asker] = s
	}
	if reached(len(s.waiting), g.MaxWaiting) {
		return nil, nil, ErrFull
	}
	if len(s.waiting) == 0 {
		g.queue = append(g.queue, s)
	}
	admitted := make(chan struct{})
	s.waiting, g.waiting = append(s.waiting, admitted), g.waiting+1
	g.admit()
	return s, admitted, nil
}

// leave ends a call, whether it has had its place or still waits.
func (g *Gate) leave(asker string, s *share, admitted chan struct{}) {
	g.mu.Lock()
	defer g.mu.Unlock()
	select {
	case <-admitted:
		s.taken, g.taken = s.taken-1, g.taken-1
	default:
		s.waiting, g.waiting = slices.DeleteFunc(s.waiting, func(c chan struct{}) bool { return c == admitted }), g.waiting-1
		if len(s.waiting) == 0 {
			g.queue = slices.DeleteFunc(g.queue, func(other *share) bool { return other == s })
		}
	}
	if s.taken == 0 && len(s.waiting) == 0 {
		delete(g.shares, asker)
	}
	g.admit()
}

// admit gives away a place, if one is free and someone may have it.
func (g *Gate) admit() {
	if reached(g.taken, g.Total) {
		return
	}
	next := -1
	for i, s := range g.queue {
		if !reached(s.taken, g.Each) && (next < 0 || s.taken < g.queue[next].taken) {
			if next = i; s.taken == 0 {
				break
			}
		}
	}
	if next < 0 {
		return
	}
	s := g.queue[next]
	close(s.waiting[0])
	s.waiting, s.taken, g.waiting, g.taken = s.waiting[1:], s.taken+1, g.waiting-1, g.taken+1
	if g.queue = slices.Delete(g.queue, next, next+1); len(s.waiting) > 0 {
		g.queue = append(g.queue, s)
	}
}

func reached(n, limit int) bool { return limit > 0 && n >= limit }
