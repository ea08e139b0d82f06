package game

import (
	"slices"
	"sync"

	"parlor/internal/text"
)

// PuzzleBook is a game's [Puzzles] with their types erased. It is safe for
// concurrent use.
type PuzzleBook struct {
	// All returns the built-in puzzles, easiest first. Callers share the slice.
	All func() []Puzzle

	// Key returns text that a puzzle shares only with its mirror images.
	Key func(Puzzle) string

	open func(Puzzle) (puzzlePosition, error)
}

type puzzlePosition interface {
	Position
	check(p Puzzle, made int, move string) Check
}

func newPuzzleBook[V, E any](g *Game, spec *Spec[V, E]) *PuzzleBook {
	if spec.Puzzles == nil {
		return nil
	}
	return &PuzzleBook{
		All: sync.OnceValue(func() []Puzzle { return readPuzzles(spec.ID, spec.Puzzles.List) }),
		Key: spec.Puzzles.Key,
		open: func(p Puzzle) (_ puzzlePosition, err error) {
			if p.Options, err = g.Complete(p.Options); err != nil {
				return nil, err
			}
			state, err := spec.Puzzles.Open(p)
			return &position[V, E]{State: state, spec: spec, setup: Setup{Options: p.Options}}, err
		},
	}
}

// Find returns the built-in puzzle with the given id.
func (b *PuzzleBook) Find(id string) (Puzzle, bool) {
	i := slices.IndexFunc(b.All(), func(p Puzzle) bool { return p.ID == id })
	if i < 0 {
		return Puzzle{}, false
	}
	return b.All()[i], true
}

// Open returns the round at p's position, for its view, turn and legal moves,
// and to play a solution or a line in. It searches nothing.
func (b *PuzzleBook) Open(p Puzzle) (Position, error) { return b.open(p) }

// Tried is the answer to the last of a solver's moves.
type Tried struct {
	Right      bool         `json:"right"`
	Solved     bool         `json:"solved"`
	Reply      string       `json:"reply" doc:"The other side's answer, or empty if there is none."`
	Why        text.Message `json:"message,omitzero"`
	Highlights []Highlight  `json:"marks"`
	Before     []string     `json:"before" doc:"Both sides' moves from the puzzle's position up to the one that is answered."`
	Line       []string     `json:"line" doc:"That move, the reply, and for a wrong move what follows."`
}

// Try plays the solver's own moves in p, with the replies between them, and
// answers the last one or the first that is wrong. It may take long. Its errors
// are fit to show to a player.
func (b *PuzzleBook) Try(p Puzzle, moves []string) (Tried, error) {
	if len(moves) == 0 {
		return Tried{}, text.New("game.tryNoMove")
	}
	at, err := b.open(p)
	if err != nil {
		return Tried{}, err
	}
	tried := Tried{Right: true}
	for made, move := range moves {
		if !tried.Right {
			break
		}
		if tried.Solved {
			return Tried{}, text.New("game.trySolved", text.Args{"moves": made})
		}
		before := slices.Concat(tried.Before, tried.Line)
		if !slices.Contains(at.Legal(), move) {
			_, err := at.Play(move, 0) // for the rules' own reason
			return Tried{}, err
		}
		c := at.check(p, made, move)
		line := []string{move}
		if c.Reply != "" {
			line = append(line, c.Reply)
		}
		for _, move := range line {
			if _, err := at.Play(move, 0); err != nil {
				panic("game: a puzzle's reply is not legal: " + err.Error())
			}
		}
		if len(c.Line) > 0 {
			line = c.Line
		}
		tried = Tried{c.Right, c.Solved, c.Reply, c.Why, Listed(c.Highlights), Listed(before), line}
	}
	return tried, nil
}
