package club

import (
	"context"
	"maps"
	"slices"
	"time"

	"parlor/internal/club/standings"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/table"
)

// Tournament is a tournament as one of its club's people sees it.
type Tournament struct {
	ID      string          `json:"id"`
	Club    string          `json:"club"`
	Status  table.Status    `json:"status" enum:"playing,over"`
	Game    string          `json:"game"`
	Options game.Options    `json:"options"`
	Format  Format          `json:"format" enum:"arena,swiss,round-robin,race"`
	Clock   *live.MoveLimit `json:"clock,omitempty"`
	Paused  bool            `json:"paused,omitempty"`
	Ended   time.Time       `json:"ended,omitzero"`

	Round       int    `json:"round,omitempty" doc:"Of a Swiss or a round robin: the latest to have started."`
	Rounds      int    `json:"rounds,omitempty" doc:"How many it is expected to have."`
	RemainingMs *int64 `json:"remainingMs,omitempty" doc:"Of an arena. Rounds that are in play at zero still count."`

	You     string  `json:"you,omitempty" doc:"The caller's member id."`
	Table   string  `json:"table,omitempty" doc:"Where the caller is to play now."`
	Waiting Waiting `json:"waiting,omitempty" enum:"away,paused,opponent,bye,round,next,end" doc:"Why the caller, a member, has no table. After away, they must say that they are back."`

	InPlay    int                `json:"inPlay" doc:"How many boards are not over."`
	Boards    []Board            `json:"boards" doc:"In the order in which they were paired."`
	Standings []Standing         `json:"standings" doc:"The leader first."`
	Tiebreak  standings.Tiebreak `json:"tiebreak" enum:"opponents,beaten,time" doc:"What separates equal points: the sum of the opponents' points; that of those beaten, and half of those drawn with; or the time."`
}

// Waiting is why a member has no round to play.
type Waiting string

// The reasons to wait.
const (
	WaitAway     Waiting = "away"     // they did not turn up
	WaitPaused   Waiting = "paused"   // by the organiser
	WaitOpponent Waiting = "opponent" // in an arena
	WaitBye      Waiting = "bye"
	WaitRound    Waiting = "round" // others are still playing this one
	WaitNext     Waiting = "next"  // it is about to start
	WaitEnd      Waiting = "end"   // they have no more rounds
)

// Board is a pairing and its result.
type Board struct {
	Table     string    `json:"table"`
	Round     int       `json:"round" doc:"The tournament's. At the table it is round 1."`
	Members   []*string `json:"members" doc:"In the order of the seats, with null for a bot."`
	Over      bool      `json:"over"`
	Points    []float64 `json:"points,omitempty" doc:"By seat. A round that was stopped has none."`
	Corrected bool      `json:"corrected,omitempty" doc:"An organiser set the points."`
}

// Standing is a member's line in a tournament's standings.
type Standing struct {
	standings.Row
	Name   string `json:"name"`
	Avatar string `json:"avatar,omitempty"`
	Place  int    `json:"place" doc:"From 1. Equals share one."`
	Away   bool   `json:"away,omitempty" doc:"Did not turn up, and is not paired."`
}

// rankedAt keeps the latest tournament's standings for as long as the club has one version.
type rankedAt struct {
	version int
	rows    []Standing
}

// standings gives ranked rows their names and places. Those who have been removed are left out.
func (c *club) standings(t *tournament, rows []standings.Row) []Standing {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r standings.Row) bool { return c.member(r.Member) == nil })
	away := map[string]bool{}
	for _, e := range t.Entrants {
		if e.Away && t.Ended.IsZero() {
			away[e.Member] = true
		}
	}
	shown := make([]Standing, len(rows))
	for i, place := range standings.Places(rows) {
		m := c.member(rows[i].Member)
		shown[i] = Standing{rows[i], m.Name, m.Avatar, place, away[m.ID]}
	}
	return shown
}

// Tournament returns a tournament with all its boards.
func (cs *Clubs) Tournament(ctx context.Context, caller, id string) (*Tournament, error) {
	return readTournament(ctx, cs, caller, id, insider)
}

func readTournament(ctx context.Context, cs *Clubs, caller, id string, needed role) (*Tournament, error) {
	clubID, err := cs.clubOf(ctx, id)
	if err != nil {
		return nil, err
	}
	return read(ctx, cs, caller, clubID, needed, func(c *club) (*Tournament, error) {
		t, boards, err := cs.boardsOf(ctx, c, id)
		if err != nil {
			return nil, err
		}
		return cs.show(c, t, boards, caller, func(*board) bool { return true }), nil
	})
}

// show returns a tournament with the boards that are wanted.
func (cs *Clubs) show(c *club, t *tournament, boards []*board, caller string, wanted func(*board) bool) *Tournament {
	v := &Tournament{
		ID: t.ID, Club: c.ID, Status: table.Over, Game: t.Game, Options: maps.Collect(maps.All(t.Options)), Format: t.Format, Clock: t.Clock, Paused: t.Paused,
		Ended: t.Ended, Round: t.Round, Rounds: t.Round, You: c.memberID(caller), Boards: []Board{}, Tiebreak: t.tiebreak(),
	}
	for _, b := range boards {
		if !b.over() {
			v.InPlay++
		}
		if wanted(b) {
			v.Boards = append(v.Boards, b.shown())
		}
	}
	if !t.Ended.IsZero() {
		v.Standings = c.standings(t, t.Final)
		return v
	}
	if c.ranked.version != c.Version {
		c.ranked = rankedAt{c.Version, c.standings(t, t.rank(boards))}
	}
	v.Status, v.Standings = table.Playing, c.ranked.rows
	switch allMeet := len(v.Standings) - 1 + len(v.Standings)%2; t.Format {
	case Arena:
		v.RemainingMs = new(cs.remaining(t).Milliseconds())
	case Swiss:
		v.Rounds = max(min(t.Rounds, allMeet), t.Round)
	case RoundRobin:
		v.Rounds = max(allMeet, t.Round)
	}
	if b := boardInPlay(boards, v.You); b != nil {
		v.Table = b.ID
	} else if v.You != "" {
		v.Waiting = t.waiting(v)
	}
	return v
}

func (t *tournament) waiting(v *Tournament) Waiting {
	e := t.entrant(v.You)
	switch {
	case t.Closing || e == nil || (t.Format == Race && !t.Paused):
		return WaitEnd
	case e.Away:
		return WaitAway
	case t.Paused:
		return WaitPaused
	case t.Format == Arena:
		return WaitOpponent
	case v.InPlay == 0:
		return WaitNext
	case slices.Contains(t.Byes, bye{v.You, t.Round}):
		return WaitBye
	case t.Format == Swiss && t.Round == t.Rounds:
		return WaitEnd
	}
	return WaitRound
}

func (b *board) shown() Board {
	members := make([]*string, len(b.Members))
	for seat, member := range b.Members {
		if member != "" {
			members[seat] = &member
		}
	}
	return Board{b.ID, b.Round, members, b.over(), b.Points, b.Corrected}
}
