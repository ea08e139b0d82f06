// Package arena measures bots by playing them against each other. A bot is one of
// a game's own, or a [Program].
package arena

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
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
	lineups [][]int // the bots that share a table, by index
	options game.Options
	seed    game.Seed

	// Programs has, by its index among the bots, each that is not the game's own.
	Programs map[int]*Program
}

// NewMatch checks a choice of bots and of options. A name may repeat. If there are
// more bots than seats, every two play each other. The seed decides every deal and every bot's dice.
func NewMatch(g *game.Game, bots []string, options game.Options, seed int64) (*Match, error) {
	m := &Match{game: g, bots: bots, seed: game.Seed{}.Derive(fmt.Sprint("arena ", seed))}
	m.Programs, m.lineups = map[int]*Program{}, lineups(len(bots), g.Seats.Max)
	var err error
	for i, name := range bots {
		if name == "" {
			return nil, fmt.Errorf("bot %d of %d has no name", i+1, len(bots))
		}
		if command, ok := strings.CutPrefix(name, "exec:"); ok {
			if m.Programs[i], err = NewProgram(command); err != nil {
				return nil, err
			}
		}
	}
	for _, lineup := range m.lineups {
		if m.options, err = g.Prepare(options, m.seats(lineup)); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// lineups returns all the bots at one table if they fit, or else every two of them.
func lineups(bots, seats int) (tables [][]int) {
	var all []int
	for a := range bots {
		all = append(all, a)
		for b := a + 1; b < bots; b++ {
			tables = append(tables, []int{a, b})
		}
	}
	if bots <= seats {
		return [][]int{all}
	}
	return tables
}

// Tables returns how many line-ups play the match's rounds.
func (m *Match) Tables() int { return len(m.lineups) }

// Play plays the first rounds of each line-up on the given number of threads, which
// does not change the result. It calls played after each, one call at a time. A
// match with a program plays one round at a time.
func (m *Match) Play(ctx context.Context, rounds, threads int, played func()) (Report, error) {
	for _, p := range m.Programs {
		defer p.stop()
		threads = 1
	}
	var (
		next  atomic.Int64
		mu    sync.Mutex
		score = newScore(m, rounds)
		total = rounds * len(m.lineups)
	)
	group, ctx := errgroup.WithContext(ctx)
	for range min(threads, total) {
		group.Go(func() error {
			for i := int(next.Add(1) - 1); i < total; i = int(next.Add(1) - 1) {
				// Seat 0 always starts, and the bots move round by one seat each round.
				lineup, n := m.lineups[i/rounds], i%rounds
				seated := slices.Concat(lineup[n%len(lineup):], lineup[:n%len(lineup)])
				end, err := m.playRound(ctx, seated, n)
				if err != nil {
					return fmt.Errorf("round %d: %w", i+1, err)
				}
				mu.Lock()
				score.add(i, seated, end)
				played()
				mu.Unlock()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return Report{}, err
	}
	return score.report(), nil
}

// seats shows a program to the rules as a bot that every game has.
func (m *Match) seats(seated []int) []game.Seat {
	seats := make([]game.Seat, len(seated))
	for seat, bot := range seated {
		if seats[seat].Bot = m.bots[bot]; m.Programs[bot] != nil {
			seats[seat].Bot = "hard"
		}
	}
	return seats
}

// ending is how a round ended.
type ending struct {
	winners   []int // seats
	forfeiter int   // a seat, if there is a fault
	fault     error
}

// playRound plays round n of a line-up. Bots take no time on a game's clock.
func (m *Match) playRound(ctx context.Context, seated []int, n int) (ending, error) {
	p, events, err := m.game.Start(game.Setup{
		Version: m.game.Version, Options: m.options, Seats: m.seats(seated), Seed: m.seed.Derive("round", n),
	})
	if err != nil {
		return ending{}, err
	}
	for moves := 0; p.Turn() != game.Nobody; moves++ {
		if moves == longestRound {
			return ending{}, fmt.Errorf("it has not ended after %d moves", moves)
		}
		var move string
		seat := p.Turn()
		if program := m.Programs[seated[seat]]; program == nil {
			move = p.Choose(m.bots[seated[seat]], 0).Move
		} else {
			move, err = program.choose(ctx, Turn{m.game.ID, seat, m.options, p.View(seat), game.Listed(game.SeenBy(events, seat)), p.Legal()})
		}
		if ctx.Err() != nil {
			return ending{}, ctx.Err()
		}
		if errors.Is(err, errCannotStart) {
			return ending{}, err
		}
		if err != nil {
			return forfeit(p, seat, err), nil
		}
		happened, err := p.Play(move, 0)
		if err != nil {
			return ending{}, fmt.Errorf("%s played %q: %w", m.bots[seated[seat]], move, err)
		}
		events = append(events, happened...)
	}
	return ending{winners: p.Winners()}, nil
}

// forfeit gives a round to whoever leads among the other seats.
func forfeit(p game.Position, seat int, fault error) ending {
	scores := slices.Clone(p.Scores())
	scores[seat] = math.MinInt
	return ending{game.Leaders(scores), seat, fault}
}
