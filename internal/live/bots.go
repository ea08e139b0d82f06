package live

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"parlor/internal/fairshare"
	"parlor/internal/game"
	"parlor/internal/storage"
	"parlor/internal/table"
	"parlor/internal/think"
)

// thought is a bot's move on its way.
type thought struct {
	Place
	cancel context.CancelFunc
}

// stopStaleThought gives up a thought about a position that no longer stands.
func (l *cached) stopStaleThought() {
	if t := l.table; l.thinking != nil && (t == nil || l.thinking.Place != Place{t.Round, t.Ply()} || t.BotToMove() == "") {
		l.thinking.cancel()
		l.thinking = nil
	}
}

// startThought asks for the move of the bot whose turn it is at a locked table.
func (ts *Tables) startThought(l *cached) {
	t := l.table
	asker, alone := waitingFor(t)
	q := think.Question{
		Kind: think.Decide, Game: t.Game, Table: t.ID, Record: recordOf(t.Current), Ply: t.Ply(), Bot: t.BotToMove(),
		BotsAlone: alone && !ts.Unlimited,
	}
	ctx, cancel := context.WithCancel(fairshare.WithAsker(ts.ctx, asker))
	started := &thought{Place{t.Round, t.Ply()}, cancel}
	l.thinking = started
	ts.pin(l.id)
	ts.Tasks.Go(func() {
		defer ts.unpin(l)
		defer cancel()
		ts.Tasks.Report("playing a bot's move", ts.playBot(ctx, l, started, q))
	})
}

// waitingFor returns whose share of the thinkers a bot's move comes out of: the next
// person to move after it or, at a table of bots alone, the host's.
func waitingFor(t *table.Table) (asker string, botsAlone bool) {
	turn := t.Current.Turn()
	for _, s := range slices.Concat(t.Seats[turn+1:], t.Seats[:turn]) {
		if s.Player != "" && !s.Lent() {
			return s.Player, false
		}
	}
	return t.Host, true
}

// playBot thinks without the table's lock, and then plays if the position still
// stands. If another node has played meanwhile, the next move is that node's too.
func (ts *Tables) playBot(ctx context.Context, l *cached, started *thought, q think.Question) error {
	answer, thinkErr := ts.Thinker.Think(ctx, q)
	defer func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.thinking == started {
			l.thinking = nil
		}
	}()
	if ctx.Err() != nil {
		return nil // the thought was given up
	}
	err := ts.with(ts.ctx, l.id, inMemory, func(l *cached) error {
		return ts.change(ts.ctx, l, func(t *table.Table) error {
			if t.Round != q.Record.Round || t.Ply() != q.Ply || t.BotToMove() == "" {
				return nil
			}
			if thinkErr == nil {
				if thinkErr = t.BotMove(t.Round, q.Ply, *answer.Decision, storage.Now()); thinkErr == nil {
					return nil
				}
			}
			// A broken bot must not hold up the people at its table.
			legal := t.Current.Legal()
			return t.BotMove(t.Round, q.Ply, game.Decision{Move: legal[rand.IntN(len(legal))]}, storage.Now())
		})
	})
	return errors.Join(thinkErr, unlessGone(err))
}
