// Load measures Parlor's server under many tables, alone or beside boardgame.io.
// It starts each server on loopback and plays against it over WebSockets. It
// reads CPU time and memory from /proc, so it needs Linux.
//
// Usage, from the root of the repository:
//
//	go run ./bench/load [flags] [MEASUREMENT...]
//
// docs/performance.md explains the measurements and holds their results.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"syscall"
)

// bench is what the measurements share.
type bench struct {
	binary, peer, database string
	tables, runs, stored   int
	scratch                string // holds data folders
}

type measurement struct {
	name, about string
	take        func(*bench, context.Context) error
}

var measurements = []measurement{
	{"saturated", "64 moves in flight", (*bench).saturated},
	{"steady", "1,000 moves a second", (*bench).steady},
	{"tables", "four times the tables", (*bench).moreTables},
	{"long", "a round ten times as long", (*bench).longRound},
	{"thinking", "people's moves while bots and reviews fill the thinking pool", (*bench).thinking},
	{"stored", "start-up and moves with ten times the finished rounds stored", (*bench).moreStored},
	{"idle", "tables and memory once everyone has left", (*bench).idle},
	{"nodes", "two nodes on PostgreSQL, with each table's players on different ones", (*bench).nodes},
}

func main() {
	var b bench
	flag.StringVar(&b.binary, "parlor", "", "the `binary` to measure; by default one is built")
	flag.StringVar(&b.peer, "peer", "", "a `folder` whose node_modules has boardgame.io, to measure it too in saturated and steady")
	flag.StringVar(&b.database, "database", "", "the `URL` of a PostgreSQL database to fill, for nodes")
	flag.StringVar(&b.scratch, "dir", "", "a `folder` on the disk to measure; by default the temporary one")
	flag.IntVar(&b.tables, "tables", 2000, "live tables")
	flag.IntVar(&b.stored, "stored", 10_000, "the smaller number of finished rounds, for stored")
	flag.IntVar(&b.runs, "runs", 5, "runs of which each figure is the median")
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: go run ./bench/load [flags] [MEASUREMENT...]\nBy default it takes the first two.")
		for _, m := range measurements {
			fmt.Fprintf(os.Stderr, "  %-9s %s\n", m.name, m.about)
		}
		flag.PrintDefaults()
	}
	flag.Parse()

	// A pause of the generator would count against whichever server it hit.
	debug.SetGCPercent(800)

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := b.run(ctx, flag.Args())
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, names []string) (err error) {
	if b.tables < 1 || b.runs < 1 || b.stored < 1 {
		return errors.New("-tables, -runs and -stored must be at least 1")
	}
	var wanted []measurement
	for _, name := range names {
		i := slices.IndexFunc(measurements, func(m measurement) bool { return m.name == name })
		if i < 0 {
			return fmt.Errorf("there is no measurement %q; -help lists them", name)
		}
		wanted = append(wanted, measurements[i])
	}
	if len(wanted) == 0 {
		wanted = measurements[:2]
	}
	if b.scratch, err = os.MkdirTemp(b.scratch, "parlor-load-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.scratch)
	if b.binary == "" {
		b.binary = filepath.Join(b.scratch, "parlor")
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "parlor/cmd/parlor").CombinedOutput(); err != nil {
			return fmt.Errorf("building Parlor: %w\n%s", err, output)
		}
	}
	for _, m := range wanted {
		fmt.Printf("\n%s: %s\n", m.name, m.about)
		if err := m.take(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", m.name, cmp.Or(ctx.Err(), err))
		}
	}
	return nil
}
