package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// maxThreads bounds --threads, far above any number that helps.
const maxThreads = 256

func newSolveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Find the result of perfect play from given positions",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return usagef("name the game to solve, as in 'parlor solve fourinarow'")
		},
	}
	cmd.AddCommand(newSolveFourInARowCommand(), newSolveTriadCommand())
	return cmd
}

// checkThreads returns a usage error unless n is a fit value for --threads.
func checkThreads(n int) error {
	if n < 1 || n > maxThreads {
		return usagef("--threads must be from 1 to %d, not %d", maxThreads, n)
	}
	return nil
}

// A warning is reported as an error is, but its line has not failed.
type warning string

func (w warning) Error() string { return "warning: " + string(w) }

// A reader splits input into the positions that it holds.
type reader func(io.Reader) iter.Seq2[line, error]

// solveLines calls solve on each position in the file that args names, or in
// standard input, and prints each result as soon as it is known. An error is
// reported with its line's number, and the other lines are still solved; solve
// may return both a result and an error.
func solveLines(cmd *cobra.Command, args []string, read reader, solve func(line string) (string, error)) error {
	input := cmd.InOrStdin()
	if len(args) > 0 && args[0] != "-" {
		file, err := os.Open(args[0])
		if errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("there is no file %q: positions come from a file, or from standard input", args[0])
		}
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		input = file
	}
	if isTerminal(input) {
		cmd.PrintErrln("Type one position a line. Ctrl-D ends (Ctrl-Z and Enter on Windows).")
	}
	total := unknownTotal
	if isTerminal(cmd.ErrOrStderr()) {
		total = countPositions(input, read)
	}
	progress := newProgress(cmd.ErrOrStderr(), "positions", total, 0)
	_ = progress.Clear() // it shows only while a position is being solved, so as not to mix with results

	lines, bad := 0, 0
	for line, err := range read(input) {
		if err != nil && !isLineError(err) {
			return err
		}
		lines++
		result := ""
		if err == nil {
			_ = progress.Set(lines - 1)
			result, err = solve(line.text)
			_ = progress.Clear()
		}
		if result != "" {
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), result); err != nil {
				return err
			}
		}
		if err == nil {
			continue
		}
		cmd.PrintErrf("line %d: %v\n", line.number, err)
		if !errors.As(err, new(warning)) {
			bad++
		}
	}
	if lines == 0 {
		cmd.PrintErrln("The input holds no positions.")
	}
	if bad > 0 {
		return fmt.Errorf("%d of %d lines failed", bad, lines)
	}
	return nil
}

// countPositions returns the number of positions in input if it can be read without using it up.
func countPositions(input io.Reader, read reader) int {
	file, ok := input.(interface {
		io.ReaderAt
		io.Seeker
	})
	if !ok || isTerminal(input) {
		return unknownTotal
	}
	offset, err := file.Seek(0, io.SeekCurrent)
	if err != nil {
		return unknownTotal
	}
	n := 0
	for range read(io.NewSectionReader(file, offset, 1<<62)) {
		n++
	}
	return cmp.Or(n, unknownTotal)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
