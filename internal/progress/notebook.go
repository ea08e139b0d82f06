package progress

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"parlor/internal/game"
)

// Notebook is what is stored of one player's learning in one game. The zero
// value is that of someone who has yet to start.
type Notebook struct {
	Level    float64   `json:"level,omitempty" doc:"That of the puzzles that fit the player, from 1 to 10."`
	Solved   []string  `json:"solved,omitempty" doc:"The ids of built-in puzzles."`
	Missed   []string  `json:"missed,omitempty" doc:"Those that were first answered wrongly, whether or not they were solved later."`
	Mistakes []Mistake `json:"mistakes,omitempty" doc:"Oldest first."`
	Studied  []Studied `json:"studied,omitempty" doc:"The latest rounds, oldest first."`
}

// Mistake is a position that the player got wrong in a round.
type Mistake struct {
	Puzzle game.Puzzle `json:"puzzle"`
	Made   time.Time   `json:"made"`
	Due    time.Time   `json:"due,omitzero" doc:"When it comes back. Absent once it is solved."`
	Misses int         `json:"misses,omitempty" doc:"How often it has come back and been missed."`
}

// Studied is a round whose errors have been noted.
type Studied struct {
	Table string    `json:"table"`
	Round int       `json:"round"`
	Dealt time.Time `json:"dealt"`
	Ideas []string  `json:"ideas,omitempty" doc:"Those that the player missed in it."`
}

// Bounds on a notebook's size. The lists of built-in puzzles bound the rest.
const (
	keptMistakes = 100
	keptRounds   = 50
)

// waits are the days until a mistake comes back, by how often it has been missed since.
var waits = []int{1, 3, 7, 14, 30}

// dueAfter is four hours short of whole days, so that a mistake made late one
// evening is back at the start of the next.
func dueAfter(now time.Time, misses int) time.Time {
	return now.AddDate(0, 0, waits[min(misses, len(waits)-1)]).Add(-4 * time.Hour)
}

// Wants reports whether a round is yet to be studied, and recent enough to count.
func (n *Notebook) Wants(round Studied) bool {
	if len(n.Studied) == keptRounds && !round.Dealt.After(n.Studied[0].Dealt) {
		return false
	}
	return !slices.ContainsFunc(n.Studied, func(s Studied) bool { return s.Table == round.Table && s.Round == round.Round })
}

// Study notes a round and the puzzles made of its errors, unless it is not wanted.
func (n *Notebook) Study(round Studied, puzzles []game.Puzzle, now time.Time) {
	if !n.Wants(round) {
		return
	}
	n.Studied = append(n.Studied, round)
	slices.SortStableFunc(n.Studied, func(a, b Studied) int { return a.Dealt.Compare(b.Dealt) })
	n.Studied = n.Studied[max(0, len(n.Studied)-keptRounds):]
	for _, p := range puzzles {
		n.Mistakes = slices.DeleteFunc(n.Mistakes, func(m Mistake) bool { return m.Puzzle.ID == p.ID })
		n.Mistakes = append(n.Mistakes, Mistake{Puzzle: p, Made: now, Due: dueAfter(now, 0)})
		if len(n.Mistakes) > keptMistakes { // the oldest solved one goes, or else the oldest
			oldest := max(0, slices.IndexFunc(n.Mistakes, func(m Mistake) bool { return m.Due.IsZero() }))
			n.Mistakes = slices.Delete(n.Mistakes, oldest, oldest+1)
		}
	}
}

// Mistake returns the player's own mistake with a puzzle's id, or nil.
func (n *Notebook) Mistake(id string) *Mistake {
	if i := slices.IndexFunc(n.Mistakes, func(m Mistake) bool { return m.Puzzle.ID == id }); i >= 0 {
		return &n.Mistakes[i]
	}
	return nil
}

// IsDue reports whether m is waiting to be solved now.
func (m Mistake) IsDue(now time.Time) bool { return !m.Due.IsZero() && !now.Before(m.Due) }

// CountMistakes returns how many have come back, and how many are yet to.
func (n *Notebook) CountMistakes(now time.Time) (due, waiting int) {
	for _, m := range n.Mistakes {
		if m.IsDue(now) {
			due++
		} else if !m.Due.IsZero() {
			waiting++
		}
	}
	return due, waiting
}

// Miss counts in how many of the rounds studied an idea was missed.
type Miss struct {
	Idea   string
	Rounds int
}

// Misses returns the ideas that the player has missed, the commonest first.
func (n *Notebook) Misses() (misses []Miss) {
	counts := map[string]int{}
	for _, round := range n.Studied {
		for _, idea := range round.Ideas {
			counts[idea]++
		}
	}
	for _, idea := range slices.Sorted(maps.Keys(counts)) {
		misses = append(misses, Miss{idea, counts[idea]})
	}
	slices.SortStableFunc(misses, func(a, b Miss) int { return cmp.Compare(b.Rounds, a.Rounds) })
	return misses
}
