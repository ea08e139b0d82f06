// Package arena measures bots by playing them against each other.
package arena

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"parlor/internal/game"
)

// longestRound is far more moves than any round needs unless its bots go in circles.
const longestRound = 20_000

// Match is a series of rounds between the same bots.
type Match struct {
	game    *game.Game
	bots    []string
	options game.Options
	seed    game.Seed
}

// NewMatch checks a choice of bots, one for each seat, and of options. A name
// may repeat. The seed decides every deal and every bot's dice.
func NewMatch(g *game.Game, bots []string, options game.Options, seed int64) (*Match, error) {
	m := &Match{game: g, bots: bots, seed: game.Seed{}.Derive(fmt.Sprint("arena ", seed))}
	for i, name := range bots {
		if name == "" {
			return nil, fmt.Errorf("bot %d of %d has no name", i+1, len(bots))
		}
	}
	var err error
	if m.options, err = g.Prepare(options, m.seats(0)); err != nil {
		return nil, err
	}
	return m, nil
}

// Play plays the first rounds of the match on the given number of threads, which
// does not change the result. It calls played after each, one call at a time.
func (m *Match) Play(ctx context.Context, rounds, threads int, played func()) (Report, error) {
	var (
		next    atomic.Int64
		mu      sync.Mutex
		tallies = make([]tally, len(m.bots))
	)
	group, ctx := errgroup.WithContext(ctx)
	for range min(threads, rounds) {
		group.Go(func() error {
			for n := int(next.Add(1) - 1); n < rounds; n = int(next.Add(1) - 1) {
				winners, err := m.playRound(ctx, n)
				if err != nil {
					return fmt.Errorf("round %d: %w", n+1, err)
				}
				mu.Lock()
				for _, seat := range winners {
					tallies[m.botIn(seat, n)].add(len(winners))
				}
				played()
				mu.Unlock()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	report := Report{Rounds: rounds}
	for i, t := range tallies {
		report.Bots = append(report.Bots, t.standing(m.bots[i], rounds))
	}
	return report, nil
}

// botIn returns the index of the bot in a seat in round n. Seat 0 always starts,
// and the bots move round by one seat each round.
func (m *Match) botIn(seat, n int) int { return (seat + n) % len(m.bots) }

func (m *Match) seats(n int) []game.Seat {
	seats := make([]game.Seat, len(m.bots))
	for seat := range seats {
		seats[seat].Bot = m.bots[m.botIn(seat, n)]
	}
	return seats
}

// playRound returns the seats that win round n. Bots take no time on a clock.
func (m *Match) playRound(ctx context.Context, n int) ([]int, error) {
	seats := m.seats(n)
	p, _, err := m.game.Start(game.Setup{
		Version: m.game.Version, Options: m.options, Seats: seats, Seed: m.seed.Derive("round", n),
	})
	if err != nil {
		return nil, err
	}
	for moves := 0; p.Turn() != game.Nobody; moves++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if moves == longestRound {
			return nil, fmt.Errorf("it has not ended after %d moves", moves)
		}
		bot := seats[p.Turn()].Bot
		move := p.Choose(bot, 0).Move
		if _, err := p.Play(move, 0); err != nil {
			return nil, fmt.Errorf("%s played %q: %w", bot, move, err)
		}
	}
	return p.Winners(), nil
}
