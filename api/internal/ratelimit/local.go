package ratelimit

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/dchess/dchess/api/internal/caller"
)

// generationSize bounds the table at twice as many buckets.
const generationSize = 28_000

// localBuckets keeps the buckets of the callers seen most recently. One is
// forgotten only after a generation of others have called since it last did, so
// a flood of addresses cannot refill the bucket of one that keeps calling.
//
// It forgets in bulk: when young fills up it becomes old, and whoever was still
// in old is dropped. That needs no list, timer or goroutine.
type localBuckets struct {
	mu         sync.Mutex
	young, old map[caller.Caller]*rate.Limiter
}

func newLocalBuckets() *localBuckets {
	return &localBuckets{young: map[caller.Caller]*rate.Limiter{}}
}

// apply charges every bucket or none, as charge.lua does in Redis.
func (b *localBuckets) apply(buckets []bucket, c charge) verdict {
	b.mu.Lock()
	defer b.mu.Unlock()
	now := time.Now() // under the lock, as a limiter earns twice for time that runs backwards
	v := verdict{allowed: true}
	var limiters [maxBuckets]*rate.Limiter
	for i, bucket := range buckets {
		limiters[i] = b.limiter(bucket)
		if !c.onCredit && c.tokens[i] > 0 && limiters[i].TokensAt(now) < float64(c.tokens[i]) {
			v.allowed = false
		}
	}
	for i := range buckets {
		if v.allowed {
			// A reservation may run the bucket into debt, and one below zero is a refund.
			limiters[i].ReserveN(now, c.tokens[i])
		}
		v.left[i] = limiters[i].TokensAt(now)
	}
	return v
}

func (b *localBuckets) limiter(bucket bucket) *rate.Limiter {
	if l := b.young[bucket.owner]; l != nil {
		return l
	}
	l := b.old[bucket.owner]
	if l == nil {
		l = rate.NewLimiter(rate.Limit(bucket.Rate), bucket.Burst)
	}
	if len(b.young) == generationSize {
		b.old, b.young = b.young, map[caller.Caller]*rate.Limiter{}
	}
	b.young[bucket.owner] = l
	return l
}
