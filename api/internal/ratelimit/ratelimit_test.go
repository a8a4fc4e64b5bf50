package ratelimit

import (
	"math"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var (
	sam  = netip.MustParseAddr("203.0.113.7")
	alex = netip.MustParseAddr("203.0.113.8")
)

func mustNew(t testing.TB, cfg Config) *Limiter {
	t.Helper()
	l, err := New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// allowed makes so many requests and counts those let through.
func allowed(l *Limiter, client netip.Addr, requests int) (count int) {
	for range requests {
		if _, ok := l.Request(http.Header{}, client); ok {
			count++
		}
	}
	return count
}

func TestABucketEmptiesAndRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := mustNew(t, Config{Rate: 2, Burst: 5})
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

func TestIPv6IsLimitedByNetwork(t *testing.T) {
	l := mustNew(t, Config{Rate: minRate, Burst: 1})
	for _, step := range []struct {
		addr string
		want int
	}{{"2001:db8:0:1::1", 1}, {"2001:db8:0:1:ffff::2", 0}, {"2001:db8:0:2::1", 1}} {
		if got := allowed(l, netip.MustParseAddr(step.addr), 1); got != step.want {
			t.Errorf("%s got %d through, want %d", step.addr, got, step.want)
		}
	}
}

func TestHeadersDescribeTheBucket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := mustNew(t, Config{Rate: 0.25, Burst: 2})
		for _, want := range []struct{ state, retry string }{
			{`"default";r=1;t=4`, ""}, {`"default";r=0;t=3`, ""}, {`"default";r=0;t=2`, "2"},
		} {
			h := http.Header{}
			l.Request(h, sam)
			if h.Get("RateLimit") != want.state || h.Get("Retry-After") != want.retry || h.Get("RateLimit-Policy") != `"default";q=2;w=8` {
				t.Errorf("headers %v, want %+v", h, want)
			}
			time.Sleep(time.Second)
		}
	})
}

func TestASearchCostsByItsNodes(t *testing.T) {
	for _, tt := range []struct {
		rule               string
		burst, nodes, left int
	}{
		{"no search is a plain request", 100, 0, 99},
		{"the smallest search costs more", 100, 1, 98},
		{"a token buys its nodes", 100, NodesPerToken, 98},
		{"a part counts as a whole", 100, NodesPerToken + 1, 97},
		{"never above the burst", 100, math.MaxInt, 0},
		{"even a burst of one affords it", 1, math.MaxInt, 0},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			l := mustNew(t, Config{Rate: minRate, Burst: tt.burst})
			l.Request(http.Header{}, sam)
			if _, ok := l.Search(http.Header{}, sam, tt.nodes); !ok {
				t.Fatal("refused from a full bucket")
			}
			if left := allowed(l, sam, 200); left != tt.left {
				t.Errorf("%d tokens left, want %d", left, tt.left)
			}
		})
	}
}

func TestWaitingAsToldIsEnough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := mustNew(t, Config{Rate: 1, Burst: 10})
		search := func() (int, bool) {
			l.Request(http.Header{}, sam)
			return l.Search(http.Header{}, sam, math.MaxInt)
		}
		allowed(l, sam, 3)
		wait, ok := search()
		if ok || wait != 4 {
			t.Fatalf("allowed %v and told to wait %d s, want a refusal and 4 s", ok, wait)
		}
		time.Sleep(time.Duration(wait) * time.Second)
		if _, ok := search(); !ok {
			t.Error("refused again")
		}
	})
}

func TestRateZeroLimitsNothing(t *testing.T) {
	l, h := mustNew(t, Config{}), http.Header{}
	if _, ok := l.Search(h, sam, math.MaxInt); !ok || allowed(l, sam, 1000) != 1000 || len(h) != 0 {
		t.Errorf("something was refused or reported: %v", h)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for _, tt := range []struct {
		cfg  Config
		want string
	}{
		{Config{Rate: -1, Burst: 1}, "rate"},
		{Config{Rate: math.NaN(), Burst: 1}, "rate"},
		{Config{Rate: math.Inf(1), Burst: 1}, "rate"},
		{Config{Rate: 1}, "burst"},
		{Config{Rate: 1, Burst: 1, RedisURL: "localhost:6379"}, "redis://host"},
		{Config{Rate: 1, Burst: 1, RedisURL: "redis://:hunter2@local host"}, "redis://host"},
	} {
		if _, err := New(tt.cfg); err == nil || !strings.Contains(err.Error(), tt.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v gave %v, want a mention of %q and no password", tt.cfg, err, tt.want)
		}
	}
}

func TestAMillionClientsLeaveMemoryFlat(t *testing.T) {
	buckets, now := newLocalBuckets(minRate, 1), time.Now()
	buckets.take(sam, 1, now)
	for i := range 1_000_000 {
		buckets.take(netip.AddrFrom4([4]byte{10, byte(i >> 16), byte(i >> 8), byte(i)}), 1, now)
		if i%10_000 == 0 && buckets.take(sam, 1, now).allowed {
			t.Fatalf("%d strangers refilled the bucket of a client that keeps calling", i)
		}
	}
	kept := 0
	for i := range buckets.shards {
		kept += len(buckets.shards[i].young) + len(buckets.shards[i].old)
	}
	if kept > 65_536 {
		t.Errorf("%d buckets kept, want at most 65,536", kept)
	}
}

func BenchmarkRequest(b *testing.B) {
	l, h := mustNew(b, Config{Rate: maxRate, Burst: maxBurst}), http.Header{}
	b.ReportAllocs()
	for b.Loop() {
		l.Request(h, sam)
	}
}
