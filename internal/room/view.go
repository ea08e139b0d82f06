package room

import (
	"math"
	"time"

	"parlor/internal/game"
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
	Seats   []SeatView   `json:"seats"`

	View   any           `json:"view" doc:"The game's own view, which is empty while the table waits."`
	Events []table.Event `json:"events"`

	Options       game.Options `json:"options" doc:"Those in force."`
	ChosenOptions game.Options `json:"chosenOptions,omitempty" doc:"As the host chose them."`
	HostName      string       `json:"hostName"`
	Host          bool         `json:"host,omitempty" doc:"Whether the caller is the host."`
	Code          string       `json:"code,omitempty" doc:"A short code that finds the table while a seat is open."`
	Clock         *ClockView   `json:"clock,omitempty"`
	Updated       time.Time    `json:"updated" doc:"When a round last began or ended, or the seats changed."`

	HiddenHands bool `json:"hiddenHands,omitempty" doc:"Seats that share a screen need a cover between turns."`
	ForKeeps    bool `json:"forKeeps,omitempty" doc:"Players can lose what they own. Leaving or restarting after a person has moved is resigning."`
	NoTakebacks bool `json:"noTakebacks,omitempty" doc:"Taking a move back would reveal something hidden."`
	Practice    bool `json:"practice,omitempty" doc:"The round is played on from a review."`
	Abandoned   bool `json:"abandoned,omitempty" doc:"The round was stopped with no result."`
	CanHint     bool `json:"canHint,omitempty"`
	CanTakeBack bool `json:"canTakeBack,omitempty"`
}

// Face is how whoever has a seat appears.
type Face struct {
	Name   string   `json:"name" doc:"Empty for an open seat."`
	Avatar string   `json:"avatar"`
	Kind   SeatKind `json:"kind" enum:"player,guest,bot,open" doc:"A guest shares the screen of the player in an earlier seat."`
	Bot    string   `json:"bot,omitempty" doc:"The level of the bot that has the seat, or that it is lent to."`
}

// SeatKind says what kind of holder a seat has.
type SeatKind string

// The kinds of seat.
const (
	SeatPlayer SeatKind = "player"
	SeatGuest  SeatKind = "guest"
	SeatBot    SeatKind = "bot"
	SeatOpen   SeatKind = "open"
)

// SeatView is a seat as everyone sees it.
type SeatView struct {
	Face
	Tally     table.Tally `json:"tally"`
	Host      bool        `json:"host,omitempty"`
	Connected bool        `json:"connected,omitempty"`
	Lent      bool        `json:"lent,omitempty"`
	Resigned  bool        `json:"resigned,omitempty"`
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

// view returns a locked table as player sees it, with the events after ply since.
func (l *live) view(player string, since int) *View {
	t := l.table
	if t == nil {
		return nil
	}
	options, traits := t.Terms()
	you := t.SeatsOf(player)
	v := &View{
		ID: t.ID, Game: t.Game, Round: t.Round, Ply: t.Ply(), Version: t.Version, Status: t.Status(),
		Turn: game.Nobody, First: (t.Round - 1) % len(t.Seats), You: you, Viewer: t.Eyes(you),
		Legal: []string{}, Winners: []int{}, Seats: l.seatViews(), View: struct{}{}, Events: []table.Event{},
		Options: options, ChosenOptions: t.Options, Code: t.Code, Updated: t.Updated,
		HostName: l.players[t.Host].Name, Host: player == t.Host,
		HiddenHands: traits.HiddenHands, ForKeeps: traits.ForKeeps, NoTakebacks: traits.NoTakebacks,
	}
	round := t.Current
	if round == nil {
		v.Scores = make([]int, len(t.Seats))
		return v
	}
	v.Turn, v.First, v.Scores, v.Practice = round.Turn(), round.First, round.Scores(), round.Practice
	v.View, v.Events = round.View(v.Viewer), round.Events(v.Viewer, since)
	v.CanHint, v.CanTakeBack = t.CanHint(player), t.CanTakeBack(player)
	if t.TurnOf(player) {
		v.Legal = round.Legal()
	}
	if round.Over() {
		v.Winners, v.Abandoned = round.Result.Winners, round.Result.Abandoned
	}
	if t.Clock != nil {
		left, _ := t.Remaining(now())
		v.Clock = &ClockView{RemainingMs: left.Milliseconds(), Paused: t.Clock.Paused}
	}
	return v
}

func (l *live) seatViews() []SeatView {
	t := l.table
	options, _ := t.Terms()
	holders := t.Holders()
	seats := make([]SeatView, len(t.Seats))
	for seat, s := range t.Seats {
		seats[seat] = SeatView{
			Face:  face(t.Rules, options, holders, seat, l.players[s.Player]),
			Tally: s.Tally, Lent: s.Lent(), Ready: s.Ready, Agrees: s.Agrees,
			Host:      s.Player == t.Host,
			Connected: l.connected(s.Player),
			Resigned:  t.Current != nil && t.Current.Resigned(seat),
		}
	}
	return seats
}
