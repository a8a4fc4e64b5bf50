package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// askForLargePages spares most look-ups in a large table a walk of the page tables.
func askForLargePages(buckets []bucket) {
	const largePage = 2 << 20
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&buckets[0])), len(buckets)*bucketBytes)
	if skip := int(-uintptr(unsafe.Pointer(&memory[0])) % largePage); len(memory) >= skip+largePage {
		_ = unix.Madvise(memory[skip:][:(len(memory)-skip)/largePage*largePage], unix.MADV_HUGEPAGE) // it is only advice
	}
}
