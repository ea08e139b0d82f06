package live

import (
	"math"
	"slices"
	"time"

	"parlor/internal/cluster"
	"parlor/internal/game"
	"parlor/internal/player"
	"parlor/internal/storage"
	"parlor/internal/table"
)

// View is a table as one caller may see it. It never changes once it is returned.
type View struct {
	ID      string       `json:"id"`
	Game    string       `json:"game"`
	Round   int          `json:"round"`
	Ply     int          `json:"ply" doc:"How many entries the round's record has. It never goes back."`
	Version int          `json:"version" doc:"Rises when anything but the ply changes. Of two tables, the later has the higher version, or else the higher ply."`
	Status  table.Status `json:"status" enum:"waiting,playing,over"`
	Turn    int          `json:"turn" doc:"The seat to move, or -1."`
	First   int          `json:"first" doc:"The seat that starts this round."`
	You     []int        `json:"you" doc:"The caller's seats."`
	Viewer  int          `json:"viewer" doc:"The seat through whose eyes view and events are seen, or -1 for a spectator."`
	Legal   []string     `json:"legal" doc:"Empty unless the turn is the caller's."`
	Scores  []int        `json:"scores"`
	Winners []int        `json:"winners" doc:"The seats that share first place: all in a draw, none when a solo round is lost."`
	Seats   []SeatView   `json:"seats" doc:"Who sits where now."`

	Players  []player.Appearance `json:"players,omitempty" doc:"Who has, or last had, each seat in this round, if that is not who sits there now. The result is theirs."`
	Holdings []Holding           `json:"holdings,omitempty" doc:"Who had each seat at the deal and who took one over, if seats have changed hands."`
	Mover    *MoverView          `json:"mover,omitempty" doc:"On a shared screen with hidden hands, what the last move showed to the seat that made it, if the viewer is now another."`

	Reactions []cluster.Reaction `json:"reactions,omitempty" doc:"Each seat's latest from while the caller was away, until they delete them."`
	PutAway   bool               `json:"putAway,omitempty" doc:"The caller has put this finished table away, and nobody has asked for another round."`

	View   any           `json:"view" doc:"The game's own view, which is empty while the table waits."`
	Events []table.Event `json:"events"`

	Options       game.Options `json:"options" doc:"Those in force."`
	ChosenOptions game.Options `json:"chosenOptions,omitempty" doc:"As the host chose them."`
	HostName      string       `json:"hostName"`
	Host          bool         `json:"host,omitempty" doc:"Whether the caller is the host."`
	Code          string       `json:"code,omitempty" doc:"A short code that finds the table while a seat is open."`
	Clock         *ClockView   `json:"clock,omitempty"`
	Updated       time.Time    `json:"updated" doc:"When a round last began or ended, or the seats changed."`

	MoveClock  *MoveClockView `json:"moveClock,omitempty"`
	Tournament *TournamentRef `json:"tournament,omitempty" doc:"The table plays one round of this tournament, with no hints, takebacks or restarts."`

	HiddenHands bool `json:"hiddenHands,omitempty" doc:"Seats that share a screen need a cover between turns."`
	ForKeeps    bool `json:"forKeeps,omitempty" doc:"Players can lose what they own. Leaving or restarting after a person has moved is resigning."`
	NoTakebacks bool `json:"noTakebacks,omitempty" doc:"Taking a move back would reveal something hidden."`
	Practice    bool `json:"practice,omitempty" doc:"The round is played on from a review."`
	Abandoned   bool `json:"abandoned,omitempty" doc:"The round was stopped with no result."`
	CanHint     bool `json:"canHint,omitempty"`
	CanTakeBack bool `json:"canTakeBack,omitempty"`
	CanChange   bool `json:"canChange,omitempty" doc:"The caller may restart the round or, as the host, rearrange the table: nobody else is in the middle of it."`
}

// MoverView is a table through the eyes of the seat that has just moved.
type MoverView struct {
	Seat   int           `json:"seat"`
	View   any           `json:"view"`
	Events []table.Event `json:"events" doc:"Those of the move."`
}

// SeatView is a seat as everyone sees it.
type SeatView struct {
	player.Appearance
	Tally     table.Tally `json:"tally" doc:"Of this game between these players, at this table."`
	Host      bool        `json:"host,omitempty"`
	Connected bool        `json:"connected,omitempty"`
	Lent      bool        `json:"lent,omitempty"`
	Resigned  bool        `json:"resigned,omitempty"`
	OutOfTime bool        `json:"outOfTime,omitempty" doc:"It was the move clock that resigned the seat."`
	Waiting   bool        `json:"waiting,omitempty" doc:"Sat down too late for this round, and comes in from the next."`
	Spared    bool        `json:"spared,omitempty" doc:"In a round for keeps, somebody else has played for this seat, so it can win but loses nothing."`
	Ready     bool        `json:"ready,omitempty" doc:"Wants the next round."`
	Agrees    bool        `json:"agrees,omitempty" doc:"Accepts hints and takebacks."`
}

// ClockView is a round's clock at the moment when the view was made.
type ClockView struct {
	RemainingMs int64 `json:"remainingMs"`
	Paused      bool  `json:"paused"`
}

// Plies after which events may be wanted.
const (
	everything = -1 // which includes the deal
	noEvents   = math.MaxInt32 - 1
)

// view returns a locked table as the caller sees it, with the events after ply since.
func (l *cached) view(caller string, since int) *View {
	t := l.table
	if t == nil {
		return nil
	}
	options, traits := t.Terms()
	you, cast := t.SeatsOf(caller), player.Cast{Game: t.Rules, Options: options, Holders: t.Holders(), Players: l.known()}
	v := &View{
		ID: t.ID, Game: t.Game, Round: t.Round, Ply: t.Ply(), Version: t.Version, Status: t.Status(),
		Turn: game.Nobody, First: (t.Round - 1) % len(t.Seats), You: you, Viewer: t.EyesOf(caller),
		Legal: []string{}, Winners: []int{}, Seats: l.seatViews(cast, traits), View: struct{}{}, Events: []table.Event{},
		Options: options, ChosenOptions: t.Options, Code: t.Code, Updated: t.Updated,
		HostName: cast.Players[t.Host].Name, Host: caller == t.Host, CanChange: (len(you) > 0 || caller == t.Host) && t.CanStop(caller),
		Reactions: waitingReactions(t, caller), PutAway: t.IsPutAway(caller),
		HiddenHands: traits.HiddenHands, ForKeeps: traits.ForKeeps, NoTakebacks: traits.NoTakebacks,
	}
	v.showRules(t)
	round := t.Current
	if round == nil {
		v.Scores = make([]int, len(t.Seats))
		return v
	}
	v.Turn, v.First, v.Scores, v.Practice = round.Turn(), round.First, round.Scores(), round.Practice
	v.View, v.Events = round.View(v.Viewer), round.Events(v.Viewer, since)
	v.CanHint, v.CanTakeBack = t.CanHint(caller), t.CanTakeBack(caller)
	v.showHolders(t, cast)
	if traits.HiddenHands && len(you) > 1 && since != noEvents && round.Ply() > 0 {
		if e := round.Entries[round.Ply()-1]; e.Kind == table.Move && e.Seat != v.Viewer && slices.Contains(t.PlayingSeats(caller), e.Seat) {
			v.Mover = &MoverView{e.Seat, round.View(e.Seat), round.Events(e.Seat, round.Ply()-1)}
		}
	}
	if t.TurnOf(caller) {
		v.Legal = round.Legal()
	}
	if round.Over() {
		v.Winners, v.Abandoned = round.Result.Winners, round.Result.Abandoned
	}
	if t.Clock != nil {
		left, _ := t.Remaining(storage.Now())
		v.Clock = &ClockView{RemainingMs: left.Milliseconds(), Paused: t.Clock.Paused}
	}
	return v
}

// showHolders says who played the current round, where the seats do not.
func (v *View) showHolders(t *table.Table, cast player.Cast) {
	held := t.Current.Holdings()
	if len(held) == len(t.Seats) && !slices.ContainsFunc(held, func(h table.Holding) bool { return h.Player != t.Seats[h.Seat].Player }) {
		return
	}
	held = slices.Clone(held)
	cast.Holders, _ = t.Current.NamedAs(t.Seats)
	for seat, h := range cast.Holders {
		held[seat].Name, held[seat].Avatar = h.Name, h.Avatar
	}
	v.Holdings, v.Players = holdings(cast, held), make([]player.Appearance, len(t.Seats))
	for _, h := range v.Holdings {
		v.Players[h.Seat] = h.Appearance
	}
}

func (l *cached) seatViews(cast player.Cast, traits game.Traits) []SeatView {
	t := l.table
	seats := make([]SeatView, len(t.Seats))
	for seat, tally := range t.Tallies() {
		s, waits := t.Seats[seat], t.Waits(seat)
		seats[seat] = SeatView{
			Appearance: cast.Of(table.Holding{Holder: s.Holder, Seat: seat, Guest: table.Guest(cast.Holders, seat)}),
			Tally:      tally, Lent: s.Lent(), Ready: s.Ready, Agrees: s.Agrees, Waiting: waits,
			Host:      s.Player == t.Host,
			Connected: l.connected(s.Player),
			Resigned:  t.Current != nil && t.Current.Resigned(seat) && !waits,
			OutOfTime: t.Current != nil && t.Current.OutOfTime(seat) && !waits,
			Spared:    traits.ForKeeps && t.Current != nil && t.Current.Spared(seat),
		}
	}
	return seats
}
