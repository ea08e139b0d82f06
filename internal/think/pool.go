package think

import (
	"context"
	"sync/atomic"

	"parlor/internal/game"
	"parlor/internal/refusal"
)

// MaxQueued is how many hints and analyses may wait for a thinker. Bot moves are
// bounded by the number of tables, and judgements by the number of reviews.
const MaxQueued = 64

// Pool is a [Thinker] that bounds how much thinking happens at once. Bot moves,
// people's questions and reviews each have their own lane, so that none waits
// for another's queue.
type Pool struct {
	games                game.List
	bots, asked, reviews lane
}

type lane struct {
	slots   chan struct{}
	waiting atomic.Int64
}

// NewPool returns a pool for a machine with the given number of cores.
func NewPool(games game.List, cores int) *Pool {
	p := &Pool{games: games}
	p.bots.slots = make(chan struct{}, max(cores, 1))
	p.asked.slots = make(chan struct{}, max(cores/2, 1))
	p.reviews.slots = make(chan struct{}, max(cores-1, 1))
	return p
}

// Think implements [Thinker]. Thinking that has begun runs to its node budget,
// whatever happens to ctx.
func (p *Pool) Think(ctx context.Context, q Question) (Answer, error) {
	l := &p.asked
	switch q.Kind {
	case Decide:
		l = &p.bots
	case Judge:
		l = &p.reviews
	}
	if l.waiting.Add(1) > MaxQueued && l == &p.asked {
		l.waiting.Add(-1)
		return Answer{}, refusal.TooMany.New("the computer has too much to think about; try again in a moment")
	}
	select {
	case l.slots <- struct{}{}:
		l.waiting.Add(-1)
		defer func() { <-l.slots }()
		return q.Answer(p.games)
	case <-ctx.Done():
		l.waiting.Add(-1)
		return Answer{}, ctx.Err()
	}
}

// Queued returns how many questions are waiting.
func (p *Pool) Queued() int {
	return int(p.bots.waiting.Load() + p.asked.waiting.Load() + p.reviews.waiting.Load())
}
