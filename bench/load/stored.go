package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"parlor/internal/games"
	"parlor/internal/live"
	"parlor/internal/player"
	"parlor/internal/room"
	"parlor/internal/storage/sqlstore"
)

func (b *bench) moreStored(ctx context.Context) error {
	var trials []trial
	for _, rounds := range []int{b.stored, 10 * b.stored} {
		filled := filepath.Join(b.scratch, fmt.Sprint("stored-", rounds))
		if err := fill(ctx, filled, rounds); err != nil {
			return err
		}
		info, err := os.Stat(filepath.Join(filled, sqlstore.DatabaseFile))
		if err != nil {
			return err
		}
		fmt.Printf("%d rounds, each with its own table and two players, take %.1f MiB\n", rounds, float64(info.Size())/(1<<20))

		// Each run adds its own few rounds. Copying the file afresh would leave the
		// disk busy with the copy during the run.
		w := b.usualWorkload()
		w.start = func(ctx context.Context) (*service, error) { return b.startNodes(ctx, 1, "--data", filled) }
		trials = append(trials, w.trial(ctx, fmt.Sprint(rounds, " rounds")))
	}
	return b.report(append([]figure{startUp}, usualFigures...), trials...)
}

// fill stores finished rounds by playing them in a room, as a server would.
func fill(ctx context.Context, dir string, rounds int) error {
	db, err := sqlstore.Open(ctx, sqlstore.Config{Dir: dir})
	if err != nil {
		return err
	}
	r := room.Open(room.Config{Games: games.All(), Store: db, Unlimited: true})
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(1024)
	for n := 0; n < rounds && ctx.Err() == nil; n++ {
		group.Go(func() error { return playRound(ctx, r) })
	}
	err = errors.Join(ctx.Err(), group.Wait())
	r.Close()
	return errors.Join(err, db.Close())
}

func playRound(ctx context.Context, r *room.Room) (err error) {
	var players [2]player.Identity
	for n := range players {
		if players[n], err = r.Players.New(ctx, player.Profile{}); err != nil {
			return err
		}
	}
	table, err := r.Tables.Open(ctx, players[0].ID, live.Arrangement{Game: "tictactoe", Seats: []string{"me", "open"}})
	if err != nil {
		return err
	}
	_, err = r.Tables.Join(ctx, players[1].ID, table.ID, false)
	for ply := 0; ply < len(usual.moves) && err == nil; ply++ {
		_, err = r.Tables.Move(ctx, players[ply%2].ID, table.ID, live.Move{Place: live.Place{Round: 1, Ply: ply}, Move: usual.moves[ply].String()})
	}
	return err
}
