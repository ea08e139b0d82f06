package solver

import (
	"syscall"
	"unsafe"
)

// useHugePages asks for 2 MB pages behind buckets. With small pages nearly
// every look-up misses the processor's cache of addresses as well.
func useHugePages(buckets []bucket) {
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // only advice: the table works without
}
