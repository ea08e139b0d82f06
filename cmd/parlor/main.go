// Parlor serves a game room to the browser, and solves and measures its games
// on the command line.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

// Exit statuses other than 0.
const (
	exitFailed = 1 // the command failed, or some input was bad
	exitUsage  = 2 // the command line was wrong
)

// usageError marks a mistake in the command line that a command finds itself.
type usageError struct{ error }

// usagef returns an error that ends the program with [exitUsage].
func usagef(format string, args ...any) error {
	return usageError{fmt.Errorf(format, args...)}
}

func main() {
	cobra.MousetrapHelpText = "" // or else a double click on Windows would not open the room
	root := newRootCommand()
	root.SetArgs(arguments(os.Args))
	os.Exit(run(context.Background(), root))
}

func newRootCommand() *cobra.Command {
	root := serving(&cobra.Command{
		Use:   "parlor",
		Short: "A game room for a family, a class or a club",
		Long:  "Parlor is a game room for a family, a class or a club. With no command it serves the room.",
		Example: `  parlor          play on this computer
  parlor --lan    play from every phone at home`,
		Version: version(),
	})
	root.AddCommand(newServeCommand(), newVersionCommand())
	root.AddCommand(newSolveCommand(), newPuzzlesCommand(), newArenaCommand(), newEngineCommand(), newBackupCommand(), newMigrateCommand())
	return root
}

// run executes root, reports any error in one line and returns the exit status.
func run(ctx context.Context, root *cobra.Command) int {
	// Cobra checks flags and arguments before this hook, so an error that
	// comes without it is about usage.
	started := false
	root.PersistentPreRun = func(*cobra.Command, []string) { started = true }
	root.SilenceErrors, root.SilenceUsage = true, true

	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	root.PrintErrln("parlor:", err)
	if !started || errors.As(err, new(usageError)) {
		root.PrintErrf("Run '%s --help' for usage.\n", cmd.CommandPath())
		return exitUsage
	}
	return exitFailed
}
