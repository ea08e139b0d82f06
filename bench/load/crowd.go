package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	// inFlight is how many moves are under way at once in a saturated run.
	inFlight = 64

	// timedPlies is how many of a round's last moves are measured.
	timedPlies = 6

	// patience is how long one move may take before the run counts as failed.
	patience = time.Minute
)

// service is the servers under measurement.
type service struct {
	nodes []*process

	// open returns the seats of a new table, connected and ready for the first move.
	open func(context.Context, script) ([2]*seat, error)
}

func (s *service) stop() {
	for _, p := range s.nodes {
		p.stop()
	}
}

func (s *service) cpu() (total time.Duration) {
	for _, p := range s.nodes {
		total += p.cpu()
	}
	return total
}

// crowd is the players of many tables, which all play the same round.
type crowd struct {
	*service
	round    script
	tables   []*match
	arrivals chan arrival
}

// match is one table of a crowd.
type match struct {
	seats [2]*seat
	sent  time.Time // its latest move
	busy  bool      // that move has yet to arrive
}

// arrival is a move that has reached the opponent, or else a socket's failure.
type arrival struct {
	table *match
	at    time.Time
	err   error
}

// gather seats a crowd, which the caller must disperse even after an error.
func gather(ctx context.Context, s *service, tables int, round script) (*crowd, error) {
	c := &crowd{service: s, round: round, tables: make([]*match, tables), arrivals: make(chan arrival, 3*tables)}
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range inFlight {
		group.Go(func() (err error) {
			for n := next.Add(1) - 1; n < int64(tables) && err == nil; n = next.Add(1) - 1 {
				m := &match{}
				c.tables[n] = m
				if m.seats, err = s.open(ctx, round); err == nil {
					go c.watch(m, 0)
					go c.watch(m, 1)
				}
			}
			return err
		})
	}
	return c, group.Wait()
}

// watch reads all that a seat is sent, and reports the other seat's moves.
func (c *crowd) watch(m *match, n int) {
	s := m.seats[n]
	for awaited := 2 - n; ; {
		message, err := s.receive()
		if err != nil {
			c.arrivals <- arrival{err: err}
			return
		}
		if s.plyOf(message) < awaited {
			continue
		}
		if over := c.round.ends && awaited == len(c.round.moves); bytes.Contains(message, s.over) != over {
			err = fmt.Errorf("the round has not gone as scripted: %s", message)
		}
		c.arrivals <- arrival{m, time.Now(), err}
		awaited += 2
	}
}

func (c *crowd) disperse() {
	for _, m := range c.tables {
		for n := 0; m != nil && n < len(m.seats); n++ {
			if s := m.seats[n]; s != nil && s.conn != nil {
				_ = s.conn.CloseNow() // its server may be gone already
			}
		}
	}
}

// play has every table play the plies in [from, to), and returns how long each move
// took to reach the opponent. At a rate of 0 it keeps [inFlight] moves under way;
// otherwise it sends so many a second, however slow the answers are.
func (c *crowd) play(from, to, rate int) ([]time.Duration, error) {
	// Tables that moved in the order of their making would flatter a database.
	order := slices.Clone(c.tables)
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })

	total := (to - from) * len(order)
	delays := make([]time.Duration, 0, total)
	start, wake := time.Now(), time.NewTimer(patience)
	for sent := 0; len(delays) < total; {
		m, wait, stuck := order[sent%len(order)], patience, true
		if sent < total && !m.busy && (rate > 0 || sent-len(delays) < inFlight) {
			if wait, stuck = 0, false; rate > 0 {
				wait = time.Until(start.Add(time.Duration(sent) * time.Second / time.Duration(rate)))
			}
		}
		if wait <= 0 {
			ply := from + sent/len(order)
			s := m.seats[ply%2]
			m.sent, m.busy = time.Now(), true
			if err := s.send(s.move(ply, c.round.moves[ply])); err != nil {
				return nil, err
			}
			sent++
			continue
		}
		wake.Reset(wait)
		select {
		case a := <-c.arrivals:
			if a.err != nil {
				return nil, a.err
			}
			a.table.busy, delays = false, append(delays, a.at.Sub(a.table.sent))
		case <-wake.C:
			if stuck {
				return nil, errors.New("a move never reached the opponent")
			}
		}
	}
	return delays, nil
}

// measure plays the whole round, and takes the figures of its last [timedPlies] moves.
func (c *crowd) measure(rate int) (figures, error) {
	end := len(c.round.moves)
	if _, err := c.play(0, end-timedPlies, 0); err != nil {
		return nil, err
	}
	start, cpu := time.Now(), c.cpu()
	delays, err := c.play(end-timedPlies, end, rate)
	if err != nil {
		return nil, err
	}
	elapsed, cpu, moves := time.Since(start), c.cpu()-cpu, float64(len(delays))
	slices.Sort(delays)
	f := figures{
		movesASecond: moves / elapsed.Seconds(),
		cpuAMove:     float64(cpu.Microseconds()) / moves,
		medianDelay:  milliseconds(delays[len(delays)/2]),
		tailDelay:    milliseconds(delays[len(delays)*99/100]),
	}
	for _, p := range c.nodes {
		f[peakMemory] += p.memory("VmHWM")
		f[startUp] = milliseconds(p.startUp)
	}
	return f, nil
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
