package think_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"parlor/internal/fairshare"
	"parlor/internal/game"
	"parlor/internal/games/tictactoe"
	"parlor/internal/refusal"
	"parlor/internal/table"
	"parlor/internal/think"
)

func TestAFullQueueRefusesQuestionsButNotBots(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, giveUp := context.WithCancel(t.Context())
		spec := tictactoe.Spec
		spec.Analyse = func(game.Query) (game.Analysis[tictactoe.View], error) {
			<-ctx.Done()
			return game.Analysis[tictactoe.View]{}, errors.New("gave up")
		}
		g := game.Define(spec)
		pool := think.NewPool(ctx, game.List{g}, 2)
		analyse := think.Question{Kind: think.Analyse, Game: g.ID}
		for range think.MaxQueued + 1 {
			go func() { _, _ = pool.Think(ctx, analyse) }()
			synctest.Wait()
		}
		for _, q := range []think.Question{analyse, {Kind: think.Hint}, {Kind: think.Judge, Awaited: true}} {
			if _, err := pool.Think(ctx, q); refusal.Of(err).Kind != refusal.TooMany || pool.Queued() != think.MaxQueued {
				t.Errorf("%s with %d queued: %v", q.Kind, pool.Queued(), err)
			}
		}

		go func() { _, _ = pool.Think(fairshare.WithAsker(ctx, "bo"), analyse) }()
		if synctest.Wait(); pool.Queued() != think.MaxQueued {
			t.Error("another asker has to wait")
		}

		seats := make([]game.Seat, 2)
		options, _ := g.Prepare(nil, seats)
		record := &table.Record{Setup: game.Setup{Version: 1, Options: options, Seats: seats}}
		if answer, err := pool.Think(ctx, think.Question{Kind: think.Decide, Game: g.ID, Record: record, Bot: "easy"}); err != nil || answer.Decision.Move == "" {
			t.Errorf("a bot answered %+v, %v", answer, err)
		}

		giveUp()
		synctest.Wait()
		if pool.Queued() != 0 {
			t.Errorf("%d still queued", pool.Queued())
		}
	})
}
