package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// steadyRate is the moves a second of a run that is not saturated.
const steadyRate = 1000

// workload is one run: a fresh service, and a crowd that plays one round on it.
type workload struct {
	start  func(context.Context) (*service, error)
	tables int
	round  script
	rate   int // 0 saturates

	// measure, if set, takes the place of [crowd.measure].
	measure func(*crowd) (figures, error)
}

func (b *bench) usualWorkload() workload {
	return workload{start: b.startParlor, tables: b.tables, round: usual}
}

func (w workload) trial(ctx context.Context, name string) trial {
	return trial{name, func() (figures, error) {
		s, err := w.start(ctx)
		if err != nil {
			return nil, err
		}
		c, err := gather(ctx, s, w.tables, w.round)
		defer c.disperse()
		defer s.stop()
		switch {
		case err != nil:
			return nil, err
		case w.measure != nil:
			return w.measure(c)
		}
		return c.measure(w.rate)
	}}
}

func (b *bench) saturated(ctx context.Context) error {
	return b.report(usualFigures, b.rivals(ctx, 0)...)
}

func (b *bench) steady(ctx context.Context) error {
	return b.report([]figure{cpuAMove, medianDelay, tailDelay}, b.rivals(ctx, steadyRate)...)
}

// rivals returns the usual workload on the peer, if there is one, and on Parlor.
func (b *bench) rivals(ctx context.Context, rate int) (trials []trial) {
	parlor := b.usualWorkload()
	parlor.rate = rate
	if peer := parlor; b.peer != "" {
		peer.start = b.startPeer
		trials = append(trials, peer.trial(ctx, "boardgame.io"))
	}
	return append(trials, parlor.trial(ctx, "Parlor"))
}

func (b *bench) moreTables(ctx context.Context) error {
	few, many := b.usualWorkload(), b.usualWorkload()
	many.tables *= 4
	return b.report(usualFigures, few.trial(ctx, fmt.Sprint(few.tables, " tables")), many.trial(ctx, fmt.Sprint(many.tables, " tables")))
}

// longRound uses the large board for both, so that only the length differs.
func (b *bench) longRound(ctx context.Context) error {
	short, long := b.usualWorkload(), b.usualWorkload()
	short.round, long.round = gomoku(len(usual.moves)), gomoku(10*len(usual.moves))
	return b.report(usualFigures, short.trial(ctx, "moves 4 to 9"), long.trial(ctx, "moves 85 to 90"))
}

func (b *bench) nodes(ctx context.Context) error {
	if b.database == "" {
		return errors.New("name a database with -database")
	}
	saturated := b.usualWorkload()
	saturated.start = func(ctx context.Context) (*service, error) { return b.startNodes(ctx, 2, "--database", b.database) }
	steady := saturated
	steady.rate = steadyRate
	fmt.Println("CPU and memory are those of both nodes, without PostgreSQL's own")
	return b.report(usualFigures, b.usualWorkload().trial(ctx, "one on SQLite"), saturated.trial(ctx, "saturated"), steady.trial(ctx, "steady"))
}

func (b *bench) idle(ctx context.Context) error {
	const emptyAfter, heapInPlay, heapIdle figure = "no table in memory after, s", "heap in play, MiB", "heap when idle, MiB"
	const collectionEvery = 2*time.Minute + 5*time.Second // of an idle Go program
	w := b.usualWorkload()
	w.measure = func(c *crowd) (figures, error) {
		f, err := c.measure(0)
		read := func(name string) (value float64) {
			if err == nil {
				value, err = metric(ctx, c.nodes[0], name)
			}
			return value
		}
		inPlay := read("go_memstats_heap_alloc_bytes")
		c.disperse()
		left := time.Now()
		for read("parlor_tables") > 0 {
			time.Sleep(time.Second)
		}
		empty, collections := time.Now(), read("go_gc_duration_seconds_count")
		for err == nil && read("go_gc_duration_seconds_count") == collections && time.Since(empty) < collectionEvery {
			time.Sleep(time.Second)
		}
		if idle := read("go_memstats_heap_alloc_bytes"); err == nil {
			f[emptyAfter], f[heapInPlay], f[heapIdle] = empty.Sub(left).Seconds(), inPlay/(1<<20), idle/(1<<20)
		}
		return f, err
	}
	return b.report([]figure{emptyAfter, heapInPlay, heapIdle}, w.trial(ctx, "Parlor"))
}
