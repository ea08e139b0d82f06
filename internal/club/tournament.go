package club

import (
	"cmp"
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"

	"parlor/internal/club/standings"
	"parlor/internal/game"
	"parlor/internal/live"
	"parlor/internal/refusal"
	"parlor/internal/secret"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// Format says how a tournament pairs.
type Format string

// The formats.
const (
	Arena      Format = "arena"
	Swiss      Format = "swiss"
	RoundRobin Format = "round-robin"
	Race       Format = "race"
)

const (
	defaultMinutes     = 15
	defaultMoveSeconds = 30

	// MaxRoundRobin is the most members who can start a round robin, whose boards grow with the square.
	MaxRoundRobin = 64

	// maxBoards stops a tournament's pairing, as its time running out would.
	maxBoards = 20_000
)

// Plan is what an organiser asks for.
type Plan struct {
	Game    string          `json:"game"`
	Options game.Options    `json:"options,omitempty" doc:"One that the game fixes for tournaments is overruled."`
	Format  Format          `json:"format" enum:"arena,swiss,round-robin,race"`
	Rounds  int             `json:"rounds,omitempty" minimum:"1" maximum:"30" doc:"Of a Swiss. By default, one more than it takes to leave one unbeaten."`
	Minutes float64         `json:"minutes,omitempty" minimum:"0.01" maximum:"600" doc:"Of an arena; by default, 15."`
	Clock   *live.MoveLimit `json:"clock,omitempty" doc:"By default, 30 seconds."`
	NoClock bool            `json:"noClock,omitempty" doc:"Moves may take any time."`
	Manual  bool            `json:"manual,omitempty" doc:"The tournament pauses after each round of a Swiss or a round robin."`
}

// tournament is a [Plan], with its defaults filled in, and how far it has got.
type tournament struct {
	row
	Plan
	Number   int        `json:"number"`
	Started  time.Time  `json:"started"`
	Entrants []*entrant `json:"entrants"`
	Round    int        `json:"round,omitempty"` // the latest to be paired
	Byes     []bye      `json:"byes,omitempty"`

	// Sample is the pairs that everyone in a race is dealt, if it is played with a set.
	Sample *game.Set `json:"sample,omitempty"`

	Paused      bool `json:"paused,omitempty"`
	PausedAfter int  `json:"pausedAfter,omitempty"` // the latest round for which Manual has paused it

	// An arena had Left to run at Since. That is brought up to date only by a pause.
	Left  time.Duration `json:"left,omitempty"`
	Since time.Time     `json:"since"`

	Closing bool `json:"closing,omitempty"` // nobody more is paired
	Stopped bool `json:"stopped,omitempty"` // and the rounds in play do not count

	// Final keeps the standings once it has Ended, so that a season needs no boards.
	Ended time.Time       `json:"ended,omitzero"`
	Final []standings.Row `json:"final,omitempty"`
}

// entrant is a member in a tournament.
type entrant struct {
	Member string    `json:"member"`
	Since  time.Time `json:"since"`          // when they came, or came back
	Away   bool      `json:"away,omitempty"` // they did not turn up, and are not paired until they return
}

type bye struct {
	Member string `json:"member"`
	Round  int    `json:"round"`
}

// board is a pairing. Its id is its table's.
type board struct {
	row
	Number  int      `json:"number"`
	Round   int      `json:"round"`
	Members []string `json:"members"` // by seat; empty for Bot
	Bot     string   `json:"bot,omitempty"`

	Ended     time.Time `json:"ended,omitzero"`
	Points    []float64 `json:"points,omitempty"` // by seat; none if the round does not count
	Corrected bool      `json:"corrected,omitempty"`
	TookMs    int64     `json:"tookMs,omitempty"` // of a race that was finished
	Score     int       `json:"score,omitempty"`  // of a race
}

func (b *board) over() bool { return !b.Ended.IsZero() }

// opponent returns the member who faces a seat, if one does.
func (b *board) opponent(seat int) string {
	if len(b.Members) < 2 {
		return ""
	}
	return b.Members[1-seat]
}

func sortBoards(boards []*board) {
	slices.SortFunc(boards, func(a, b *board) int { return a.Number - b.Number })
}

func (t *tournament) entrant(member string) *entrant {
	for _, e := range t.Entrants {
		if e.Member == member {
			return e
		}
	}
	return nil
}

// setAway pauses a member in the tournament under way, or has them paired again.
func (c *club) setAway(member string, away bool) {
	if !c.Playing {
		return
	}
	if e := c.latest().entrant(member); e != nil && e.Away != away {
		e.Away, e.Since = away, storage.Now()
		c.touch(c.latest())
	}
}

// settle checks a plan, and gives it to t with what it leaves out filled in.
func (cs *Clubs) settle(ctx context.Context, t *tournament, p Plan) error {
	g, err := cs.Games.Find(p.Game)
	if err != nil {
		return refusal.Invalid.From(err)
	}
	members, seats, least := len(t.Entrants), 2, 1
	switch p.Format {
	case Arena:
		p.Rounds, p.Minutes = 0, cmp.Or(p.Minutes, defaultMinutes)
	case Swiss:
		p.Rounds, p.Minutes, least = cmp.Or(p.Rounds, bits.Len(uint(max(members-1, 1)))+1), 0, 2
	case RoundRobin:
		p.Rounds, p.Minutes, least = 0, 0, 2
	case Race:
		p.Rounds, p.Minutes, seats = 0, 0, 1
	}
	switch {
	case seats < g.Seats.Min:
		return refusal.Invalid.New(text.New("club.noRace"))
	case members < least:
		return refusal.Conflict.New(text.New("club.tooFew", text.Args{"least": least}))
	case p.Format == RoundRobin && members > MaxRoundRobin:
		return refusal.Invalid.New(text.New("club.tooManyForRoundRobin", text.Args{"limit": MaxRoundRobin}))
	case p.NoClock:
		p.Clock = nil
	case p.Clock == nil:
		p.Clock = &live.MoveLimit{MoveSeconds: defaultMoveSeconds}
	}
	if p.Options, err = g.Prepare(g.ForTournament(p.Options), make([]game.Seat, seats)); err != nil {
		return refusal.Invalid.From(err)
	}
	sample, err := cs.Tables.Sample(ctx, g, p.Options)
	if t.Plan = p; p.Format == Race {
		t.Sample = sample
	}
	return err
}

// Begin starts a tournament at once, with every member whom a player holds.
func (cs *Clubs) Begin(ctx context.Context, caller, id string, p Plan) (*Tournament, error) {
	t := &tournament{row: newRow(kindTournament, secret.NewID())}
	err := cs.edit(ctx, caller, id, organiser, func(c *club) error {
		now := storage.Now()
		t.Number, t.Started, t.Since, t.Entrants = len(c.tournaments), now, now, nil
		c.enter(t, now)
		rand.Shuffle(len(t.Entrants), func(i, j int) { t.Entrants[i], t.Entrants[j] = t.Entrants[j], t.Entrants[i] })
		switch err := cs.settle(ctx, t, p); {
		case err != nil:
			return err
		case c.Playing:
			return refusal.Conflict.New(text.New("club.alreadyPlaying"))
		case len(c.tournaments) >= MaxTournaments:
			return refusal.Conflict.New(text.New("club.tooManyTournaments", text.Args{"limit": MaxTournaments}))
		}
		t.Left = time.Duration(t.Minutes * float64(time.Minute))
		c.forgetBoards()
		c.add(t)
		c.Latest, c.Playing = t.ID, true
		cs.advance(c, t)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return cs.Tournament(ctx, caller, t.ID)
}

// enter adds the members who are not in t yet, and reports whether there were any.
func (c *club) enter(t *tournament, now time.Time) bool {
	entered := make(map[string]bool, len(t.Entrants))
	for _, e := range t.Entrants {
		entered[e.Member] = true
	}
	for _, m := range c.present(kindMember) {
		if m.Player != "" && !entered[m.ID] {
			t.Entrants = append(t.Entrants, &entrant{Member: m.ID, Since: now})
		}
	}
	return len(t.Entrants) > len(entered)
}

// rank returns the standings after the given boards.
func (t *tournament) rank(boards []*board) []standings.Row {
	members := make([]string, len(t.Entrants))
	for i, e := range t.Entrants {
		members[i] = e.Member
	}
	var results []standings.Result
	for _, b := range t.Byes {
		results = append(results, standings.Result{Member: b.Member, Points: 1, Bye: true})
	}
	for _, b := range boards {
		for seat, points := range b.Points {
			if member := b.Members[seat]; member != "" {
				results = append(results, standings.Result{Member: member, Opponent: b.opponent(seat), Points: points, TookMs: b.TookMs, Score: b.Score})
			}
		}
	}
	return standings.Rank(members, results, t.tiebreak())
}

func (t *tournament) tiebreak() standings.Tiebreak {
	switch t.Format {
	case Race:
		return standings.Time
	case RoundRobin:
		return standings.Beaten // since everyone has the same opponents
	}
	return standings.Opponents
}
