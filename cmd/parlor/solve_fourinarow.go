package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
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
empty board. It can also be a link with pos=, a picture in six lines of X, O and
dots, or a row of the UCI connect-4 data set.

A score of 0 is a draw. Any other is 22 minus the number of discs that the winner
will have played, and is positive when the side to move wins.`,
		Example: "  echo 4453 | parlor solve fourinarow --all",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkThreads(f.solver.Threads); err != nil {
				return err
			}
			return solveLines(cmd, args, readBoards, f.solve)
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

// readBoards is like readLines, but yields the rows of a picture together, as
// soon as it has six, and passes over the frame that is drawn round them.
func readBoards(input io.Reader) iter.Seq2[line, error] {
	return func(yield func(line, error) bool) {
		var picture line
		rows, frameAt := 0, 0 // frameAt is the number of the line after a picture or its frame
		flush := func() bool {
			waiting := rows > 0
			rows = 0
			return !waiting || yield(picture, nil)
		}
		for l, err := range readLines(input) {
			isRow := fourinarow.IsPictureRow(l.text)
			// Before a picture, the names of the columns could be seven moves.
			isRule := !isRow && !strings.ContainsAny(l.text, "1aA")
			switch {
			case fourinarow.IsPictureFrame(l.text) && (isRule || l.number == frameAt):
				frameAt = l.number + 1
			case !isRow:
				if !flush() || !yield(l, err) {
					return
				}
			case rows == 0:
				picture, rows = l, 1
			default:
				picture.text += "\n" + l.text
				if rows++; rows == solver.Height {
					if frameAt = l.number + 1; !flush() {
						return
					}
				}
			}
		}
		flush()
	}
}

func (f *fourInARow) solve(line string) (string, error) {
	if len(fourinarow.Fields(line)) == 0 {
		return "", nil // a spreadsheet's empty row
	}
	position, check, err := f.split(line)
	if err != nil {
		return "", err
	}
	p, moves, err := fourinarow.Read(position)
	if errors.Is(err, fourinarow.ErrScoreOrMove) && !f.check {
		return "", errors.New("the last number could be a move or a score: pass --check if it is a score, or else write all the moves together")
	}
	if err != nil {
		return "", asClause(err)
	}
	score, scores, err := f.scores(p)
	if err != nil {
		return "", err
	}
	return cmp.Or(moves, "-") + " " + scores, check(p, score)
}

// asClause returns a sentence in the form of the command line's own errors.
func asClause(err error) error {
	sentence := strings.TrimSuffix(err.Error(), ".")
	return errors.New(strings.ToLower(sentence[:1]) + sentence[1:])
}

// split parts the position from the result that follows it under --check, and
// returns the comparison with that result.
func (f *fourInARow) split(line string) (position string, check func(solver.Position, int) error, err error) {
	if !f.check {
		return line, func(solver.Position, int) error { return nil }, nil
	}
	if want := fourinarow.StatedOutcome(line); want != "" {
		return line, func(p solver.Position, score int) error {
			if p.Discs()%2 == 1 {
				score = -score
			}
			if got := [...]string{"loss", "draw", "win"}[cmp.Compare(score, 0)+1]; got != want {
				return fmt.Errorf("it is a %s for the first player, but the line expects a %s", got, want)
			}
			return nil
		}, nil
	}
	fields := fourinarow.Fields(line)
	last := len(fields) - 1
	if last < 1 {
		return "", nil, errors.New("--check needs the moves and then their expected score, as in 4453 -2")
	}
	want, err := strconv.Atoi(strings.TrimSuffix(strings.Replace(fields[last], "−", "-", 1), ".0"))
	if err != nil {
		return "", nil, fmt.Errorf("--check needs a score at the end of the line, not %.20q", fields[last])
	}
	if f.weak {
		want = cmp.Compare(want, 0)
	}
	return strings.Join(fields[:last], " "), func(_ solver.Position, score int) error {
		if score != want {
			return fmt.Errorf("the score is %d, but the line expects %d", score, want)
		}
		return nil
	}, nil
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
