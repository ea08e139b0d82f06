package think

import (
	"context"
	"sync/atomic"
	"time"

	"parlor/internal/fairshare"
	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// MaxQueued is how many hints and analyses may wait for a thinker. Bot moves are
// bounded by each host's [Share], and judgements by the number of reviews.
const MaxQueued = 64

// Share is how many of one host's bots may think or queue at once. The rest wait
// behind those, so a host with a thousand tables holds up nobody else's.
const Share = 4

// linger is how long a thread waits for another question before it ends.
const linger = 5 * time.Second

// Pool is a [Thinker] that bounds how much thinking happens at once, and keeps it
// out of the way of people's moves. Bot moves, people's questions and reviews each
// have a lane of threads, so that none waits for another's queue. Where they
// compete for a core, reviews give way to the others, and all to the rest of the
// program.
type Pool struct {
	games                game.List
	closed               <-chan struct{}
	bots, asked, reviews *lane
	hosts                *fairshare.Gate
}

type lane struct {
	nice    int           // of its threads
	threads chan struct{} // holds a token for each
	jobs    chan func()
	waiting atomic.Int64
}

// NewPool returns a pool for a machine with the given number of cores. It starts
// threads as it needs them, and keeps no idle one once ctx has ended.
func NewPool(ctx context.Context, games game.List, cores int) *Pool {
	newLane := func(threads, nice int) *lane {
		return &lane{nice: nice, threads: make(chan struct{}, max(threads, 1)), jobs: make(chan func())}
	}
	return &Pool{
		games: games, closed: ctx.Done(), hosts: fairshare.NewGate(Share),
		bots: newLane(cores, urgentNice), asked: newLane(cores/2, urgentNice), reviews: newLane(cores-1, patientNice),
	}
}

// Think implements [Thinker]. It returns when ctx ends, but thinking that has
// begun runs on to its node budget, and holds its thread until then.
func (p *Pool) Think(ctx context.Context, q Question) (Answer, error) {
	l := p.asked
	switch {
	case q.Kind == Decide:
		l = p.bots
	case q.Kind == Pose, q.Kind == Judge && !q.Awaited:
		l = p.reviews
	}
	leave, err := p.hosts.Enter(ctx, q.Host)
	if err != nil {
		return Answer{}, err
	}
	defer leave()
	var answer Answer
	var failure error
	done := make(chan struct{})
	err = p.start(ctx, l, func() {
		defer close(done)
		answer, failure = q.Answer(p.games)
	})
	if err != nil {
		return Answer{}, err
	}
	select {
	case <-done:
		return answer, failure
	case <-ctx.Done():
		return Answer{}, ctx.Err()
	}
}

// start hands job to an idle thread, or else to a new one, or else waits its turn.
func (p *Pool) start(ctx context.Context, l *lane, job func()) error {
	select {
	case l.jobs <- job:
		return nil
	default:
	}
	defer l.waiting.Add(-1)
	if l.waiting.Add(1) > MaxQueued && l == p.asked {
		return refusal.TooMany.New(text.New("game.tooMuchThinking"))
	}
	select {
	case l.jobs <- job:
	case l.threads <- struct{}{}:
		go p.work(l, job)
	case <-ctx.Done():
		return ctx.Err()
	}
	return nil
}

// work is the life of one thread.
func (p *Pool) work(l *lane, job func()) {
	defer func() { <-l.threads }()
	defer stepAside(l.nice)()
	for {
		job()
		select {
		case job = <-l.jobs:
		case <-time.After(linger):
			return
		case <-p.closed:
			return
		}
	}
}

// Queued returns how many questions are waiting.
func (p *Pool) Queued() int {
	return p.hosts.Waiting() + int(p.bots.waiting.Load()+p.asked.waiting.Load()+p.reviews.waiting.Load())
}
