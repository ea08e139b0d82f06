package main

import (
	"testing"

	"golang.org/x/sys/unix"

	"parlor/internal/parlortest"
)

// A limit on the size of the server's files makes its writes fail as a full disk
// does, and needs no root.
func TestAFullDiskRefusesMovesUntilThereIsRoom(t *testing.T) {
	t.Parallel()
	s := parlortest.Start(t)
	var usual unix.Rlimit
	if err := unix.Getrlimit(unix.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	limit := func(size uint64) func() {
		return func() {
			if err := unix.Prlimit(s.Process().Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}, nil); err != nil {
				t.Fatal(err)
			}
		}
	}
	outage(t, s, "full", limit(0), limit(usual.Cur))
}
