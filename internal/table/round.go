package table

import (
	"errors"
	"fmt"
	"slices"

	"parlor/internal/game"
)

// Round is a record together with the position that it replays to.
type Round struct {
	Record
	game     *game.Game
	position game.Position
	events   [][]game.Event[any] // of the deal, then of each entry
	resigned []int

	// Append keeps these up, so that no move or view searches the entries.
	line     []int
	holdings []Holding
	spared   []int
}

// Replay returns the round that a record describes, or an error that names the
// first entry that the rules refuse. The result is worked out afresh.
func Replay(g *game.Game, record Record) (*Round, error) {
	position, deal, err := g.Start(record.Setup)
	if err != nil {
		return nil, err
	}
	r := &Round{Record: record, game: g, position: position, events: [][]game.Event[any]{deal}}
	r.Entries, r.Result = make([]Entry, 0, len(record.Entries)), nil
	r.holdings = r.Record.Holdings()
	r.conclude()
	for ply, e := range record.Entries {
		if err := r.Append(e); err != nil {
			return nil, fmt.Errorf("ply %d of round %d: %w", ply, record.Round, err)
		}
	}
	return r, nil
}

// Ply returns the number of entries so far.
func (r *Round) Ply() int { return len(r.Entries) }

// Over reports whether the round has ended.
func (r *Round) Over() bool { return r.Result != nil }

// Turn returns the seat to move, or [game.Nobody].
func (r *Round) Turn() int {
	if r.Over() {
		return game.Nobody
	}
	return r.position.Turn()
}

// Legal returns the moves of the seat to move.
func (r *Round) Legal() []string {
	if r.Over() {
		return nil
	}
	return r.position.Legal()
}

// View returns what a seat, a spectator or the referee knows now.
func (r *Round) View(eyes int) any { return r.position.View(eyes) }

// Scores returns each seat's running score.
func (r *Round) Scores() []int { return slices.Clone(r.position.Scores()) }

// Resigned reports whether a seat has given up.
func (r *Round) Resigned(seat int) bool { return slices.Contains(r.resigned, seat) }

// Append adds an entry, or changes nothing and says why not.
func (r *Round) Append(e Entry) error {
	if r.Over() {
		return game.ErrOver
	}
	if e.Seat < 0 || e.Seat >= len(r.Seats) {
		return fmt.Errorf("there is no seat %d", e.Seat)
	}
	var events []game.Event[any]
	var err error
	switch e.Kind {
	case Move, Timeout:
		events, err = r.play(e)
	case Takeback:
		err = r.takeBack(e.Seat)
	case Resign:
		if r.Resigned(e.Seat) {
			return errors.New("that seat has already resigned")
		}
		r.resigned = append(r.resigned, e.Seat)
	case Abandon:
		r.Result = &game.Result{Scores: r.Scores(), Winners: []int{}, Abandoned: true}
	case Hint, Lend, Reclaim, Reissue, Join:
	default:
		err = fmt.Errorf("there is no kind of entry %.40q", e.Kind)
	}
	if err != nil {
		return err
	}
	r.noteHolder(e)
	r.Entries, r.events = append(r.Entries, e), append(r.events, events)
	r.line = r.extendLine(r.line, r.Ply()-1)
	r.conclude()
	return nil
}

func (r *Round) play(e Entry) ([]game.Event[any], error) {
	if e.Seat != r.position.Turn() {
		return nil, fmt.Errorf("it is not the turn of seat %d", e.Seat)
	}
	return e.Play(r.position)
}

func (r *Round) takeBack(seat int) error {
	last := r.lastBy(r.line, seat)
	if last < 0 {
		return errors.New("there is no move to take back")
	}
	position, _, err := r.game.Start(r.Setup)
	for i := 0; i < last && err == nil; i++ {
		_, err = r.Entries[r.line[i]].Play(position)
	}
	if err == nil {
		r.position = position
	}
	return err
}

// conclude sets the result if the rules, or resignations, have ended the round.
func (r *Round) conclude() {
	finished := r.position.Turn() == game.Nobody
	if r.Over() || (!finished && r.resigned == nil) {
		return
	}
	if r.resigned == nil {
		r.Result = &game.Result{Scores: r.Scores(), Winners: game.Listed(r.position.Winners())}
		return
	}

	// Of several seats, the others play on while a person is among them.
	var left, scores []int
	people := false
	all := r.Scores()
	for seat, s := range r.Seats {
		if !r.Resigned(seat) {
			left, scores, people = append(left, seat), append(scores, all[seat]), people || s.Bot == ""
		}
	}
	if !finished && len(left) > 1 && people {
		return
	}
	r.Result = &game.Result{Scores: all, Winners: []int{}, Resigned: slices.Clone(r.resigned)}
	if len(left) > 0 {
		for _, i := range game.Leaders(scores) {
			r.Result.Winners = append(r.Result.Winners, left[i])
		}
	}
}

// Event is something that happened in a round, as one pair of eyes saw it.
type Event struct {
	Ply int `json:"ply" doc:"The table's ply once it had happened: 0 for the deal."`

	Data       any   `json:"data,omitempty" doc:"An event of the game's own."`
	Considered int64 `json:"considered,omitempty" doc:"With a bot's move, how many positions it searched."`
	StandIn    bool  `json:"standIn,omitempty" doc:"A bot made the move, in a person's seat that was lent or had resigned."`

	Type Kind `json:"type,omitempty" enum:"resign,abandon,hint,takeback,lend,reclaim,reissue,join" doc:"In place of data, what a seat did outside the game's rules."`
	Seat *int `json:"seat,omitempty" doc:"The seat that moved or acted. The deal has none."`

	OutOfTime bool `json:"outOfTime,omitempty" doc:"With resign: it was the move clock that ran out."`
}

// Events returns what the given eyes saw happen after the round's ply was
// since. With since at -1 that includes the deal.
func (r *Round) Events(eyes, since int) []Event {
	seen := []Event{}
	for ply := max(since+1, 0); ply <= r.Ply(); ply++ {
		event := Event{Ply: ply}
		if ply > 0 {
			e := &r.Entries[ply-1] // entries never change, so events may point into them
			event.Seat, event.Considered, event.StandIn = &e.Seat, e.Considered, r.byStandIn(*e)
			if e.Kind != Move && e.Kind != Timeout {
				event.Type, event.OutOfTime = e.Kind, e.outOfTime()
				seen = append(seen, event)
			}
		}
		for _, e := range r.events[ply] {
			event.Data = e.SeenBy(eyes)
			seen = append(seen, event)
			event.Considered = 0
		}
	}
	return seen
}

// Ending tells a game's keeper how the finished round ended.
func (r *Round) Ending() game.Ending[any] {
	end := game.Ending[any]{Result: *r.Result, View: r.View(game.Referee), Assisted: r.assisted()}
	for seat := range r.Seats {
		if r.Spared(seat) {
			end.Spared = append(end.Spared, seat)
		}
	}
	for _, e := range r.Entries {
		end.Clock = max(end.Clock, e.At())
	}
	return end
}
