package ratelimit

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"
)

const (
	keyPrefix = "rate:dchess:"
	// patience is the longest that a request waits for Redis.
	patience = 100 * time.Millisecond
	// probeEvery is how often a failed Redis is tried again, and for how long.
	probeEvery = time.Second
	// rarestProbe is how seldom that becomes where a request has to wait for it.
	rarestProbe = time.Minute
)

//go:embed charge.lua
var chargeSource string

// sharedBuckets keeps the buckets in Redis. After a failure, requests do without
// it until a probe has found it well.
type sharedBuckets struct {
	client   *redis.Client
	script   *redis.Script
	logger   *slog.Logger
	freezes  bool
	patience time.Duration

	down    atomic.Bool
	probing atomic.Bool
	probeAt atomic.Int64  // Unix nanoseconds
	pause   time.Duration // before the next probe; it belongs to whoever set probing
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
		client: redis.NewClient(options), script: redis.NewScript(chargeSource),
		logger: cfg.Logger, freezes: cfg.Freezes, patience: patience, pause: probeEvery,
	}, nil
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
	v, err := s.ask(s.patience, keys, args...)
	if err != nil {
		s.probeAt.Store(time.Now().Add(probeEvery).UnixNano())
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
	if wait := time.Until(time.Unix(0, s.probeAt.Load())); wait > 0 && wait <= rarestProbe || !s.probing.CompareAndSwap(false, true) {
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
	for _, timeout := range []time.Duration{probeEvery, s.patience / 2} {
		if _, err := s.ask(timeout, []string{keyPrefix + "probe"}, true, maxRate, 1, 1); err != nil {
			if s.freezes {
				s.pause = min(2*s.pause, rarestProbe)
			}
			s.probeAt.Store(time.Now().Add(s.pause).UnixNano())
			return false
		}
	}
	s.pause = probeEvery
	s.logger.Info("Redis is back, so the rate limit is shared again")
	s.down.Store(false)
	return true
}

// ask ignores the request's context: a client hanging up is no fault of Redis.
func (s *sharedBuckets) ask(timeout time.Duration, keys []string, args ...any) (verdict, error) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	answer, err := s.script.Run(ctx, s.client, keys, args...).Float64Slice()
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
