package ratelimit

import (
	"context"
	_ "embed"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/gomodule/redigo/redis"
)

const (
	// keyPrefix has a hash tag, as a cluster lets a script use only keys of one slot.
	keyPrefix = "rate:dchess:{buckets}:"
	// requestTimeout is the longest that a request waits for Redis.
	requestTimeout = 100 * time.Millisecond
	// probeInterval is how often a failed Redis is tried again, and for how long.
	probeInterval = time.Second
	// maxProbeInterval is what that grows to where a request has to wait for it.
	maxProbeInterval = time.Minute
)

//go:embed charge.lua
var chargeSource string

var chargeScript = redis.NewScript(-1, chargeSource)

// sharedBuckets keeps the buckets in Redis. After a failure, requests do without
// it until a probe has found it well.
type sharedBuckets struct {
	pool    *redis.Pool
	logger  *slog.Logger
	freezes bool
	timeout time.Duration

	down    atomic.Bool
	probing atomic.Bool
	probeAt atomic.Int64  // Unix nanoseconds
	pause   time.Duration // before the next probe; it belongs to whoever set probing
}

func newSharedBuckets(cfg Config) (*sharedBuckets, error) {
	pool, err := newPool(cfg.RedisURL)
	if err != nil {
		return nil, err
	}
	return &sharedBuckets{pool: pool, logger: cfg.Logger, freezes: cfg.Freezes, timeout: requestTimeout, pause: probeInterval}, nil
}

// apply reports false if Redis could not decide.
func (s *sharedBuckets) apply(buckets []bucket, c charge) (verdict, bool) {
	if s.down.Load() && !s.recovered() {
		return verdict{}, false
	}
	keys, args := make([]string, len(buckets)), []any{c.onCredit}
	for i, b := range buckets {
		keys[i], args = keyPrefix+b.owner.String(), append(args, b.Rate, b.Burst, c.tokens[i])
	}
	v, err := s.run(s.timeout, keys, args...)
	if err != nil {
		s.probeAt.Store(time.Now().Add(probeInterval).UnixNano())
		if s.down.CompareAndSwap(false, true) {
			s.logger.Warn("Redis is not answering, so this instance limits on its own", "error", err)
		}
	}
	return v, err == nil
}

// recovered starts a probe if one is due. It waits for the outcome only in a
// process that freezes, where a probe left in the background would wake to find
// its time gone, every time.
func (s *sharedBuckets) recovered() bool {
	// A longer wait than we ever set means that the system's clock was put back.
	if wait := time.Until(time.Unix(0, s.probeAt.Load())); wait > 0 && wait <= maxProbeInterval || !s.probing.CompareAndSwap(false, true) {
		return false
	}
	if s.freezes {
		return s.probe()
	}
	go s.probe()
	return false
}

// probe asks twice: at leisure, to connect, and then as hurriedly as a request
// would, so that a Redis that is up but slow does not flap. It charges a bucket
// because a full or read-only Redis still answers PING.
func (s *sharedBuckets) probe() (well bool) {
	defer s.probing.Store(false)
	for _, timeout := range []time.Duration{probeInterval, s.timeout / 2} {
		if _, err := s.run(timeout, []string{keyPrefix + "probe"}, true, maxRate, 1, 1); err != nil {
			if s.freezes {
				s.pause = min(2*s.pause, maxProbeInterval)
			}
			s.probeAt.Store(time.Now().Add(s.pause).UnixNano())
			return false
		}
	}
	s.pause = probeInterval
	s.logger.Info("Redis is back, so the rate limit is shared again")
	s.down.Store(false)
	return true
}

// run ignores the request's context: a client hanging up is no fault of Redis.
func (s *sharedBuckets) run(timeout time.Duration, keys []string, args ...any) (verdict, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	conn, err := s.pool.GetContext(ctx)
	if err != nil {
		return verdict{}, err
	}
	defer conn.Close()
	answer, err := redis.Float64s(chargeScript.DoContext(ctx, conn, redis.Args{len(keys)}.AddFlat(keys).Add(args...)...))
	if err != nil {
		return verdict{}, err
	}
	if len(answer) != 1+len(keys) {
		return verdict{}, fmt.Errorf("the script answered %v", answer)
	}
	v := verdict{allowed: answer[0] == 1}
	copy(v.left[:], answer[1:])
	return v, nil
}
