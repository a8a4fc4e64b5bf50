package ratelimit

import (
	"math"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/time/rate"

	"github.com/dchess/dchess/api/internal/caller"
)

var (
	sam  = caller.At(netip.MustParseAddr("203.0.113.7"))
	alex = caller.At(netip.MustParseAddr("203.0.113.8"))
)

func mustNew(t testing.TB, cfg Config) *Limiter {
	t.Helper()
	l, err := New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// pay makes a request that pays in so many stages, and returns its headers and its refusal.
func pay(l *Limiter, who caller.Caller, stages ...int) (http.Header, *Refusal) {
	h := http.Header{}
	bill := l.Open(who, h)
	for _, tokens := range stages {
		if refusal := bill.Pay(tokens); refusal != nil {
			return h, refusal
		}
	}
	return h, nil
}

// allowed makes so many requests and counts those let through.
func allowed(l *Limiter, who caller.Caller, requests int) (count int) {
	for range requests {
		if _, refusal := pay(l, who, 1); refusal == nil {
			count++
		}
	}
	return count
}

func TestABucketEmptiesAndRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := mustNew(t, Config{Each: Allowance{2, 5}})
		if got := allowed(l, sam, 50); got != 5 {
			t.Errorf("a burst of %d, want 5", got)
		}
		if got := allowed(l, alex, 50); got != 5 {
			t.Errorf("another client got %d, want its own 5", got)
		}
		time.Sleep(time.Second)
		if got := allowed(l, sam, 50); got != 2 {
			t.Errorf("%d a second later, want 2: refusals must cost nothing", got)
		}
	})
}

// Refunds and debt rest on this, and the library does not document it.
func TestAReservationBelowZeroGivesTokensBack(t *testing.T) {
	limiter, now := rate.NewLimiter(1, 5), time.Now()
	for _, step := range []struct{ reserve, left int }{{4, 1}, {3, -2}, {-1, -1}, {-4, 3}, {-4, 5}, {1, 4}} {
		if limiter.ReserveN(now, step.reserve); limiter.TokensAt(now) != float64(step.left) {
			t.Fatalf("reserving %d left %v tokens, want %d", step.reserve, limiter.TokensAt(now), step.left)
		}
	}
}

func TestHeadersDescribeTheBucket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := mustNew(t, Config{Each: Allowance{0.25, 2}})
		for _, want := range []struct{ state, retry string }{
			{`"default";r=1;t=4`, ""}, {`"default";r=0;t=3`, ""}, {`"default";r=0;t=2`, "2"},
		} {
			h, _ := pay(l, sam, 1)
			if h.Get("RateLimit") != want.state || h.Get("Retry-After") != want.retry || h.Get("RateLimit-Policy") != `"default";q=2;w=8` {
				t.Errorf("headers %v, want %+v", h, want)
			}
			time.Sleep(time.Second)
		}
	})
}

func TestWaitingAsToldIsEnough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := mustNew(t, Config{Each: Allowance{1, 10}})
		allowed(l, sam, 3)
		_, refusal := pay(l, sam, 1, 2, 500)
		if refusal == nil || refusal.RetryAfter != 6 {
			t.Fatalf("refused with %+v, want 6 s, as a retry pays for every stage again", refusal)
		}
		time.Sleep(time.Duration(refusal.RetryAfter) * time.Second)
		if _, refusal := pay(l, sam, 1, 2, 500); refusal != nil {
			t.Error("refused again")
		}
	})
}

func TestRateZeroLimitsNothing(t *testing.T) {
	l := mustNew(t, Config{Keys: map[string]Allowance{"bot": {}}})
	for _, who := range []caller.Caller{sam, caller.WithKey("bot", "kim")} {
		if h, refusal := pay(l, who, 1, maxBurst); refusal != nil || allowed(l, who, 1000) != 1000 || len(h) != 0 {
			t.Errorf("%s was refused or told %v", who, h)
		}
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for _, tt := range []struct {
		cfg  Config
		want string
	}{
		{Config{Each: Allowance{-1, 1}}, "rate"},
		{Config{Each: Allowance{math.NaN(), 1}}, "rate"},
		{Config{Each: Allowance{math.Inf(1), 1}}, "rate"},
		{Config{Each: Allowance{Rate: 1}}, "burst"},
		{Config{Keys: map[string]Allowance{"bot": {Rate: 1}}}, "bot, the burst"},
		{Config{Each: Allowance{1, 1}, RedisURL: "redis://:hunter2@localhost/one"}, "redis://host"},
		{Config{Each: Allowance{1, 1}, RedisURL: "redis://localhost?password=hunter2"}, "redis://host"},
		{Config{Each: Allowance{1, 1}, RedisURL: "localhost:6379"}, "redis://host"},
		{Config{Each: Allowance{1, 1}, RedisURL: "redis://:hunter2@local host"}, "redis://host"},
	} {
		if _, err := New(tt.cfg); err == nil || !strings.Contains(err.Error(), tt.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v gave %v, want a mention of %q and no password", tt.cfg, err, tt.want)
		}
	}
}

func TestAFloodOfCallersLeavesMemoryFlat(t *testing.T) {
	buckets, one := newLocalBuckets(), &policy{Allowance: Allowance{minRate, 1}}
	take := func(who caller.Caller) bool {
		return buckets.apply([]bucket{{who, one}}, charge{tokens: [maxBuckets]int{1}}).allowed
	}
	take(sam)
	for i := range 10 * generationSize {
		take(caller.At(netip.AddrFrom4([4]byte{10, byte(i >> 16), byte(i >> 8), byte(i)})))
		if i%10_000 == 0 && take(sam) {
			t.Fatalf("%d strangers refilled the bucket of a caller that keeps calling", i)
		}
	}
	if kept := len(buckets.young) + len(buckets.old); kept > 2*generationSize {
		t.Errorf("%d buckets kept", kept)
	}
}

func BenchmarkRequest(b *testing.B) {
	l, h := mustNew(b, Config{Each: Allowance{maxRate, maxBurst}}), http.Header{}
	b.ReportAllocs()
	for b.Loop() {
		bill := l.Open(sam, h)
		bill.Pay(1)
	}
}
