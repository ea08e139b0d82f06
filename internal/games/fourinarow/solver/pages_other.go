//go:build !linux

package solver

func useHugePages([]bucket) {}
