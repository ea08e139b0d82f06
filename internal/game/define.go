package game

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"parlor/internal/text"
)

// Info is what the API says about a game.
type Info struct {
	ID         string   `json:"id"`
	Name       string   `json:"name"`
	Seats      Range    `json:"seats"`
	Bots       []string `json:"bots" doc:"Weakest first."`
	Options    []Option `json:"options"`
	Analysis   bool     `json:"analysis" doc:"Whether the game has an analysis board."`
	HasPuzzles bool     `json:"puzzles"`
}

// Game is a [Spec] with its types erased. It never changes, and is safe for
// concurrent use.
type Game struct {
	Info
	Version int

	ViewType, EventType reflect.Type // for the API's description

	Ideas  []Idea
	Shares []float64

	// Analyse, Keeper and Puzzles are nil for a game without them. Analyse checks and
	// completes the query's options.
	Analyse func(Query) (Analysis[any], error)
	Keeper  *Keeper[any]
	Puzzles *PuzzleBook

	prepare func(Options, []Seat) error
	rated   func(Options) bool
	traits  func(Options, []Seat) Traits
	pairs   func(Options) int
	cast    func(Options, int) Character
	start   func(Setup) (Position, []Event[any], error)
}

// Define returns the game that spec declares.
func Define[V, E any](spec Spec[V, E]) *Game {
	g := &Game{
		Info: Info{
			ID: spec.ID, Name: spec.Name, Seats: spec.Seats,
			Options: append([]Option{}, spec.Options...), Analysis: spec.Analyse != nil, HasPuzzles: spec.Puzzles != nil,
		},
		Version:  spec.Version,
		ViewType: reflect.TypeFor[V](), EventType: reflect.TypeFor[E](),
		Keeper:  eraseKeeper(spec.Keeper),
		prepare: spec.Prepare, traits: spec.Traits, cast: spec.Cast, pairs: spec.Pairs,
	}
	g.Shares, g.rated = spec.Shares, spec.Rated
	g.Ideas, g.Puzzles = spec.Ideas, newPuzzleBook(g, &spec)
	for _, bot := range spec.Bots {
		g.Bots = append(g.Bots, bot.Name)
	}
	g.start = func(setup Setup) (Position, []Event[any], error) {
		state, events, err := spec.Start(setup)
		if err != nil {
			return nil, nil, err
		}
		return &position[V, E]{State: state, spec: &spec, setup: setup, events: events}, eraseEvents(events), nil
	}
	if spec.Analyse != nil {
		g.Analyse = func(q Query) (_ Analysis[any], err error) {
			if q.Options, err = g.Complete(q.Options); err != nil {
				return Analysis[any]{}, err
			}
			if q.First != 0 && q.First != 1 {
				return Analysis[any]{}, Number("first", text.Message{}, 0, 0, 1).check(q.First)
			}
			a, err := spec.Analyse(q)
			for i, v := range a.Moves {
				a.Moves[i].Words = v.Message.String()
			}
			return Analysis[any]{a.Position, a.View, a.Turn, Listed(a.Scores), Listed(a.Winners), Listed(a.Moves)}, err
		}
	}
	return g
}

func eraseKeeper[V any](k *Keeper[V]) *Keeper[any] {
	if k == nil {
		return nil
	}
	settle := func(round Stakes, end Ending[any], data []json.RawMessage) error {
		return k.Settle(round, Ending[V]{end.Result, end.View.(V), end.Clock, end.Assisted, end.Spared}, data)
	}
	return &Keeper[any]{Show: k.Show, Edit: k.Edit, Advise: k.Advise, Enter: k.Enter, Settle: settle, Release: k.Release, Shapes: k.Shapes}
}

// Prepare checks a choice of options and seats, and returns the options that a
// round is then played under. Its errors are fit to show to a player.
func (g *Game) Prepare(chosen Options, seats []Seat) (Options, error) {
	switch n := len(seats); {
	case g.Seats.Min == g.Seats.Max && n != g.Seats.Min:
		return nil, text.New("game.needsSeats", text.Args{"seats": g.Seats.Min, "given": n})
	case n < g.Seats.Min || n > g.Seats.Max:
		return nil, text.New("game.needsSeatRange", text.Args{"min": g.Seats.Min, "max": g.Seats.Max, "given": n})
	}
	for _, seat := range seats {
		if seat.Bot != "" && !slices.Contains(g.Bots, seat.Bot) {
			return nil, text.New("game.unknownBot", text.Args{"bot": text.Quote(seat.Bot), "bots": strings.Join(g.Bots, ", ")})
		}
	}
	options, err := g.Complete(chosen)
	if err == nil && g.prepare != nil {
		err = g.prepare(options, seats)
	}
	if err != nil {
		return nil, err
	}
	return options, nil
}

// Traits returns the traits of a round under prepared options.
func (g *Game) Traits(options Options, seats []Seat) Traits {
	if g.traits == nil {
		return Traits{}
	}
	return g.traits(options, seats)
}

// Cast returns the game's own character for the bot in a seat, or the zero one.
func (g *Game) Cast(options Options, seat int) Character {
	if g.cast == nil {
		return Character{}
	}
	return g.cast(options, seat)
}

// Rated reports whether a round under the given options counts for a rating.
func (g *Game) Rated(options Options) bool { return g.rated == nil || g.rated(options) }

// Idea returns the idea with the given id.
func (g *Game) Idea(id string) (Idea, bool) {
	i := slices.IndexFunc(g.Ideas, func(idea Idea) bool { return idea.ID == id })
	if i < 0 {
		return Idea{}, false
	}
	return g.Ideas[i], true
}

// Start deals a round under prepared options, and returns the events of the deal.
func (g *Game) Start(setup Setup) (Position, []Event[any], error) {
	if setup.Version < 1 || setup.Version > g.Version {
		return nil, nil, text.New("game.unknownRules", text.Args{"known": g.Version, "version": setup.Version})
	}
	if n := len(setup.Seats); n < g.Seats.Min || n > g.Seats.Max || setup.First < 0 || setup.First >= n {
		return nil, nil, fmt.Errorf("%s cannot start from seat %d of %d", g.Name, setup.First, n)
	}
	if _, err := g.Prepare(setup.Options, setup.Seats); err != nil {
		return nil, nil, err
	}
	// Prepare has checked the default of a missing option, but the rules read zero.
	for _, o := range g.Options {
		if _, given := setup.Options[o.Name]; !given && setup.Version == g.Version && !o.takesZero() {
			return nil, nil, fmt.Errorf("a round of %s cannot start without the option %q", g.Name, o.Name)
		}
	}
	return g.start(setup)
}

// List is a set of games, in the order in which they are shown.
type List []*Game

// Find returns the game with the given id.
func (l List) Find(id string) (*Game, error) {
	ids := make([]string, len(l))
	for i, g := range l {
		if g.ID == id {
			return g, nil
		}
		ids[i] = g.ID
	}
	return nil, text.New("game.unknownGame", text.Args{"id": text.Quote(id), "games": strings.Join(ids, ", ")})
}

// Listed returns s, or an empty slice if s is nil, so that JSON has [] and not null.
func Listed[T any](s []T) []T {
	if s == nil {
		return []T{}
	}
	return s
}

// Leaders returns the seats that share the highest score.
func Leaders(scores []int) []int {
	var seats []int
	top := slices.Max(scores)
	for seat, score := range scores {
		if score == top {
			seats = append(seats, seat)
		}
	}
	return seats
}
