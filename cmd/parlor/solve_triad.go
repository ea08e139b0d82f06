package main

import (
	"encoding/json"
	"slices"

	"github.com/spf13/cobra"

	"parlor/internal/games/triad/board"
	"parlor/internal/games/triad/solver"
)

func newSolveTriadCommand() *cobra.Command {
	var all bool
	var threads int
	cmd := &cobra.Command{
		Use:   "triad [FILE]",
		Short: "Score positions of Triad",
		Long: `Score positions of Triad, one JSON object a line, from FILE or standard input.

A card is its ranks (top, right, bottom, left; A for 10) and perhaps an element,
as in "1A53" or "2345:fire". The board lists nine cells, 0 to 8, row by row:
null, or {"card":"5555","owner":1}. The score is the final margin for the seat
whose turn it is, under best play.`,
		Example: `  echo '{"rules":["same"],"turn":0,"hands":[["1A53","2345","6262"],["7117","4444","5236"]],` +
			`"board":[{"card":"5555","owner":1},null,{"card":"3478","owner":0},null,null,null,` +
			`{"card":"2929","owner":0},null,{"card":"6611","owner":1}]}' | parlor solve triad`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := checkThreads(threads); err != nil {
				return err
			}
			team := make(solver.Team, threads)
			return solveLines(cmd, args, readObjects, func(line string) (string, error) { return solveTriad(team, line, all) })
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "list every best move")
	cmd.Flags().IntVar(&threads, "threads", 1, "search each position on `N` threads")
	return cmd
}

type triadMove struct {
	Card string `json:"card"`
	Cell int    `json:"cell"`
}

func solveTriad(team solver.Team, line string, all bool) (string, error) {
	p, err := board.Parse([]byte(line))
	if err != nil {
		return "", err
	}
	score, moves := team.Best(p, all)
	best := []triadMove{}
	for _, m := range moves {
		// Two equal cards in a hand make the same move.
		if move := (triadMove{p.Hands[p.Turn][m.Card].String(), m.Cell}); !slices.Contains(best, move) {
			best = append(best, move)
		}
	}
	text, err := json.Marshal(struct {
		Score int         `json:"score"`
		Best  []triadMove `json:"best"`
	}{score, best})
	if err == nil && p.Elements != [board.Cells]string{} && !p.Rules.Has(board.Elemental) {
		err = warning(`the cells' elements count for nothing, since "rules" lacks "elemental"`)
	}
	return string(text), err
}
