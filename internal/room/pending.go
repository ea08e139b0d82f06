package room

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"parlor/internal/game"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/think"
)

// The node that commits a change acts on what it leaves pending. Every node also
// sweeps the store for what is overdue, so a restart or a dead node strands nothing.
const (
	sweepEvery = time.Second
	sweepLimit = 10_000
	evictEvery = idleAfter / 4
)

// schedule starts whatever a locked table is waiting for.
func (r *Room) schedule(l *live) {
	t := l.table
	if bot := t.BotToMove(); bot != "" && !l.thinking {
		l.thinking = true
		q := think.Question{Kind: think.Decide, Game: t.Game, Record: snapshot(t.Current), Ply: t.Ply(), Bot: bot}
		if !r.Unlimited {
			q.Host = t.Host
		}
		r.acquire(l.id)
		r.background(func() {
			defer r.release(l)
			r.report("playing a bot's move", r.playBot(l, q))
		})
	}
	if l.timer != nil {
		l.timer.Stop()
		l.timer = nil
	}
	if next := t.NextTick(); !next.IsZero() {
		l.timer = time.AfterFunc(time.Until(next), func() {
			r.background(func() { r.report("keeping a clock", r.resume(l.id)) })
		})
	}
}

// playBot thinks without the table's lock, and then plays if the position still stands.
func (r *Room) playBot(l *live, q think.Question) error {
	answer, thinkErr := r.Thinker.Think(r.ctx, q)
	l.mu.Lock()
	l.thinking = false
	l.mu.Unlock()
	if closed := r.ctx.Err(); closed != nil {
		return closed
	}
	err := r.with(r.ctx, l.id, inMemory, func(l *live) error {
		err := r.change(r.ctx, l, func(t *table.Table) error {
			if t.Round != q.Record.Round || t.Ply() != q.Ply || t.BotToMove() == "" {
				return nil
			}
			if thinkErr == nil {
				if thinkErr = t.BotMove(t.Round, q.Ply, *answer.Decision, now()); thinkErr == nil {
					return nil
				}
			}
			// A broken bot must not hold up the people at its table.
			legal := t.Current.Legal()
			return t.BotMove(t.Round, q.Ply, game.Decision{Move: legal[rand.IntN(len(legal))]}, now())
		})
		if err == nil {
			r.schedule(l)
		}
		return err
	})
	return errors.Join(thinkErr, unlessGone(err))
}

// resume looks at a table's clock, and starts whatever it is waiting for.
func (r *Room) resume(id string) error {
	return unlessGone(r.with(r.ctx, id, latest, func(l *live) error {
		err := r.change(r.ctx, l, nothing)
		if err == nil {
			r.schedule(l)
		}
		return err
	}))
}

func unlessGone(err error) error {
	if err != nil && refusal.Of(err).Kind == refusal.NotFound {
		return nil
	}
	return err
}

// sweep runs until the room closes.
func (r *Room) sweep() {
	r.background(func() { r.every(evictEvery, func() { r.liveIDs() }) })

	// A table counts as stranded when two sweeps running find it overdue, and no
	// node says that it is thinking there. Without that word, a long queue on one
	// node would have every node think about each turn in it.
	seen := r.resumeOverdue(now().Add(time.Hour), nil)
	r.every(sweepEvery, func() { seen = r.resumeOverdue(now(), seen) })
}

// resumeOverdue returns the unattended tables that were due by the given time,
// having resumed those among seen. If seen is nil it resumes them all.
func (r *Room) resumeOverdue(by time.Time, seen map[string]bool) map[string]bool {
	ids, err := r.Store.Overdue(r.ctx, by, sweepLimit)
	r.report("looking for pending turns", err)
	overdue := make(map[string]bool, len(ids))
	for _, id := range r.unattended(ids) {
		overdue[id] = true
		if seen == nil || seen[id] {
			r.report("resuming a table", r.resume(id))
		}
	}
	return overdue
}

// unattended returns those of ids at which no node is thinking, and tells the
// other nodes where this one is.
func (r *Room) unattended(ids []string) []string {
	r.mu.Lock()
	attended := r.attended
	r.attended = map[string]bool{}
	r.mu.Unlock()
	return slices.DeleteFunc(ids, func(id string) bool {
		r.report("looking for pending turns", r.locked(id, func(l *live) error {
			if l.thinking {
				attended[id] = true
				r.signal(Signal{Kind: SignalThinking, Table: id})
			}
			return nil
		}))
		return attended[id]
	})
}
