//go:build !amd64 || purego

package solver

func prefetch(*[8]*bucket) {}
