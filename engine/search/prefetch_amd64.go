package search

// prefetch starts loading a bucket, so that the wait for memory overlaps other work.
//
//go:noescape
func prefetch(b *bucket)
