package think

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"parlor/internal/fairshare"
	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/text"
)

// MaxQueued is how many hints and analyses of one asker may wait for a thinker.
// Bot moves are bounded by the number of tables, and judgements by that of reviews.
const MaxQueued = 64

// linger is how long a thread waits for another question before it ends.
const linger = 5 * time.Second

// Pool is a [Thinker] that bounds how much thinking happens at once, shares it
// among the askers that [fairshare.Asker] names, and keeps it out of the way of
// people's moves.
//
// Bot moves, people's questions, reviews and tables of bots alone each have a lane
// of threads, so that none waits in another's queue. Where they compete for a
// core, the last two give way to the others, and all to the rest of the program.
type Pool struct {
	games     game.List
	closed    <-chan struct{}
	positions positions

	bots, asked, reviews, unwatched *lane
}

type lane struct {
	gate fairshare.Gate
	nice int // of its threads
	jobs chan func()
	idle atomic.Int64 // threads that will take a job, less the jobs promised to them
}

// NewPool returns a pool for a machine with the given number of cores. It starts
// threads as it needs them, and keeps no idle one once ctx has ended.
func NewPool(ctx context.Context, games game.List, cores int) *Pool {
	// A lane has one thread more than one asker may use, so that a newcomer need
	// not even wait for the end of a search that has begun.
	newLane := func(each, spare, nice int) *lane {
		each = max(each, 1)
		return &lane{gate: fairshare.Gate{Each: each, Total: each + spare}, nice: nice, jobs: make(chan func())}
	}
	p := &Pool{
		games: games, closed: ctx.Done(),
		bots: newLane(cores, 1, urgentNice), asked: newLane(cores/2, 1, urgentNice),
		reviews: newLane(cores-1, 1, patientNice), unwatched: newLane(1, 0, patientNice),
	}
	p.asked.gate.MaxWaiting = MaxQueued
	return p
}

// Think implements [Thinker]. It returns when ctx ends, but thinking that has
// begun runs on to its node budget, and holds its thread until then.
func (p *Pool) Think(ctx context.Context, q Question) (Answer, error) {
	l := p.asked
	switch {
	case q.BotsAlone:
		l = p.unwatched
	case q.Kind == Decide:
		l = p.bots
	case q.Kind == Pose, q.Kind == Judge && !q.Awaited:
		l = p.reviews
	}
	if err := ctx.Err(); err != nil {
		return Answer{}, err
	}
	leave, err := l.gate.Enter(ctx, fairshare.Asker(ctx))
	if errors.Is(err, fairshare.ErrFull) {
		return Answer{}, refusal.TooMany.New(text.New("game.tooMuchThinking"))
	} else if err != nil {
		return Answer{}, err
	}
	var answer Answer
	var failure error
	done := make(chan struct{})
	p.start(l, func() {
		answer, failure = q.answer(p.games, &p.positions)
		l.idle.Add(1) // before the next asker can look
		leave()
		close(done)
	})
	select {
	case <-done:
		return answer, failure
	case <-ctx.Done():
		return Answer{}, ctx.Err()
	}
}

// start hands job to an idle thread, or else to a new one.
func (p *Pool) start(l *lane, job func()) {
	if l.claimIdle() {
		l.jobs <- job
	} else {
		go p.work(l, job)
	}
}

func (l *lane) claimIdle() bool {
	for n := l.idle.Load(); n > 0; n = l.idle.Load() {
		if l.idle.CompareAndSwap(n, n-1) {
			return true
		}
	}
	return false
}

// work is the life of one thread.
func (p *Pool) work(l *lane, job func()) {
	defer stepAside(l.nice)()
	for {
		job()
		select {
		case job = <-l.jobs:
			continue
		case <-time.After(linger):
		case <-p.closed:
		}
		if l.claimIdle() {
			return
		}
		job = <-l.jobs // one has been promised to this thread
	}
}

// Queued returns how many questions are waiting.
func (p *Pool) Queued() int {
	return p.bots.gate.Waiting() + p.asked.gate.Waiting() + p.reviews.gate.Waiting() + p.unwatched.gate.Waiting()
}
