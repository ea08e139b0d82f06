//go:build !linux

package main

import "time"

// Only Linux tells the CPU time of another process while it runs.
const clockName = "elapsed time"

var started = time.Now()

func clock(int) time.Duration { return time.Since(started) }

func running(int) bool { return false }
