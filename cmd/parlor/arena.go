package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"parlor/internal/arena"
	"parlor/internal/game"
	"parlor/internal/games"
)

type arenaFlags struct {
	bots, options   []string
	rounds, threads int
	seed            int64
	moveTime        time.Duration
	json            bool
}

func newArenaCommand() *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena GAME --bots A,B",
		Short: "Play bots against each other and report each one's share of the wins",
		Long: "Play bots against each other, rotating the seats, and report each one's share of\n" +
			"the wins with a 95% interval. The same seed always gives the same result. With more\n" +
			"bots than seats, every two play each other.\n\n" +
			"A bot named exec:COMMAND is your own program. For each turn it reads one line of JSON\n" +
			"with game, seat, options, view, events and legal, and prints one line: its move. A late,\n" +
			"illegal or missing answer forfeits the round.\n\n" + describeGames(),
		Example: "  parlor arena gofish --bots hard,medium,medium --rounds 3000 --option deal=7\n" +
			"  parlor arena fourinarow --bots 'exec:python3 bot.py,easy,medium'",
		RunE: f.run,
	}
	flags := cmd.Flags()
	flags.StringSliceVar(&f.bots, "bots", nil, "the `NAMES` of the bots, or exec:COMMAND for a program; a name may repeat")
	flags.IntVar(&f.rounds, "rounds", 100, "play `N` rounds")
	flags.Int64Var(&f.seed, "seed", 1, "the whole number `S` that decides every deal and every bot's dice")
	flags.StringArrayVar(&f.options, "option", nil, "set an option of the game, as `NAME=VALUE`; may repeat")
	flags.IntVar(&f.threads, "threads", min(runtime.GOMAXPROCS(0), maxThreads), "play `N` rounds at once")
	flags.DurationVar(&f.moveTime, "move-time", arena.DefaultMoveTime, "the `TIME` that a program has for each move")
	flags.BoolVar(&f.json, "json", false, "print JSON in place of the table")
	return cmd
}

// describeGames lists each game with its bots and options.
func describeGames() string {
	lines := []string{"Games:"}
	for _, g := range games.All() {
		var options []string
		for _, o := range g.Options {
			options = append(options, fmt.Sprint(o.Name, "=", o.Default))
		}
		lines = append(lines, fmt.Sprintf("  %-11s bots: %s", g.ID, strings.Join(g.Bots, ", ")))
		if len(options) > 0 {
			lines = append(lines, fmt.Sprintf("  %-11s options: %s", "", strings.Join(options, " ")))
		}
	}
	return strings.Join(lines, "\n")
}

func (f *arenaFlags) run(cmd *cobra.Command, args []string) error {
	match, err := f.match(args)
	if err != nil {
		return usageError{err}
	}
	for _, program := range match.Programs {
		program.MoveTime = f.moveTime
	}
	ctx := cmd.Context()
	if len(match.Programs) > 0 { // which the terminal's signals do not reach
		var stop context.CancelFunc
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
	}
	bar := newProgress(cmd.ErrOrStderr(), "rounds", f.rounds*match.Tables(), 100*time.Millisecond)
	report, err := match.Play(ctx, f.rounds, f.threads, func() { _ = bar.Add(1) })
	_ = bar.Clear()
	if err := cmp.Or(context.Cause(ctx), err); err != nil {
		return err
	}
	if f.json {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report)
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), report)
	return err
}

// match returns the match that the command line describes.
func (f *arenaFlags) match(args []string) (*arena.Match, error) {
	if len(args) != 1 {
		return nil, usagef("name one game, as in 'parlor arena gofish --bots hard,medium'")
	}
	g, err := games.All().Find(args[0])
	switch {
	case err != nil:
		return nil, err
	case len(f.bots) < 2:
		return nil, usagef("name two or more bots with --bots; %s has %s", g.Name, strings.Join(g.Bots, ", "))
	case f.moveTime <= 0:
		return nil, usagef("--move-time must be above zero, as in 500ms or 2s")
	case f.rounds < 1:
		return nil, usagef("--rounds must be at least 1, not %d", f.rounds)
	}
	if err := checkThreads(f.threads); err != nil {
		return nil, err
	}
	options, err := game.ParseOptions(f.options...)
	if err != nil {
		return nil, err
	}
	for i, name := range f.bots {
		f.bots[i] = strings.TrimSpace(name)
	}
	return arena.NewMatch(g, f.bots, options, f.seed)
}
