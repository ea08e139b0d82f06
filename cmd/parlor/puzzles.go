package main

import (
	"bufio"
	"encoding/json"
	"strings"

	"github.com/spf13/cobra"

	"parlor/internal/games"
)

func newPuzzlesCommand() *cobra.Command {
	var ids []string
	for _, g := range games.All() {
		if g.Puzzles != nil {
			ids = append(ids, g.ID)
		}
	}
	return &cobra.Command{
		Use:   "puzzles GAME",
		Short: "Print a game's built-in puzzles",
		Long: "Print a game's built-in puzzles with their solutions, a JSON object a line, easiest first.\n" +
			"The games with puzzles are " + strings.Join(ids, ", ") + ".",
		Example:   "  parlor puzzles " + ids[0] + " | head -n 1",
		Args:      cobra.ExactArgs(1),
		ValidArgs: ids,
		RunE: func(cmd *cobra.Command, args []string) error {
			g, err := games.All().Find(args[0])
			if err != nil || g.Puzzles == nil {
				return usagef("there are no puzzles for %.40q; the games with puzzles are %s", args[0], strings.Join(ids, ", "))
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for _, p := range g.Puzzles.All() {
				if err := json.NewEncoder(out).Encode(p); err != nil {
					return err
				}
			}
			return out.Flush()
		},
	}
}
