package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"
)

const clockName = "CPU time"

// clock returns the CPU time that all threads of a process have used.
func clock(pid int) time.Duration {
	const scheduler = 2 // the kind of clock that clock_getcpuclockid(3) names
	var t unix.Timespec
	if err := unix.ClockGettime(int32(^pid<<3|scheduler), &t); err != nil {
		log.Fatalf("the CPU time of process %d: %v", pid, err)
	}
	return time.Duration(t.Nano())
}

// running reports whether a thread of a process is using a processor or waiting for one.
func running(pid int) bool {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/status", pid))
	for _, path := range threads {
		if status, _ := os.ReadFile(path); bytes.Contains(status, []byte("State:\tR")) {
			return true
		}
	}
	return false
}
