package coach

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlor/internal/fairshare"
	"parlor/internal/live"
	"parlor/internal/review"
	"parlor/internal/table"
	"parlor/internal/think"
)

const (
	// reviewPatience is how long a request waits, so that a quick review arrives whole.
	reviewPatience = 200 * time.Millisecond

	// judgedBackwards is the most moves that are judged from the last to the first.
	// The page asks for more at a time, and so can take a full page as final.
	judgedBackwards = 400
)

// review returns a page of as much of a finished round's review as is known, and sees to
// it that the rest is worked out for as long as someone keeps asking.
func (c *Coach) review(ctx context.Context, id string, record *live.Record, page review.Page) (*review.Review, error) {
	plies := review.Plies(&record.Record)
	job, work, err := c.reviews.ask(c.Tasks.Context(), id, record.Round, len(plies), fairshare.Asker(ctx))
	if err != nil {
		return nil, err
	}
	if work != nil {
		c.Tasks.Go(func() { c.reviews.stop(job, c.judge(work, job, &record.Record, plies)) })
	}
	moves, err := c.reviews.await(ctx, job, reviewPatience)
	if err != nil {
		return nil, err
	}
	assembled := review.Assemble(&record.Record, moves, page, record.NamesAt)
	return &assembled, nil
}

// judge goes on until it has finished or nobody waits. It starts from the last
// move: late positions are quick to solve, and leave results in a solver's table
// that speed up the earlier ones. In a long round it saves more to go forwards,
// since each position then follows from the one before.
func (c *Coach) judge(ctx context.Context, job *reviewing, record *table.Record, plies []int) error {
	if len(plies) <= judgedBackwards {
		slices.Reverse(plies)
	}
	for _, ply := range plies[c.reviews.judged(job):] {
		answer, err := c.Thinker.Think(ctx, think.Question{Kind: think.Judge, Game: record.Game, Table: job.table, Record: record, Ply: ply})
		if errors.Is(err, context.Canceled) {
			break
		} else if err != nil {
			return err
		}
		c.reviews.add(job, answer.Move.Packed())
	}
	return nil
}
