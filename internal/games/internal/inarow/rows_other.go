//go:build !amd64 || purego

package inarow

func addRows(sums *[2]Row, rows *[Patterns]Row, changes []change) {
	addRowsPlainly(sums, rows, changes)
}
