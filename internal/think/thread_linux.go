package think

import "syscall"

// lowerPriority acts on the calling thread alone. Where a sandbox forbids it,
// thinking merely shares the cores evenly.
func lowerPriority(by int) {
	const base = 20 // the system call returns this less the nice value
	if priority, err := syscall.Getpriority(syscall.PRIO_PROCESS, 0); err == nil {
		_ = syscall.Setpriority(syscall.PRIO_PROCESS, 0, base-priority+by)
	}
}
