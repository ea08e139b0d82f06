package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Backup writes the SQLite room in dir, as of one moment, to a new file that can
// take the place of its [DatabaseFile]. A server may be using the room, and is
// not held up. The file appears whole or not at all.
//
// Unless replace is set, a file that has something in it is refused with an
// error that wraps [fs.ErrExist].
func Backup(ctx context.Context, dir, file string, replace bool) (Counts, error) {
	source, err := existing(dir)
	if err != nil {
		return Counts{}, err
	}
	if err := checkTarget(source, file, replace); err != nil {
		return Counts{}, err
	}
	unwritable := func(err error) (Counts, error) {
		return Counts{}, fmt.Errorf("cannot write %s: %w", file, withoutPath(err))
	}
	draft, err := os.CreateTemp(filepath.Dir(file), ".parlor-backup-*")
	if err != nil {
		return unwritable(err)
	}
	defer os.Remove(draft.Name())
	defer draft.Close()

	counts, err := copyChecked(ctx, source, draft.Name())
	if err != nil {
		return Counts{}, fmt.Errorf("cannot back up %s: %w", source, explainToOwner(err))
	}
	if err := errors.Join(draft.Sync(), draft.Close()); err != nil {
		return unwritable(err)
	}
	if err := os.Rename(draft.Name(), file); err != nil {
		return unwritable(errors.Unwrap(err))
	}
	if folder, err := os.Open(filepath.Dir(file)); err == nil {
		_ = errors.Join(folder.Sync(), folder.Close()) // not every system can sync a folder
	}
	return counts, nil
}

// existing returns the path of the database in dir, for a command that must not make one.
func existing(dir string) (string, error) {
	path := filepath.Join(dir, DatabaseFile)
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.Size() == 0:
		return "", fmt.Errorf("there is no room in %s; name the server's data folder with --data", dir)
	case err != nil:
		return "", fmt.Errorf("cannot read %s: %w", path, withoutPath(err))
	}
	return path, nil
}

func checkTarget(source, file string, replace bool) error {
	folder, _ := os.Stat(filepath.Dir(file)) // nil is the same as no file
	home, _ := os.Stat(filepath.Dir(source))
	target, _ := os.Stat(file)
	live, _ := os.Stat(source)
	name := strings.ToLower(filepath.Base(file))
	ours := name == DatabaseFile || name == lockFile || strings.HasPrefix(name, DatabaseFile+"-")
	switch {
	case os.SameFile(target, live) || (ours && os.SameFile(folder, home)):
		return fmt.Errorf("%s is a name that the room itself uses; choose another", file)
	case target == nil:
		return nil
	case !target.Mode().IsRegular():
		return fmt.Errorf("%s is not a file; give a file's name, such as parlor-backup.db", file)
	case target.Size() > 0 && !replace:
		return fmt.Errorf("%s: %w", file, fs.ErrExist)
	}
	return nil
}

// copyChecked copies a database into an empty file, and reads the copy back.
func copyChecked(ctx context.Context, source, target string) (Counts, error) {
	from, err := connect(source, readOnly)
	if err != nil {
		return Counts{}, err
	}
	defer from.Close()
	if target, err = filepath.Abs(target); err != nil { // which no longer looks like a URI
		return Counts{}, err
	}
	if _, err := from.ExecContext(ctx, `VACUUM INTO $1`, target); err != nil {
		return Counts{}, err
	}
	to, err := connect(target, readOnly)
	if err != nil {
		return Counts{}, err
	}
	defer to.Close()
	var verdict string
	if err := to.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return Counts{}, err
	}
	if verdict != "ok" {
		return Counts{}, fmt.Errorf("the copy is damaged: %q", verdict)
	}
	return count(ctx, to)
}

// setAsideStaleLog guards a restore. A server that was killed leaves its log
// behind, and SQLite would replay that into whatever file has the database's
// name. A backup is known by its header, which says that it has no log.
func setAsideStaleLog(database io.ReaderAt, path string) error {
	const modeOffset, modeWithoutLog = 18, 1
	var mode [1]byte
	if n, _ := database.ReadAt(mode[:], modeOffset); n == 0 || mode[0] != modeWithoutLog {
		return nil
	}
	if err := os.Rename(path+"-wal", path+"-wal.stale"); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
