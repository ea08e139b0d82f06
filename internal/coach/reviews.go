package coach

import (
	"context"
	"slices"
	"sync"
	"time"

	"parlor/internal/refusal"
	"parlor/internal/review"
	"parlor/internal/table"
	"parlor/internal/text"
	"parlor/internal/think"
)

const (
	// MaxReviews is how many reviews may be being worked out at once.
	MaxReviews = 64

	// reviewPatience is how long a request waits, so that a quick review arrives whole.
	reviewPatience = 200 * time.Millisecond

	// keptReviews is how many finished reviews stay in memory. Others are worked
	// out again, so an old round gains from a better judge.
	keptReviews = 256
)

// reviews holds those under way and the latest finished ones, oldest first.
type reviews struct {
	mu  sync.Mutex
	all []*reviewing
}

type reviewing struct {
	table string
	round int
	done  chan struct{}

	// Guarded by the mutex of reviews.
	finished bool
	moves    []review.Move
	err      error
}

// Review returns as much of a finished round's review as is known, and sees to
// it that the rest is worked out.
func (c *Coach) Review(ctx context.Context, id string, round int) (*review.Review, error) {
	record, err := c.Tables.Record(ctx, id, round)
	if err != nil {
		return nil, err
	}
	job, isNew, err := c.reviews.find(id, round)
	if err != nil {
		return nil, err
	}
	if isNew {
		c.Tasks.Go(func() { c.reviews.finish(job, c.judge(job, &record.Record)) })
	}
	select {
	case <-job.done:
	case <-time.After(reviewPatience):
	case <-ctx.Done():
	}
	c.reviews.mu.Lock()
	moves, err := job.moves, job.err
	c.reviews.mu.Unlock()
	if err != nil {
		return nil, err
	}
	assembled := review.Assemble(&record.Record, moves, record.NamesAt(0))
	if len(record.Holdings) > len(record.Players) { // a seat changed hands
		for i, m := range assembled.Moves {
			assembled.Moves[i].Why = m.Message.English(record.NamesAt(m.Ply))
		}
	}
	return &assembled, nil
}

// judge goes from the last move to the first: late positions are quick to solve,
// and leave results in a solver's table that speed up the earlier ones.
func (c *Coach) judge(job *reviewing, record *table.Record) error {
	for _, ply := range slices.Backward(review.Plies(record)) {
		answer, err := c.Thinker.Think(c.Tasks.Context(), think.Question{Kind: think.Judge, Game: record.Game, Record: record, Ply: ply})
		if err != nil {
			return err
		}
		c.reviews.mu.Lock()
		job.moves = append(job.moves, *answer.Move)
		c.reviews.mu.Unlock()
	}
	return nil
}

func (rs *reviews) find(table string, round int) (job *reviewing, isNew bool, err error) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	running := 0
	for _, job := range rs.all {
		if job.table == table && job.round == round {
			return job, false, nil
		}
		if !job.finished {
			running++
		}
	}
	if running >= MaxReviews {
		return nil, false, refusal.TooMany.New(text.New("room.tooManyReviews"))
	}
	if len(rs.all)-running >= keptReviews {
		oldest := slices.IndexFunc(rs.all, func(job *reviewing) bool { return job.finished })
		rs.all = slices.Delete(rs.all, oldest, oldest+1)
	}
	job = &reviewing{table: table, round: round, done: make(chan struct{})}
	rs.all = append(rs.all, job)
	return job, true, nil
}

// finish forgets a review that failed, so that asking again tries again.
func (rs *reviews) finish(job *reviewing, err error) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if job.finished, job.err = true, err; err != nil {
		rs.all = slices.DeleteFunc(rs.all, func(other *reviewing) bool { return other == job })
	}
	close(job.done)
}
