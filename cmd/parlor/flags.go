package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlor/internal/storage/sqlstore"
)

// readVariables gives each of cmd's flags that the command line left out the
// value of its variable: PARLOR_PUBLIC_URL for --public-url.
func readVariables(cmd *cobra.Command) (err error) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		name := "PARLOR_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		value := os.Getenv(name)
		if value == "" || flag.Changed || flag.Annotations[cobra.FlagSetByCobraAnnotation] != nil || err != nil {
			return
		}
		if flag.Value.Set(value) != nil {
			err = usagef("%s=%q is not a valid %s", name, value, flag.Value.Type())
		}
	})
	return err
}

// storeFlags say where a room is kept.
type storeFlags struct {
	data, database string
}

func (f *storeFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.data, "data", defaultData(), "keep "+sqlstore.DatabaseFile+" in the folder `DIR`")
	cmd.Flags().StringVar(&f.database, "database", "", "use PostgreSQL at this postgres:// `URL`, in place of SQLite")
	cobra.CheckErr(cmd.MarkFlagDirname("data"))
}

func (f *storeFlags) config() (sqlstore.Config, error) {
	if f.data == "" && f.database == "" {
		return sqlstore.Config{}, errors.New("there is no home folder to keep the room in; name a folder with --data")
	}
	return sqlstore.Config{Dir: f.data, URL: f.database}, nil
}

// defaultData returns Parlor's folder among the user's data, if there is such a place.
func defaultData() string {
	home, err := os.UserHomeDir()
	xdg, local := os.Getenv("XDG_DATA_HOME"), os.Getenv("LocalAppData")
	switch {
	case runtime.GOOS == "windows" && local != "":
		return filepath.Join(local, "Parlor")
	case filepath.IsAbs(xdg):
		return filepath.Join(xdg, "parlor")
	case err != nil:
		return ""
	case runtime.GOOS == "darwin":
		return filepath.Join(home, "Library", "Application Support", "Parlor")
	}
	return filepath.Join(home, ".local", "share", "parlor")
}
