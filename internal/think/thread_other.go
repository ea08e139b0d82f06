//go:build !linux

package think

// lowerPriority does nothing here, since a nice value would apply to the whole process.
func lowerPriority(int) {}
