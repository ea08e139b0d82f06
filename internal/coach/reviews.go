package coach

import (
	"context"
	"slices"
	"sync"
	"time"

	"parlor/internal/fairshare"
	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/text"
)

const (
	// MaxReviews is how many of one asker's reviews may be under way at once.
	MaxReviews = 64

	// keptVerdicts is how many verdicts of reviews that are not under way stay in
	// memory. Others are worked out again, so an old round gains from a better judge.
	keptVerdicts = 20_000

	// waitedFor is how long a review goes on after the last request for it.
	waitedFor = 5 * time.Second
)

// reviews holds those under way and the latest others, oldest first.
type reviews struct {
	mu  sync.Mutex
	all []*reviewing
}

// reviewing is one round's review. The mutex of [reviews] guards it.
type reviewing struct {
	table string
	round int

	asker   string
	giveUp  *time.Timer   // ends the work under way, unless a request puts it off
	stopped chan struct{} // closed when the work under way ends; nil while there is none
	moves   []review.Move
	err     error
}

// ask notes that someone waits for a review of so many moves. If that calls for
// work to start, it returns a context for that, which ends when nobody waits any
// longer. The caller must then do the work, and call [reviews.stop].
func (rs *reviews) ask(room context.Context, table string, round, total int, asker string) (job *reviewing, work context.Context, err error) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	running := 0
	for _, other := range rs.all {
		if other.table == table && other.round == round {
			job = other
		} else if other.stopped != nil && other.asker == asker {
			running++
		}
	}
	if job != nil {
		if job.stopped != nil {
			job.giveUp.Reset(waitedFor)
			return job, nil, nil
		} else if len(job.moves) == total {
			return job, nil, nil
		}
	}
	if running >= MaxReviews {
		return nil, nil, refusal.TooMany.New(text.New("room.tooManyReviews"))
	}
	if job == nil {
		rs.forgetOldest()
		job = &reviewing{table: table, round: round, moves: make([]review.Move, 0, total)}
		rs.all = append(rs.all, job)
	}
	job.asker, job.stopped, job.err = asker, make(chan struct{}), nil
	work, cancel := context.WithCancel(fairshare.WithAsker(room, asker))
	job.giveUp = time.AfterFunc(waitedFor, cancel)
	return job, work, nil
}

func (rs *reviews) forgetOldest() {
	kept := 0
	for i, job := range slices.Backward(rs.all) {
		if job.stopped == nil {
			if kept += len(job.moves) + 1; kept > keptVerdicts {
				rs.all = slices.Delete(rs.all, i, i+1)
			}
		}
	}
}

func (rs *reviews) judged(job *reviewing) int {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return len(job.moves)
}

func (rs *reviews) add(job *reviewing, m review.Move) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	job.moves = append(job.moves, m)
}

func (rs *reviews) stop(job *reviewing, err error) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	job.giveUp.Reset(0)
	close(job.stopped)
	job.stopped, job.err = nil, err
}

// await returns the moves judged so far, once the work stops or patience runs out.
func (rs *reviews) await(ctx context.Context, job *reviewing, patience time.Duration) ([]review.Move, error) {
	rs.mu.Lock()
	stopped := job.stopped
	rs.mu.Unlock()
	if stopped != nil {
		select {
		case <-stopped:
		case <-time.After(patience):
		case <-ctx.Done():
		}
	}
	rs.mu.Lock()
	defer rs.mu.Unlock()
	return job.moves, job.err
}
