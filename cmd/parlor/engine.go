package main

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"parlor/internal/games/gomoku/piskvork"
)

func newEngineCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "engine gomoku",
		Short: "Play Gomoku for another program, by the Piskvork protocol",
		Long: "Play Gomoku for a tournament manager or a board, by the Piskvork protocol on standard\n" +
			"input and output. A copy of this program whose name starts with \"pbrain-\" does the\n" +
			"same when it is given no arguments, which is how managers start an engine.",
		Example:   `  printf 'START 15\nINFO timeout_turn 100\nTURN 7,7\nEND\n' | parlor engine gomoku`,
		ValidArgs: []string{"gomoku"},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] != "gomoku" {
				return usagef("only Gomoku has an engine: run 'parlor engine gomoku'")
			}
			return piskvork.Serve(cmd.InOrStdin(), cmd.OutOrStdout(), version())
		},
	}
}

// arguments returns the arguments of a command line, which are those of the
// engine if there are none and the program is named as managers name engines.
func arguments(commandLine []string) []string {
	if len(commandLine) == 1 && strings.HasPrefix(strings.ToLower(filepath.Base(commandLine[0])), "pbrain-") {
		return []string{"engine", "gomoku"}
	}
	return commandLine[1:]
}
