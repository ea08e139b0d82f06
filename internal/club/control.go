package club

import (
	"context"
	"slices"

	"parlor/internal/refusal"
	"parlor/internal/storage"
	"parlor/internal/text"
)

// clubOf returns the id of a tournament's club.
func (cs *Clubs) clubOf(ctx context.Context, id string) (string, error) {
	club, err := cs.Store.ClubByPart(ctx, id)
	return club, storage.RefusalOr(err, errNoTournament)
}

// boardsOf returns a tournament and its boards, which are in memory only for the latest.
func (cs *Clubs) boardsOf(ctx context.Context, c *club, id string) (*tournament, []*board, error) {
	t, ok := c.parts[id].(*tournament)
	if !ok {
		return nil, nil, errNoTournament
	}
	if id == c.Latest {
		return t, c.boards, nil
	}
	parts, err := cs.Store.Boards(ctx, c.ID, id)
	boards := make([]*board, len(parts))
	for i, stored := range parts {
		p, err := decode(stored)
		if err != nil {
			return nil, nil, err
		}
		boards[i] = p.(*board)
	}
	sortBoards(boards)
	return t, boards, storage.Refusal(err)
}

// control changes a tournament, and returns it once its tables have followed.
func (cs *Clubs) control(ctx context.Context, caller, id string, needed role, do func(*club, *tournament, []*board) error) (*Tournament, error) {
	clubID, err := cs.clubOf(ctx, id)
	if err != nil {
		return nil, err
	}
	err = cs.edit(ctx, caller, clubID, needed, func(c *club) error {
		t, boards, err := cs.boardsOf(ctx, c, id)
		if err != nil {
			return err
		}
		if needed == organiser {
			c.running.Clear()
		}
		return do(c, t, boards)
	})
	if err != nil {
		return nil, err
	}
	return cs.Tournament(ctx, caller, id)
}

// Pause stops or restarts the pairing, an arena's time, the move clocks and a race.
func (cs *Clubs) Pause(ctx context.Context, caller, id string, paused bool) (*Tournament, error) {
	return cs.control(ctx, caller, id, organiser, func(c *club, t *tournament, _ []*board) error {
		if !t.Ended.IsZero() {
			return refusal.Conflict.New(text.New("club.tournamentOver"))
		}
		if t.Paused != paused {
			t.Left = cs.remaining(t)
			t.Since, t.Paused = storage.Now(), paused
			c.touch(t)
		}
		return nil
	})
}

// End ends a tournament now. Rounds in play are stopped, and do not count.
func (cs *Clubs) End(ctx context.Context, caller, id string) (*Tournament, error) {
	return cs.control(ctx, caller, id, organiser, func(c *club, t *tournament, _ []*board) error {
		if t.Ended.IsZero() {
			t.Closing, t.Stopped = true, true
			c.touch(t)
		}
		return nil
	})
}

// Return has the caller paired again, after they did not turn up for a round.
func (cs *Clubs) Return(ctx context.Context, caller, id string) (*Tournament, error) {
	return cs.control(ctx, caller, id, insider, func(c *club, _ *tournament, _ []*board) error {
		if id == c.Latest {
			c.setAway(c.memberID(caller), false)
		}
		return nil
	})
}

// Correction is the result that an organiser gives a board.
type Correction struct {
	Points []float64 `json:"points" minItems:"1" maxItems:"2" doc:"For each seat: 1, 0.5 or 0. Together they are 1 at most."`
}

// Correct sets a board's result, at any time. A round still in play there is stopped.
func (cs *Clubs) Correct(ctx context.Context, caller, id, tableID string, to Correction) (*Tournament, error) {
	return cs.control(ctx, caller, id, organiser, func(c *club, t *tournament, boards []*board) error {
		i := slices.IndexFunc(boards, func(b *board) bool { return b.ID == tableID })
		if i < 0 {
			return refusal.NotFound.New(text.New("room.noSuchTable"))
		}
		b := boards[i]
		possible := [][]float64{{1, 0}, {0.5, 0.5}, {0, 1}, {0, 0}}
		if t.Format == Race {
			possible = [][]float64{{0}, {min(float64(b.TookMs), 1)}} // only a round with a time can be ranked
		}
		if !slices.ContainsFunc(possible, func(p []float64) bool { return slices.Equal(p, to.Points) }) {
			return refusal.Invalid.New(text.New("club.badResult"))
		}
		b.Points, b.Corrected = to.Points, true
		c.touch(b)
		if !t.Ended.IsZero() {
			t.Final = t.rank(boards)
			c.touch(t)
		}
		return nil
	})
}

// CheckNotPlaying refuses a player who has a tournament's round in play.
func (cs *Clubs) CheckNotPlaying(ctx context.Context, caller string) error {
	if !Available || caller == "" {
		return nil
	}
	return cs.eachOf(ctx, caller, func(head storage.ClubHead) error {
		if !head.Playing {
			return nil
		}
		playing, err := read(ctx, cs, caller, head.ID, anyone, func(c *club) (bool, error) {
			return boardInPlay(c.boards, c.memberID(caller)) != nil, nil
		})
		if playing {
			return refusal.Forbidden.New(text.New("club.noAnalysis"))
		}
		return err
	})
}

func boardInPlay(boards []*board, member string) *board {
	for _, b := range slices.Backward(boards) {
		if !b.over() && member != "" && slices.Contains(b.Members, member) {
			return b
		}
	}
	return nil
}
