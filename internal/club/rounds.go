package club

import (
	"slices"
	"time"

	"parlor/internal/club/pairing"
	"parlor/internal/secret"
	"parlor/internal/storage"
)

const (
	// rest is how long a result stays on a pupil's screen before their next round.
	rest = 3 * time.Second

	// botAfter is how long someone in an arena waits for a person.
	botAfter = 10 * time.Second
)

// contender is an entrant who can be paired, with their rounds so far.
type contender struct {
	pairing.Player
	member string
	met    []string // empty for a bot
	busy   bool
	free   time.Time // since when they have been without a round
}

// advance pairs whoever is ready in the tournament under way, or ends it.
func (cs *Clubs) advance(c *club, t *tournament) {
	now := storage.Now()
	if !t.Closing && c.enter(t, now) {
		c.touch(t)
	}
	running := slices.ContainsFunc(c.boards, func(b *board) bool { return !b.over() })
	if !t.Closing && (len(c.boards) >= maxBoards || !cs.pair(c, t, running, now)) {
		t.Closing = true
		c.touch(t)
	}
	if t.Closing && !running {
		t.Ended, t.Final, t.Paused, c.Playing = now, t.rank(c.boards), false, false
		t.Sample = nil
		c.touch(t)
	}
}

// pair adds the boards that are due, and reports whether there may be more.
func (cs *Clubs) pair(c *club, t *tournament, running bool, now time.Time) (more bool) {
	switch t.Format {
	case Arena:
		if cs.remaining(t) <= 0 {
			return false
		}
		if !t.Paused {
			cs.pairArena(c, t, now)
		}
		return true
	case Race:
		for _, p := range c.contenders(t) {
			if len(p.met) == 0 {
				if running = true; !t.Paused {
					c.addBoard(t, 1, p.member)
				}
			}
		}
		return running
	}
	return running || cs.pairRound(c, t, now)
}

// remaining returns how long an arena has left.
func (cs *Clubs) remaining(t *tournament) time.Duration {
	if t.Paused {
		return t.Left
	}
	cs.Tables.KeepTime()
	return max(time.Until(cs.Tables.Downtime().After(t.Since, t.Left)), 0)
}

func (cs *Clubs) pairArena(c *club, t *tournament, now time.Time) {
	all := c.contenders(t)
	waiting := slices.DeleteFunc(slices.Clone(all), func(p *contender) bool { return p.busy || (len(p.met) > 0 && now.Sub(p.free) < rest) })
	slices.SortStableFunc(waiting, func(a, b *contender) int { return a.free.Compare(b.free) })
	round := pairing.Arena(players(waiting), len(all) <= 2)
	for _, pair := range round.Pairs {
		a, b := waiting[pair[0]], waiting[pair[1]]
		c.addBoard(t, max(len(a.met), len(b.met))+1, a.member, b.member)
	}
	for _, left := range round.Left {
		if p := waiting[left]; now.Sub(p.free) >= botAfter || len(all) == 1 {
			cs.addBotBoard(c, t, len(p.met)+1, p)
		}
	}
}

// pairRound starts the next round of a Swiss or a round robin, once the rest is over.
func (cs *Clubs) pairRound(c *club, t *tournament, now time.Time) (more bool) {
	field := c.contenders(t)
	var round pairing.Round
	if t.Format == RoundRobin {
		round = pairing.RoundRobin(players(field), t.Round+1)
		round.Left = nil
	} else if t.Round < t.Rounds {
		round = pairing.Swiss(players(field), t.Rounds-t.Round-1)
	}
	if len(round.Pairs) == 0 {
		return false
	}
	if t.Manual && t.PausedAfter < t.Round {
		t.Paused, t.PausedAfter = true, t.Round
		c.touch(t)
	}
	if t.Paused || slices.ContainsFunc(c.boards, func(b *board) bool { return now.Sub(b.Ended) < rest }) {
		return true
	}
	t.Round++
	c.touch(t)
	for _, pair := range round.Pairs {
		c.addBoard(t, t.Round, field[pair[0]].member, field[pair[1]].member)
	}
	if round.Bye != pairing.Nobody {
		t.Byes = append(t.Byes, bye{field[round.Bye].member, t.Round})
	}
	for _, left := range round.Left {
		cs.addBotBoard(c, t, t.Round, field[left])
	}
	return true
}

func (c *club) addBoard(t *tournament, round int, members ...string) *board {
	b := &board{row: newRow(kindBoard, secret.NewID()), Number: len(c.boards), Round: round, Members: members}
	b.Tournament = t.ID
	c.add(b)
	return b
}

// addBotBoard chooses among the levels up to "hard" by the share of points that p
// has won. Someone new counts as having won a quarter.
func (cs *Clubs) addBotBoard(c *club, t *tournament, round int, p *contender) {
	g, err := cs.Games.Find(t.Game)
	if err != nil {
		return // this node lacks the game; another may have it
	}
	levels := g.Bots[:slices.Index(g.Bots, "hard")+1]
	share := (p.Points + 0.5) / float64(len(p.met)+2)
	members := []string{p.member, ""}
	if p.Starts > 0 {
		slices.Reverse(members)
	}
	c.addBoard(t, round, members...).Bot = levels[min(int(share*float64(len(levels))), len(levels)-1)]
}

// contenders returns the entrants who are here, in the order of entry.
func (c *club) contenders(t *tournament) (all []*contender) {
	of := make(map[string]*contender, len(t.Entrants))
	for _, e := range t.Entrants {
		if !e.Away && c.playerOf(e.Member) != "" {
			of[e.Member] = &contender{member: e.Member, free: e.Since}
			all = append(all, of[e.Member])
		}
	}
	for _, b := range t.Byes {
		if p := of[b.Member]; p != nil {
			p.HadBye = true
			p.Points++
		}
	}
	for _, b := range c.boards {
		for seat, member := range b.Members {
			if p := of[member]; p != nil {
				p.note(b, seat)
			}
		}
	}
	return all
}

func (p *contender) note(b *board, seat int) {
	p.met, p.busy = append(p.met, b.opponent(seat)), p.busy || !b.over()
	p.Starts, p.StartedLast = p.Starts+1-2*seat, seat == 0
	if b.Points != nil {
		p.Points += b.Points[seat]
	}
	if b.Ended.After(p.free) {
		p.free = b.Ended
	}
}

// players returns contenders as package pairing knows them, which is by index.
func players(field []*contender) []pairing.Player {
	index, all := make(map[string]int, len(field)), make([]pairing.Player, len(field))
	for i, p := range field {
		index[p.member] = i
	}
	for i, p := range field {
		all[i] = p.Player
		all[i].Last = pairing.Nobody
		for round, member := range p.met {
			if other, here := index[member]; here {
				if all[i].Met = append(all[i].Met, other); round == len(p.met)-1 {
					all[i].Last = other
				}
			}
		}
	}
	return all
}
