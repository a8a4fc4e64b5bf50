package ratelimit

import (
	"sync"
	"time"

	"github.com/dchess/dchess/api/internal/caller"
)

// generationSize bounds the table at twice as many buckets, about 9 MB.
const generationSize = 28_000

// localBuckets keeps the buckets of the callers seen most recently. One is
// forgotten only after a generation of others have called since it last did, so
// a flood of addresses cannot refill the bucket of one that keeps calling.
//
// It forgets in bulk: when young fills up it becomes old, and whoever was still
// in old is dropped. That needs no list, timer or goroutine.
type localBuckets struct {
	start time.Time

	mu         sync.Mutex
	young, old map[caller.Caller]*level
}

// level is how far a bucket was from full at some moment. Its zero is a full bucket.
type level struct {
	spent float64
	at    time.Duration // since start
}

func newLocalBuckets() *localBuckets {
	return &localBuckets{start: time.Now(), young: map[caller.Caller]*level{}}
}

// apply has a twin in charge.lua.
func (b *localBuckets) apply(buckets []bucket, c charge, moment time.Time) verdict {
	now := moment.Sub(b.start)
	b.mu.Lock()
	defer b.mu.Unlock()
	v := verdict{allowed: true}
	var levels [mostBuckets]*level
	for i, bucket := range buckets {
		l := b.level(bucket.owner)
		if now > l.at {
			l.spent, l.at = max(l.spent-(now-l.at).Seconds()*bucket.Rate, 0), now
		}
		if !c.onCredit && c.tokens[i] > 0 && l.spent+float64(c.tokens[i]) > float64(bucket.Burst) {
			v.allowed = false
		}
		levels[i] = l
	}
	for i, bucket := range buckets {
		if v.allowed {
			levels[i].spent = max(levels[i].spent+float64(c.tokens[i]), 0)
		}
		v.left[i] = float64(bucket.Burst) - levels[i].spent
	}
	return v
}

func (b *localBuckets) level(owner caller.Caller) *level {
	if l := b.young[owner]; l != nil {
		return l
	}
	l := b.old[owner]
	if l == nil {
		l = new(level)
	}
	if len(b.young) == generationSize {
		b.old, b.young = b.young, map[caller.Caller]*level{}
	}
	b.young[owner] = l
	return l
}
