package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"parlor/internal/storage/sqlstore"
)

func newBackupCommand() *cobra.Command {
	var where storeFlags
	var force bool
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the room to a file, even while people play",
		Long: `Copy the SQLite room to FILE as of one moment, even while people play, and check the copy.

To restore it, stop the server and put the file in the data folder as ` + sqlstore.DatabaseFile + `.`,
		Example: `  parlor backup parlor-$(date +%F).db
  parlor backup --data /srv/parlor --force /mnt/backups/parlor.db`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" || args[0] == "-" {
				return errors.New("name one file to write, as in: parlor backup parlor-backup.db")
			}
			return nil
		},
	}
	where.add(cmd)
	cmd.Flag("data").Usage = "copy the room in the folder `DIR`"
	cobra.CheckErr(cmd.Flags().MarkHidden("database")) // known only so that it can be refused
	cmd.Flags().BoolVar(&force, "force", false, "replace FILE if it exists")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := readVariables(cmd); err != nil {
			return err
		}
		config, err := where.config()
		if err != nil {
			return err
		}
		if config.URL != "" && (!cmd.Flags().Changed("data") || cmd.Flags().Changed("database")) {
			return usagef("backup copies a SQLite room; back up one in PostgreSQL with pg_dump")
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		counts, err := sqlstore.Backup(ctx, config.Dir, args[0], force)
		if errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s already exists; choose another name, or add --force to replace it", args[0])
		}
		if err == nil {
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Backed up %v to %s\n", counts, args[0])
		}
		return err
	}
	return cmd
}
