package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"parlor/internal/storage/sqlstore"
)

func newMigrateCommand() *cobra.Command {
	var where storeFlags
	cmd := &cobra.Command{
		Use:   "migrate --database URL",
		Short: "Move a SQLite room into PostgreSQL",
		Long: `Copy the whole SQLite room into an empty PostgreSQL database, and check every row.
Stop the server first. Links and players' identities keep working, and the SQLite
file stays where it is.

Upgrades need no command: a server brings its database up to date as it starts.`,
		Example:           "  parlor migrate --data /srv/parlor --database postgres://parlor@db.example.org/parlor",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	where.add(cmd)
	cmd.Flag("data").Usage = "copy the room in the folder `DIR`"
	cmd.Flag("database").Usage = "the postgres:// `URL` of an empty database"
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := readVariables(cmd); err != nil {
			return err
		}
		if where.data == "" || where.database == "" {
			return usagef("name the database to fill with --database postgres://…, and the room to copy with --data")
		}
		counts, err := sqlstore.CopyToPostgres(cmd.Context(), where.data, where.database)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(cmd.OutOrStdout(), "Copied and checked %v\n", counts); err != nil {
			return err
		}
		cmd.PrintErrln("From now on, serve the room with the same --database.")
		return nil
	}
	return cmd
}
