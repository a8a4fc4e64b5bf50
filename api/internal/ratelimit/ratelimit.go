// Package ratelimit gives each caller a bucket of tokens, kept in bounded
// memory or shared between instances through Redis.
package ratelimit

import (
	"cmp"
	"fmt"
	"log/slog"
	"math"

	"github.com/dchess/dchess/api/internal/caller"
)

// The bounds on the settings keep every wait within a time.Duration.
const (
	minRate  = 1e-4
	maxRate  = 1e9
	maxBurst = 1e9
)

// Allowance is the shape of a bucket.
type Allowance struct {
	Rate  float64 // tokens a second; 0 for no limit
	Burst int     // the size of the bucket
}

// Config sets up a Limiter.
type Config struct {
	Each Allowance            // for each address, and each user of a key
	Keys map[string]Allowance // by name

	RedisURL string       // where instances share their buckets; empty for nowhere
	Freezes  bool         // the process runs only while it has a request
	Logger   *slog.Logger // told when Redis fails and recovers; may be nil
}

// Limiter keeps the buckets. It is safe for concurrent use.
type Limiter struct {
	each   *policy // nil for no limit, as in keys
	keys   map[string]*policy
	local  *localBuckets
	shared *sharedBuckets // nil without Redis
}

// New does not wait for Redis, so an instance starts even while that is down.
func New(cfg Config) (l *Limiter, err error) {
	l = &Limiter{keys: map[string]*policy{}, local: newLocalBuckets()}
	if l.each, err = newPolicy(cfg.Each); err != nil {
		return nil, err
	}
	for name, allowance := range cfg.Keys {
		if l.keys[name], err = newPolicy(allowance); err != nil {
			return nil, fmt.Errorf("for the API key %s, %w", name, err)
		}
	}
	if cfg.RedisURL != "" && (l.each != nil || len(l.keys) > 0) {
		cfg.Logger = cmp.Or(cfg.Logger, slog.New(slog.DiscardHandler))
		if l.shared, err = newSharedBuckets(cfg); err != nil {
			return nil, err
		}
	}
	return l, nil
}

// policy is an Allowance that limits.
type policy struct {
	Allowance
	header []string // RateLimit-Policy, ready made
}

func newPolicy(a Allowance) (*policy, error) {
	switch {
	case a.Rate == 0:
		return nil, nil //nolint:nilnil // no policy is no limit
	case !(a.Rate >= minRate && a.Rate <= maxRate):
		return nil, fmt.Errorf("the rate must be 0 (no limit), or from %g to %g tokens a second, not %g", minRate, maxRate, a.Rate)
	case a.Burst < 1 || a.Burst > maxBurst:
		return nil, fmt.Errorf("the burst must be from 1 to %d tokens, not %d", int(maxBurst), a.Burst)
	}
	p := &policy{Allowance: a}
	p.header = []string{fmt.Sprintf(`"default";q=%d;w=%d`, a.Burst, p.secondsToEarn(float64(a.Burst)))}
	return p, nil
}

func (p *policy) secondsToEarn(tokens float64) int {
	return max(1, int(math.Ceil(tokens/p.Rate)))
}

// bucket names one, wherever it is kept.
type bucket struct {
	owner caller.Caller
	*policy
}

// maxBuckets counts those that one request draws on: its key's and its user's.
const maxBuckets = 2

// charge is a change to all of a request's buckets, or to none.
type charge struct {
	tokens [maxBuckets]int // for each bucket; below zero for a refund
	// onCredit takes the tokens even from a bucket that lacks them, which then owes them.
	onCredit bool
}

// verdict is the outcome of a charge.
type verdict struct {
	allowed bool
	left    [maxBuckets]float64
}

func (l *Limiter) apply(buckets []bucket, c charge) verdict {
	// The local buckets are charged even while Redis decides, so that an outage
	// does not hand every caller a fresh burst.
	local := l.local.apply(buckets, c)
	if l.shared != nil {
		if shared, ok := l.shared.apply(buckets, c); ok {
			return shared
		}
	}
	return local
}
