//go:build !purego

package inarow

import "golang.org/x/sys/cpu"

func addRows(sums *[2]Row, rows *[Patterns]Row, changes []change) {
	if cpu.X86.HasAVX2 {
		addRowsAVX2(sums, rows, changes)
	} else {
		addRowsPlainly(sums, rows, changes)
	}
}

//go:noescape
func addRowsAVX2(sums *[2]Row, rows *[Patterns]Row, changes []change)
