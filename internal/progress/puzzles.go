package progress

import (
	"cmp"
	"math"
	"slices"
	"time"

	"parlor/internal/game"
)

// The steps of the puzzle level. It settles where about seven puzzles in ten are
// solved at the first try, and climbs a whole level a puzzle until the first miss.
const (
	stepUp   = 0.3
	stepDown = 0.7
)

// PuzzleLevel returns the level of the puzzles that fit the player.
func (n *Notebook) PuzzleLevel() int { return max(1, round(n.Level)) }

// Answered notes that p was solved, or else missed, and reports whether that
// changed anything. Only the first answer counts: to a built-in puzzle ever, and
// to a mistake each time that it comes back.
func (n *Notebook) Answered(p game.Puzzle, solved bool, now time.Time) (changed bool) {
	if m := n.Mistake(p.ID); m != nil && !m.Due.IsZero() {
		if !m.IsDue(now) {
			return false
		}
		if m.Due = (time.Time{}); !solved {
			m.Misses++
			m.Due = dueAfter(now, m.Misses)
		}
		return true
	} else if m != nil {
		return false
	}

	missed := slices.Contains(n.Missed, p.ID)
	if slices.Contains(n.Solved, p.ID) || (missed && !solved) {
		return false
	}
	// A puzzle far below the player says nothing if solved, and one far above nothing if missed.
	level := n.PuzzleLevel()
	switch n.Level = max(1, n.Level); {
	case missed:
	case solved && p.Level >= level && len(n.Missed) == 0:
		n.Level++
	case solved && p.Level >= level-1:
		n.Level += stepUp
	case !solved && p.Level <= level+1:
		n.Level -= stepDown
	}
	n.Level = max(1, min(math.Round(10*n.Level)/10, game.MaxLevel))
	if solved {
		n.Solved = append(n.Solved, p.ID)
	} else {
		n.Missed = append(n.Missed, p.ID)
	}
	return true
}

// Wish narrows the choice of the next puzzle.
type Wish struct {
	Theme string `json:"theme,omitempty" maxLength:"64" doc:"Only puzzles of this theme."`
	Level int    `json:"level,omitempty" minimum:"0" maximum:"10" doc:"Puzzles as near as can be to this level, in place of the player's own."`
	After string `json:"after,omitempty" maxLength:"64" doc:"The id of a puzzle to pass over."`
}

// Next returns the puzzle to set: a mistake that is due, unless the wish names a
// theme or a level, or else one of all that is new to the player and nearest
// their level. Of several it takes the one that dice picks. It returns false if
// there is none of the theme.
func (n *Notebook) Next(all []game.Puzzle, wish Wish, now time.Time, dice game.Seed) (game.Puzzle, bool) {
	// Skipping goes on down the list, or two mistakes would lead to each other for ever.
	skipped := slices.IndexFunc(n.Mistakes, func(m Mistake) bool { return m.Puzzle.ID == wish.After && m.IsDue(now) })
	for _, m := range n.Mistakes[skipped+1:] {
		if m.IsDue(now) && wish.Theme == "" && wish.Level == 0 {
			return m.Puzzle, true
		}
	}
	// Once all are seen, those that were missed come before those that were solved.
	penalty := map[string]int{}
	for _, id := range n.Missed {
		penalty[id] = game.MaxLevel
	}
	for _, id := range n.Solved {
		penalty[id] = 2 * game.MaxLevel
	}
	penalty[wish.After] = 3 * game.MaxLevel

	level, least := cmp.Or(wish.Level, n.PuzzleLevel()), math.MaxInt
	var fitting []game.Puzzle
	for _, p := range all {
		distance := penalty[p.ID] + max(p.Level-level, level-p.Level)
		if (wish.Theme != "" && p.Theme != wish.Theme) || distance > least {
			continue
		}
		if distance < least {
			least, fitting = distance, nil
		}
		fitting = append(fitting, p)
	}
	if len(fitting) == 0 {
		return game.Puzzle{}, false
	}
	return fitting[dice.Derive(wish.After, len(n.Solved), len(n.Missed)).Dice().IntN(len(fitting))], true
}

// Daily returns the puzzle of a day: one of middling level, in a fixed shuffled
// order, so that none comes twice before all have come.
func Daily(all []game.Puzzle, day time.Time) game.Puzzle {
	pool := slices.DeleteFunc(slices.Clone(all), func(p game.Puzzle) bool { return p.Level < 3 || p.Level > 7 })
	if len(pool) == 0 {
		pool = all
	}
	const secondsInDay = 24 * 60 * 60
	order := game.Seed{}.Derive("daily").Dice().Perm(len(pool))
	turn := int(day.Unix()/secondsInDay) % len(pool)
	return pool[order[(turn+len(pool))%len(pool)]]
}
