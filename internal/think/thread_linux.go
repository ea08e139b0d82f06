package think

import (
	"time"

	"golang.org/x/sys/unix"
)

// thinkingSlice is longer than the kernel's usual few milliseconds. Since Linux
// 6.12 a thread that wakes may interrupt one with a longer slice at once.
const thinkingSlice = 10 * time.Millisecond

// lowerPriority acts on the calling thread alone. Where a sandbox forbids it,
// thinking merely shares the cores evenly.
func lowerPriority(by int) {
	if attr, err := unix.SchedGetAttr(0, 0); err == nil {
		attr.Nice = min(attr.Nice+int32(by), 19)
		attr.Runtime = uint64(thinkingSlice)
		_ = unix.SchedSetAttr(0, attr, 0)
	}
}
