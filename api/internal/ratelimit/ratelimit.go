// Package ratelimit gives each client a bucket of tokens, kept in bounded
// memory or shared between instances through Redis.
package ratelimit

import (
	"cmp"
	"fmt"
	"log/slog"
	"math"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/dchess/dchess/api/internal/clientip"
)

// NodesPerToken is how much search one token buys.
const NodesPerToken = 150_000

// The bounds on the settings keep every wait within a time.Duration.
const (
	minRate  = 1e-4
	maxRate  = 1e9
	maxBurst = 1e9
)

// Header names are in the form that http.Header keeps, to save converting them.
const (
	stateHeader  = "Ratelimit"
	policyHeader = "Ratelimit-Policy"
	retryHeader  = "Retry-After"
)

// Config sets up a Limiter.
type Config struct {
	Rate     float64      // tokens a second for each client; 0 turns limiting off
	Burst    int          // the size of a bucket
	RedisURL string       // where instances share their buckets; empty for nowhere
	Logger   *slog.Logger // told when Redis fails and recovers; may be nil
}

// Limiter charges clients for their requests. A nil Limiter allows everything.
// It is safe for concurrent use.
type Limiter struct {
	rate   float64
	burst  int
	policy []string
	local  *localBuckets
	shared *sharedBuckets // nil without Redis
}

// verdict is the outcome of asking a bucket for tokens.
type verdict struct {
	allowed bool
	tokens  float64 // left in the bucket
}

// New returns a Limiter, which is nil if the rate is 0. It does not wait for
// Redis, so an instance starts even while that is down.
func New(cfg Config) (*Limiter, error) {
	switch {
	case cfg.Rate == 0:
		return nil, nil //nolint:nilnil // a nil Limiter is the one that allows everything
	case !(cfg.Rate >= minRate && cfg.Rate <= maxRate):
		return nil, fmt.Errorf("the rate must be 0 (no limit), or from %g to %g tokens a second, not %g", minRate, maxRate, cfg.Rate)
	case cfg.Burst < 1 || cfg.Burst > maxBurst:
		return nil, fmt.Errorf("the burst must be from 1 to %d tokens, not %d", int(maxBurst), cfg.Burst)
	}
	l := &Limiter{rate: cfg.Rate, burst: cfg.Burst, local: newLocalBuckets(cfg.Rate, cfg.Burst)}
	l.policy = []string{fmt.Sprintf(`"default";q=%d;w=%d`, l.burst, l.secondsToEarn(float64(l.burst)))}
	if cfg.RedisURL == "" {
		return l, nil
	}
	cfg.Logger = cmp.Or(cfg.Logger, slog.New(slog.DiscardHandler))
	var err error
	if l.shared, err = newSharedBuckets(cfg); err != nil {
		return nil, err
	}
	return l, nil
}

// Request charges client the one token that any request costs, and reports
// the bucket in h. A refusal comes with the seconds to wait.
func (l *Limiter) Request(h http.Header, client netip.Addr) (retryAfter int, ok bool) {
	if l == nil {
		return 0, true
	}
	return l.charge(h, client, 1, 1)
}

// Search charges for a search of so many nodes, on top of Request. The two
// together never cost more than a full bucket, so any search can be afforded.
func (l *Limiter) Search(h http.Header, client netip.Addr, nodes int) (retryAfter int, ok bool) {
	if l == nil || nodes <= 0 || l.burst == 1 {
		return 0, true
	}
	extra := min((nodes-1)/NodesPerToken+1, l.burst-1)
	return l.charge(h, client, extra, extra+1)
}

// charge takes cost tokens. The wait after a refusal is for the whole price,
// as the retry pays for the request again.
func (l *Limiter) charge(h http.Header, client netip.Addr, cost, price int) (retryAfter int, ok bool) {
	v := l.take(clientip.Network(client), cost)
	h[policyHeader] = l.policy
	if v.allowed {
		h[stateHeader] = state(int(v.tokens), l.secondsToEarn(1-math.Mod(v.tokens, 1)))
		return 0, true
	}
	retryAfter = l.secondsToEarn(float64(price) - v.tokens)
	h[stateHeader] = state(int(v.tokens), retryAfter)
	h[retryHeader] = []string{strconv.Itoa(retryAfter)}
	return retryAfter, false
}

func (l *Limiter) take(network netip.Addr, cost int) verdict {
	// The local bucket is charged even while Redis decides, so that an outage
	// does not hand every client a fresh burst.
	local := l.local.take(network, cost, time.Now())
	if l.shared != nil {
		if shared, ok := l.shared.take(network, cost); ok {
			return shared
		}
	}
	return local
}

func (l *Limiter) secondsToEarn(tokens float64) int {
	return max(1, int(math.Ceil(tokens/l.rate)))
}

// state is the value of the RateLimit header: tokens left, seconds until more.
func state(remaining, seconds int) []string {
	text := append(make([]byte, 0, 48), `"default";r=`...)
	text = strconv.AppendInt(text, int64(remaining), 10)
	text = append(text, ";t="...)
	text = strconv.AppendInt(text, int64(seconds), 10)
	return []string{string(text)}
}
