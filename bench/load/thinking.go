package main

import (
	"context"
	"errors"
	"math"
	"time"

	"golang.org/x/sync/errgroup"
)

// botTables is how many tables of bots play at once to keep the pool full.
const botTables = 16

const (
	shortestQueue figure = "shortest thinking queue"
	coresUsed     figure = "cores that the server used"
)

func (b *bench) thinking(ctx context.Context) error {
	quiet, busy := b.usualWorkload(), b.usualWorkload()
	quiet.measure = func(c *crowd) (figures, error) { return measureAmid(ctx, c, 0) }
	busy.measure = func(c *crowd) (figures, error) { return measureAmid(ctx, c, botTables) }
	return b.report([]figure{medianDelay, tailDelay, shortestQueue, coresUsed}, quiet.trial(ctx, "pool empty"), busy.trial(ctx, "pool full"))
}

// measureAmid measures a crowd at the steady rate while so many tables of bots play.
func measureAmid(ctx context.Context, c *crowd, tables int) (figures, error) {
	p := c.nodes[0]
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	group, ctx := errgroup.WithContext(ctx)
	for range tables {
		group.Go(func() error { return keepThinking(ctx, p) })
	}
	shortest := math.Inf(1)
	group.Go(func() error {
		for pause(ctx, time.Second) {
			queued, err := metric(ctx, p, "parlor_thinking_queue")
			if err != nil {
				return err
			}
			shortest = min(shortest, queued)
		}
		return nil
	})
	f, err := c.measure(steadyRate)
	stop()
	if failure := group.Wait(); !errors.Is(failure, context.Canceled) {
		err = errors.Join(err, failure)
	}
	if err == nil {
		f[shortestQueue], f[coresUsed] = shortest, f[cpuAMove]*f[movesASecond]/1e6
	}
	return f, err
}

// keepThinking has bots play Four in a Row, round after round: a quick one that
// it then has reviewed, and one between the strongest bots.
func keepThinking(ctx context.Context, p *process) error {
	token, err := newPlayer(ctx, p)
	for err == nil {
		var table string
		if table, err = playBots(ctx, p, token, "bot:medium"); err != nil {
			break
		}
		// A refusal means that as many reviews are under way as the server allows.
		if err = p.call(ctx, table+"/rounds/1/review", token, nil, nil); err == nil || errors.Is(err, errLimit) {
			_, err = playBots(ctx, p, token, "bot:impossible")
		}
	}
	return err
}

// playBots returns the path of a table once its round is over.
func playBots(ctx context.Context, p *process, token, bot string) (string, error) {
	path, err := newTable(ctx, p, token, "fourinarow", object{}, bot, bot)
	var table struct{ Status string }
	for err == nil && table.Status != "over" {
		pause(ctx, 200*time.Millisecond)
		err = p.call(ctx, path, token, nil, &table)
	}
	return path, err
}

// pause reports whether the time passed before ctx ended.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
