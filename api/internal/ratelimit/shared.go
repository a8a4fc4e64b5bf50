package ratelimit

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/go-redis/redis_rate/v10"
	"github.com/redis/go-redis/v9"
)

const (
	keyPrefix = "dchess:"
	// patience is the longest that a request waits for Redis.
	patience = 100 * time.Millisecond
	// probeEvery is how often a failed Redis is tried again, and for how long.
	probeEvery = time.Second
	// roundingSlack makes up for Redis counting time in floats, by which a
	// whole number of tokens spent can come out a hair over.
	roundingSlack = 1e-3
)

// sharedBuckets keeps the buckets in Redis. After a failure no request waits
// for it again until a probe in the background has found it well.
type sharedBuckets struct {
	limiter  *redis_rate.Limiter
	limit    redis_rate.Limit
	logger   *slog.Logger
	patience time.Duration

	down     atomic.Bool
	probing  atomic.Bool
	probedAt atomic.Int64 // Unix nanoseconds
}

func newSharedBuckets(cfg Config) (*sharedBuckets, error) {
	options, err := redis.ParseURL(cfg.RedisURL)
	if err != nil {
		if quoting, ok := errors.AsType[*url.Error](err); ok {
			err = quoting.Err // without the URL, which may hold a password
		}
		return nil, fmt.Errorf("the Redis URL should look like redis://host:6379/0: %w", err)
	}
	options.ContextTimeoutEnabled = true
	options.Protocol = 2 // no push messages are wanted, and connecting takes fewer round trips
	options.DisableIdentity = true
	options.MaxRetries = -1
	options.DialerRetries = 1
	options.DialerRetryTimeout = time.Millisecond
	options.DialTimeout = probeEvery
	return &sharedBuckets{
		limiter:  redis_rate.NewLimiter(redis.NewClient(options)),
		limit:    redis_rate.Limit{Rate: 1, Period: time.Duration(float64(time.Second) / cfg.Rate), Burst: cfg.Burst},
		logger:   cfg.Logger,
		patience: patience,
	}, nil
}

// take reports false if Redis could not decide.
func (s *sharedBuckets) take(network netip.Addr, cost int) (verdict, bool) {
	if s.down.Load() {
		if time.Since(time.Unix(0, s.probedAt.Load())).Abs() >= probeEvery && s.probing.CompareAndSwap(false, true) {
			go s.probe()
		}
		return verdict{}, false
	}
	result, err := s.ask(network.String(), cost, s.patience)
	if err != nil {
		s.probedAt.Store(time.Now().UnixNano())
		if s.down.CompareAndSwap(false, true) {
			s.logger.Warn("Redis is not answering, so this instance limits on its own", "error", err)
		}
		return verdict{}, false
	}
	owed := float64(result.ResetAfter)/float64(s.limit.Period) - roundingSlack
	return verdict{allowed: result.Allowed > 0, tokens: max(0, float64(s.limit.Burst)-owed)}, true
}

// probe asks twice: at leisure, to connect, and then as hurriedly as a request
// would, so that a Redis that is up but slow does not flap. It charges a token
// because a full or read-only Redis still answers PING.
func (s *sharedBuckets) probe() {
	defer s.probing.Store(false)
	defer func() { s.probedAt.Store(time.Now().UnixNano()) }()
	for _, timeout := range []time.Duration{probeEvery, s.patience / 2} {
		if _, err := s.ask("probe:"+time.Now().Format(time.RFC3339Nano), 1, timeout); err != nil {
			return
		}
	}
	s.logger.Info("Redis is back, so the rate limit is shared again")
	s.down.Store(false)
}

// ask ignores the request's context: a client hanging up is no fault of Redis.
func (s *sharedBuckets) ask(key string, cost int, timeout time.Duration) (*redis_rate.Result, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	return s.limiter.AllowN(ctx, keyPrefix+key, s.limit, cost)
}
