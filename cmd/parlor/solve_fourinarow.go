package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"parlor/internal/games/fourinarow"
	"parlor/internal/games/fourinarow/solver"
)

// fourInARow answers the lines of 'parlor solve fourinarow'.
type fourInARow struct {
	solver           solver.Solver
	all, weak, check bool
}

func newSolveFourInARowCommand() *cobra.Command {
	var f fourInARow
	cmd := &cobra.Command{
		Use:   "fourinarow [FILE]",
		Short: "Score positions of Four in a Row",
		Long: `Score positions of Four in a Row, one a line, from FILE or standard input.

A position is the columns played, 1 to 7 or a to g from the left, and - is the
empty board. A score of 0 is a draw. Any other is 22 minus the number of discs
that the winner will have played, and is positive when the side to move wins.`,
		Example: "  echo 4453 | parlor solve fourinarow --all",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkThreads(f.solver.Threads); err != nil {
				return err
			}
			return solveLines(cmd, args, readLines, f.solve)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&f.all, "all", false, "score each of the seven moves, with x for a full column")
	flags.BoolVar(&f.weak, "weak", false, "tell only a win (1) from a draw (0) and a loss (-1)")
	flags.BoolVar(&f.check, "check", false, "compare with the score at the end of each line")
	flags.BoolVar(&f.solver.NoBook, "no-book", false, "search even positions that the opening book holds")
	flags.IntVar(&f.solver.Threads, "threads", 1, "search each position on `N` threads")
	return cmd
}

func (f *fourInARow) solve(line string) (string, error) {
	fields := fourinarow.Fields(line)
	if len(fields) == 0 {
		return "", nil // a spreadsheet's empty row
	}
	fields, want, err := f.split(fields)
	if err != nil {
		return "", err
	}
	p, moves, err := fourinarow.Read(fields)
	if errors.Is(err, solver.ErrAmbiguous) && !f.check {
		return "", fmt.Errorf("%w: pass --check if it is a score, or else write all the moves together", err)
	}
	if err != nil {
		return "", err
	}
	score, scores, err := f.scores(p)
	if err != nil {
		return "", err
	}
	if f.check && score != want {
		err = fmt.Errorf("the score is %d, but the line expects %d", score, want)
	}
	return moves + " " + scores, err
}

// split parts the moves from the expected score that follows them under --check.
func (f *fourInARow) split(fields []string) (moves []string, want int, err error) {
	if !f.check {
		return fields, 0, nil
	}
	last := len(fields) - 1
	if last < 1 {
		return nil, 0, errors.New("--check needs the moves and then their expected score, as in 4453 -2")
	}
	if want, err = strconv.Atoi(strings.TrimSuffix(strings.Replace(fields[last], "−", "-", 1), ".0")); err != nil {
		return nil, 0, fmt.Errorf("--check needs a score at the end of the line, not %.20q", fields[last])
	}
	if f.weak {
		want = max(-1, min(want, 1))
	}
	return fields[:last], want, nil
}

// scores returns the score of p, and the text to print for it.
func (f *fourInARow) scores(p solver.Position) (score int, text string, err error) {
	one, each := f.solver.Score, f.solver.Scores
	if f.weak {
		one, each = f.solver.Outcome, f.solver.Outcomes
	}
	if !f.all {
		score, err = one(p)
		return score, strconv.Itoa(score), err
	}
	scores, err := each(p)
	if err != nil {
		return 0, "", err
	}
	words := make([]string, len(scores))
	for column, score := range scores {
		words[column] = strconv.Itoa(score)
		if score == solver.NoMove {
			words[column] = "x"
		}
	}
	if score = slices.Max(scores[:]); p.Over() {
		score, err = one(p)
	}
	return score, strings.Join(words, " "), err
}
