package ratelimit

import (
	"hash/maphash"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The table holds at most 2 * shardCount * generationSize buckets, about 9 MB.
const (
	shardCount     = 32
	generationSize = 1024
)

// localBuckets keeps the buckets of the clients seen most recently. A client
// is forgotten only after some 30,000 others have called since it last did,
// so a flood of addresses cannot refill the bucket of one that keeps calling.
type localBuckets struct {
	rate   rate.Limit
	burst  int
	seed   maphash.Seed
	shards [shardCount]shard
}

// A shard forgets in bulk: when young fills up it becomes old, and whoever was
// still in old is dropped. That needs no list, timer or goroutine.
type shard struct {
	mu         sync.Mutex
	young, old map[[16]byte]*rate.Limiter
}

func newLocalBuckets(perSecond float64, burst int) *localBuckets {
	return &localBuckets{rate: rate.Limit(perSecond), burst: burst, seed: maphash.MakeSeed()}
}

func (b *localBuckets) take(network netip.Addr, cost int, now time.Time) verdict {
	bucket := b.bucket(network.As16())
	allowed := bucket.AllowN(now, cost)
	return verdict{allowed: allowed, tokens: max(0, bucket.TokensAt(now))}
}

func (b *localBuckets) bucket(key [16]byte) *rate.Limiter {
	s := &b.shards[maphash.Comparable(b.seed, key)%shardCount]
	s.mu.Lock()
	defer s.mu.Unlock()
	if bucket := s.young[key]; bucket != nil {
		return bucket
	}
	bucket := s.old[key]
	if bucket == nil {
		bucket = rate.NewLimiter(b.rate, b.burst)
	}
	if s.young == nil || len(s.young) == generationSize {
		s.old, s.young = s.young, map[[16]byte]*rate.Limiter{}
	}
	s.young[key] = bucket
	return bucket
}
