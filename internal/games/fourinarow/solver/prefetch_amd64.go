//go:build !purego

package solver

// prefetch starts to load the buckets from memory, without waiting for them.
//
//go:noescape
func prefetch(buckets *[8]*bucket)
