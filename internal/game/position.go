package game

import (
	"encoding/binary"
	"slices"
	"time"

	"parlor/internal/text"
)

// Position is a [State] with its types erased, together with the events that
// led to it. It is not safe for concurrent use.
//
// Legal, Choose, Knows, Hint, Judge and Puzzle are about the seat to move. The
// last five may take long, and must not be called once the round is over.
type Position interface {
	Turn() int
	Play(move string, at time.Duration) ([]Event[any], error)
	View(eyes int) any
	Scores() []int
	Winners() []int
	Timed
	Decider

	Legal() []string

	// Choose returns the move of the named bot. Its dice follow from the seed,
	// the number of moves so far and roll, so the same call gives the same move.
	Choose(bot string, roll int) Decision

	// Knows returns what the named bot knows, or nil if it has nothing to tell.
	Knows(bot string) *Knowledge

	Hint() Hint
	Judge(played string) Judgement

	// Puzzle returns the puzzle that the position holds, if it holds one.
	Puzzle() (Puzzle, bool)
}

// Decider is implemented by a [State] whose winners can be known before its last
// move, as when only a prize is left to choose.
type Decider interface {
	Decided() (winners []int, decided bool)
}

type position[V, E any] struct {
	State[V, E]
	spec   *Spec[V, E]
	setup  Setup
	events []Event[E]
	moves  int
	seats  []recollection[E] // by seat, once any has had a sight
}

// recollection is what one seat's sights have in common, so that each adds only what is new.
type recollection[E any] struct {
	events []E
	folds  folds
}

// ErrOver refuses a move in a round that has ended.
var ErrOver = error(text.New("game.over"))

func (p *position[V, E]) Play(move string, at time.Duration) ([]Event[any], error) {
	if p.Turn() == Nobody {
		return nil, ErrOver
	}
	events, err := p.State.Play(move, at)
	if err != nil {
		return nil, err
	}
	p.events = append(p.events, events...)
	p.moves++
	return eraseEvents(events), nil
}

func (p *position[V, E]) View(eyes int) any { return p.State.View(eyes) }

func (p *position[V, E]) Deadline() (time.Duration, bool) {
	if timed, ok := p.State.(Timed); ok && p.Turn() != Nobody {
		return timed.Deadline()
	}
	return 0, false
}

func (p *position[V, E]) Decided() ([]int, bool) {
	if decider, ok := p.State.(Decider); ok && p.Turn() != Nobody {
		return decider.Decided()
	}
	return nil, false
}

func (p *position[V, E]) Legal() []string {
	if p.Turn() == Nobody {
		return nil
	}
	return p.spec.Legal(p.State.View(p.Turn()))
}

func (p *position[V, E]) Choose(bot string, roll int) Decision {
	return p.bot(bot).Choose(p.sight(roll))
}

func (p *position[V, E]) Knows(bot string) *Knowledge {
	knows := p.bot(bot).Knows
	if knows == nil {
		return nil
	}
	return new(knows(p.sight(0)))
}

func (p *position[V, E]) Hint() Hint { return p.spec.Hint(p.sight(0)) }

func (p *position[V, E]) Judge(played string) Judgement { return p.spec.Judge(p.sight(0), played) }

func (p *position[V, E]) Puzzle() (Puzzle, bool) {
	if p.spec.Puzzles == nil {
		return Puzzle{}, false
	}
	puzzle, ok := p.spec.Puzzles.Make(p.sight(0))
	return puzzle.identified(p.spec.ID), ok
}

func (p *position[V, E]) check(puzzle Puzzle, made int, move string) Check {
	return p.spec.Puzzles.Check(puzzle, p.sight(0), made, move)
}

// bot returns a bot whose name [Game.Prepare] has checked.
func (p *position[V, E]) bot(name string) Bot[V, E] {
	return p.spec.Bots[slices.IndexFunc(p.spec.Bots, func(b Bot[V, E]) bool { return b.Name == name })]
}

func (p *position[V, E]) sight(roll int) Sight[V, E] {
	seat := p.Turn()
	view := p.State.View(seat)
	key := p.setup.Seed.Derive("key", seat)
	if p.seats == nil {
		p.seats = make([]recollection[E], len(p.Scores()))
	}
	known := &p.seats[seat]
	if known.folds == nil {
		known.folds = folds{}
	}
	known.events = append(known.events, SeenBy(p.events[len(known.events):], seat)...)
	return Sight[V, E]{
		Seat:    seat,
		Options: p.setup.Options,
		View:    view,
		Events:  slices.Clip(Listed(known.events)),
		Legal:   p.spec.Legal(view),
		Dice:    p.setup.Seed.Derive("dice", p.moves, roll).Dice(),
		Key:     binary.BigEndian.Uint64(key[:]),
		folds:   known.folds,
	}
}
