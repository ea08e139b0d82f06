package pgtest

import (
	"os"
	"syscall"
)

// nobody is the user and group that PostgreSQL runs as for root, whom it refuses.
const nobody = 65534

// newFolder returns a temporary folder that PostgreSQL can write. It is under
// /tmp, as TMPDIR may be closed to other users, or too long for a socket's name.
func newFolder() (string, error) {
	dir, err := os.MkdirTemp("/tmp", "parlor-postgres-")
	if err == nil && os.Geteuid() == 0 {
		err = os.Chown(dir, nobody, nobody)
	}
	return dir, err
}

// attributes also end PostgreSQL if the tests are killed.
func attributes() *syscall.SysProcAttr {
	a := &syscall.SysProcAttr{Pdeathsig: syscall.SIGQUIT}
	if os.Geteuid() == 0 {
		a.Credential = &syscall.Credential{Uid: nobody, Gid: nobody}
	}
	return a
}
