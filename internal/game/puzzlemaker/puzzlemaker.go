// Package puzzlemaker finds a game's puzzles in rounds between its bots, so that
// they look like real play. Each game with puzzles has a command that calls [Main].
package puzzlemaker

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"

	"parlor/internal/game"
)

// Plan says which puzzles to look for. The same plan gives the same puzzles.
type Plan struct {
	Bots    []string       // each seat of each round takes one at random
	Options []game.Options // the rounds take these in turn; none means the defaults
	Rounds  int            // how many are played
	Each    int            // the most puzzles of one theme and level

	// RandomMoves start each round, for bots that would otherwise repeat themselves.
	RandomMoves int

	// Keep, optional, turns down puzzles that are sound but dull.
	Keep func(game.Puzzle) bool
}

// Main is the whole of a command that writes the list for [game.Puzzles].
func Main(g *game.Game, plan Plan) {
	out := flag.String("o", "puzzles.jsonl", "the file to write")
	flag.IntVar(&plan.Rounds, "rounds", plan.Rounds, "how many rounds to play")
	flag.Parse()
	puzzles, err := Make(g, plan, func(round, found int) {
		if round%100 == 0 {
			log.Printf("%d of %d rounds, %d puzzles", round, plan.Rounds, found)
		}
	})
	if err == nil {
		err = write(*out, puzzles)
	}
	if err != nil {
		log.Fatal(err)
	}
	counts := map[string]int{}
	for _, p := range puzzles {
		counts[group(p)]++
	}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		fmt.Printf("%s: %d\n", name, counts[name])
	}
}

func group(p game.Puzzle) string { return fmt.Sprintf("level %2d, %s", p.Level, p.Theme) }

// Make returns the puzzles of a plan, easiest first. It takes at most one from a
// round, of the kind that it has fewest of, so that no puzzle is the end of another.
func Make(g *game.Game, plan Plan, progress func(round, found int)) ([]game.Puzzle, error) {
	var puzzles []game.Puzzle
	counts, seen := map[string]int{}, map[string]bool{}
	for n := range plan.Rounds {
		found, err := plan.play(g, n)
		if err != nil {
			return nil, fmt.Errorf("round %d: %w", n+1, err)
		}
		found = slices.DeleteFunc(found, func(p game.Puzzle) bool {
			return counts[group(p)] >= plan.Each || seen[g.Puzzles.Key(p)] || (plan.Keep != nil && !plan.Keep(p))
		})
		if len(found) > 0 {
			p := slices.MinFunc(found, func(a, b game.Puzzle) int { return counts[group(a)] - counts[group(b)] })
			counts[group(p)]++
			seen[g.Puzzles.Key(p)] = true
			puzzles = append(puzzles, p)
		}
		progress(n+1, len(puzzles))
	}
	slices.SortStableFunc(puzzles, func(a, b game.Puzzle) int { return cmp.Compare(a.Level, b.Level) })
	return puzzles, nil
}

// play returns every puzzle that comes up in round n.
func (plan Plan) play(g *game.Game, n int) (found []game.Puzzle, err error) {
	setup := game.Setup{Version: g.Version, Seats: make([]game.Seat, g.Seats.Min), Seed: game.Seed{}.Derive("puzzles", n)}
	dice := setup.Seed.Derive("plan").Dice()
	for seat := range setup.Seats {
		setup.Seats[seat].Bot = plan.Bots[dice.IntN(len(plan.Bots))]
	}
	if len(plan.Options) > 0 {
		setup.Options = plan.Options[n%len(plan.Options)]
	}
	if setup.Options, err = g.Prepare(setup.Options, setup.Seats); err != nil {
		return nil, err
	}
	p, _, err := g.Start(setup)
	for ply := 0; err == nil && p.Turn() != game.Nobody; ply++ {
		if ply < plan.RandomMoves {
			legal := p.Legal()
			_, err = p.Play(legal[dice.IntN(len(legal))], 0)
			continue
		}
		if puzzle, ok := p.Puzzle(); ok {
			found = append(found, puzzle)
		}
		_, err = p.Play(p.Choose(setup.Seats[p.Turn()].Bot, 0).Move, 0)
	}
	return found, err
}

func write(file string, puzzles []game.Puzzle) error {
	var list bytes.Buffer
	for _, p := range puzzles {
		p.ID = "" // worked out when the list is read
		if err := json.NewEncoder(&list).Encode(p); err != nil {
			return err
		}
	}
	return os.WriteFile(file, list.Bytes(), 0o644)
}
