// Book computes the opening book of Four in a Row:
//
//	go run ./internal/games/fourinarow/solver/cmd/book FILE
//
// It solves the positions of eight discs that FILE lacks and derives the
// shallower ones from them. It saves twice a minute and when interrupted, and
// goes on from there when run again.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"parlor/internal/games/fourinarow/solver"
	"parlor/internal/games/fourinarow/solver/book"
)

func main() {
	threads := flag.Int("threads", runtime.NumCPU(), "positions to solve at once")
	megabytes := flag.Int("table", 1024, "size of the table in MB")
	flag.Parse()
	if flag.NArg() != 1 || *threads < 1 {
		fmt.Fprintln(os.Stderr, "usage: book [-threads N] [-table MB] FILE")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *threads, *megabytes); err != nil {
		log.Fatal(err)
	}
}

func run(path string, threads, megabytes int) error {
	scores, err := load(path)
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()

	g := &generator{scores: scores, table: solver.NewTable(megabytes << 20)}
	todo := g.missing()
	log.Printf("%d positions to solve", len(todo))
	finished := make(chan struct{})
	go func() {
		g.solve(ctx, todo, threads)
		close(finished)
	}()
	start := time.Now()
	for last := false; !last; {
		select {
		case <-time.After(30 * time.Second):
		case <-finished:
			last = true
		}
		if err := save(path, g.snapshot()); err != nil {
			return err
		}
		done := g.solved.Load()
		left := time.Since(start) / time.Duration(max(done, 1)) * time.Duration(int64(len(todo))-done)
		log.Printf("%d of %d solved with %d million nodes; about %v left", done, len(todo), g.nodes.Load()/1e6, left.Round(time.Minute))
	}
	if ctx.Err() != nil {
		return errors.New("interrupted: run the same command to go on")
	}
	return nil
}

// load reads a book, or starts an empty one if there is no such file.
func load(path string) ([]byte, error) {
	scores, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return make([]byte, book.Size), nil
	case err == nil && len(scores) != book.Size:
		return nil, fmt.Errorf("%s is not a book: it has %d bytes, not %d", path, len(scores), book.Size)
	}
	return scores, err
}

// save replaces the file at path in one step, so that a crash leaves the old book or the new.
func save(path string, scores []byte) error {
	if err := os.WriteFile(path+".new", scores, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
