// Solver times 'parlor solve fourinarow' side by side with other solvers:
//
//	go build ./cmd/parlor
//	go run ./bench/solver -peer NAME=COMMAND FILE[:LINES]...
//
// Each line of a FILE is moves and their score. Every program gets the moves
// of one FILE on standard input, one position a line, and must print a line
// that ends in the right score for each. The result is a Markdown table of the
// median CPU seconds, start-up included.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A program is a solver to time.
type program struct {
	name    string
	command []string
}

// A set is positions with their scores.
type set struct {
	name          string
	moves, scores []string
}

func main() {
	log.SetFlags(0)
	programs := []program{{name: "Parlor"}}
	flag.Func("peer", "another solver, as `NAME=COMMAND`; may repeat", func(value string) error {
		name, command, _ := strings.Cut(value, "=")
		if strings.TrimSpace(command) == "" {
			return errors.New("want NAME=COMMAND")
		}
		programs = append(programs, program{name, strings.Fields(command)})
		return nil
	})
	parlor := flag.String("parlor", "./parlor", "the program to time")
	threads := flag.Int("threads", 1, "threads for Parlor")
	runs := flag.Int("runs", 3, "runs of each program on each file")
	wall := flag.Bool("wall", false, "report elapsed time, not CPU time")
	flag.Parse()
	if flag.NArg() == 0 || *runs < 1 {
		log.Print("usage: solver [flags] FILE[:LINES]...")
		flag.PrintDefaults()
		os.Exit(2)
	}
	programs[0].command = []string{*parlor, "solve", "fourinarow", "--no-book", "--threads", strconv.Itoa(*threads)}

	heads := []string{"Set"}
	for _, p := range programs {
		heads = append(heads, p.name)
	}
	printRow(append(heads, "Parlor / faster peer"))
	printRow(slices.Repeat([]string{"---"}, len(heads)+1))
	for _, arg := range flag.Args() {
		s, err := readSet(arg)
		if err != nil {
			log.Fatal(err)
		}
		medians, err := compare(programs, s, *runs, *wall)
		if err != nil {
			log.Fatal(err)
		}
		printRow(cells(s.name, medians))
	}
}

func printRow(cells []string) { fmt.Println("|", strings.Join(cells, " | "), "|") }

// cells returns a row of the table, given Parlor's seconds and then those of the peers.
func cells(name string, seconds []float64) []string {
	row := []string{name}
	for _, s := range seconds {
		row = append(row, fmt.Sprintf("%.2f", s))
	}
	if len(seconds) == 1 {
		return append(row, "")
	}
	return append(row, fmt.Sprintf("%.2f", seconds[0]/slices.Min(seconds[1:])))
}

// readSet reads FILE, or for FILE:N its first N lines.
func readSet(arg string) (set, error) {
	path, limit := arg, -1
	if i := strings.LastIndexByte(arg, ':'); i >= 0 {
		if n, err := strconv.Atoi(arg[i+1:]); err == nil && n > 0 {
			path, limit = arg[:i], n
		}
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return set{}, err
	}
	s := set{name: filepath.Base(path)}
	for i, line := range strings.Split(string(text), "\n") {
		switch fields := strings.Fields(line); {
		case len(s.moves) == limit:
			s.name += ", first " + strconv.Itoa(limit)
			return s, nil
		case len(fields) == 2:
			s.moves, s.scores = append(s.moves, fields[0]), append(s.scores, fields[1])
		case len(fields) != 0:
			return set{}, fmt.Errorf("%s, line %d: want MOVES SCORE", path, i+1)
		}
	}
	return s, nil
}

// compare returns each program's median seconds on s. The programs take turns,
// so that a change in the machine's load falls on them all.
func compare(programs []program, s set, runs int, wall bool) (medians []float64, err error) {
	seconds := make([][]float64, len(programs))
	for range runs {
		for i, p := range programs {
			took, err := p.time(s, wall)
			if err != nil {
				return nil, fmt.Errorf("%s on %s: %w", p.name, s.name, err)
			}
			seconds[i] = append(seconds[i], took.Seconds())
		}
	}
	for _, times := range seconds {
		slices.Sort(times)
		medians = append(medians, times[runs/2])
	}
	return medians, nil
}

// time runs p once on s and checks its answers.
func (p program) time(s set, wall bool) (time.Duration, error) {
	cmd := exec.CommandContext(context.Background(), p.command[0], p.command[1:]...)
	cmd.Stdin = strings.NewReader(strings.Join(s.moves, "\n") + "\n")
	start := time.Now()
	output, err := cmd.Output()
	took := time.Since(start)
	if err != nil {
		return 0, err
	}
	if !wall {
		took = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	return took, s.check(string(output))
}

// check returns an error unless output has the right score for each position.
func (s set) check(output string) error {
	lines := slices.Collect(strings.Lines(output))
	if len(lines) != len(s.scores) {
		return fmt.Errorf("%d lines of output for %d positions", len(lines), len(s.scores))
	}
	for i, line := range lines {
		if fields := strings.Fields(line); len(fields) == 0 || fields[len(fields)-1] != s.scores[i] {
			return fmt.Errorf("%s scores %s, but the answer is %q", s.moves[i], s.scores[i], line)
		}
	}
	return nil
}
