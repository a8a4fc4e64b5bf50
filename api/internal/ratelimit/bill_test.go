package ratelimit

import (
	"net/http"
	"strings"
	"testing"

	"github.com/dchess/dchess/api/internal/caller"
)

// These earn nothing while a test runs.
var (
	fiveTokens = Allowance{0.001, 5}
	botsKey    = map[string]Allowance{"bot": {0.001, 12}}
)

// The rules are written twice, in Go and in Lua, so both are held to one table.
func TestBills(t *testing.T) {
	t.Parallel()
	bot, kim, lee, ray := caller.WithKey("bot", ""), caller.WithKey("bot", "kim"), caller.WithKey("bot", "lee"), caller.WithKey("bot", "ray")
	rules := map[string]struct {
		who  caller.Caller
		does func(*Bill)
		left map[caller.Caller]int // asked in the order of askers
	}{
		"stages add up":                {sam, func(b *Bill) { b.Pay(1); b.Pay(2) }, map[caller.Caller]int{sam: 2, alex: 5}},
		"but never past the burst":     {sam, func(b *Bill) { b.Pay(1); b.Pay(70); b.Pay(70) }, map[caller.Caller]int{sam: 0}},
		"a refund comes back":          {sam, func(b *Bill) { b.Pay(4); b.Refund(3) }, map[caller.Caller]int{sam: 4}},
		"never more than was paid":     {sam, func(b *Bill) { b.Pay(2); b.Refund(3); b.Pay(1) }, map[caller.Caller]int{sam: 4}},
		"nor what the burst excused":   {sam, func(b *Bill) { b.Pay(70); b.Refund(60) }, map[caller.Caller]int{sam: 0}},
		"but all that is below it":     {sam, func(b *Bill) { b.Pay(70); b.Refund(68) }, map[caller.Caller]int{sam: 3}},
		"a key has its own bucket":     {bot, func(b *Bill) { b.Pay(7) }, map[caller.Caller]int{sam: 5, bot: 5}},
		"a user pays, and the key too": {kim, func(b *Bill) { b.Pay(3) }, map[caller.Caller]int{kim: 2, bot: 7}},
		"each up to its own burst":     {kim, func(b *Bill) { b.Pay(9) }, map[caller.Caller]int{kim: 0, bot: 3}},
		"a refused user spends nothing of the key's, and the key bounds them all": {
			kim, func(b *Bill) { b.Pay(1) }, map[caller.Caller]int{kim: 4, lee: 5, ray: 2},
		},
	}
	inBoth(t, func(t *testing.T, fresh func() (payer, asker *Limiter)) {
		for name, rule := range rules {
			payer, asker := fresh()
			bill := payer.Open(rule.who, http.Header{})
			rule.does(&bill)
			for _, who := range []caller.Caller{sam, alex, kim, lee, ray, bot} {
				if want, asked := rule.left[who]; asked {
					if got := allowed(asker, who, 15); got != want {
						t.Errorf("%s: %s has %d tokens left, want %d", name, who, got, want)
					}
				}
			}
		}
	})
}

func TestADebtIsWaitedOut(t *testing.T) {
	t.Parallel()
	inBoth(t, func(t *testing.T, fresh func() (payer, asker *Limiter)) {
		payer, asker := fresh()
		allowed(payer, sam, 4)
		h := http.Header{}
		bill := payer.Open(sam, h)
		bill.Pay(1)
		bill.Owe(2)
		_, refusal := pay(asker, sam, 1)
		if refusal == nil || refusal.RetryAfter < 2900 || refusal.RetryAfter > 3000 || !strings.Contains(h.Get("RateLimit"), "r=0;") {
			t.Errorf("told %v, and then %+v; want a wait of 3,000 s for three tokens", h, refusal)
		}
	})
}

func TestTheEmptierBucketIsTheOneReported(t *testing.T) {
	l := mustNew(t, Config{Each: fiveTokens, Keys: botsKey})
	bot, kim, lee := caller.WithKey("bot", ""), caller.WithKey("bot", "kim"), caller.WithKey("bot", "lee")
	for i, step := range []struct {
		who, refusedBy caller.Caller
		tokens         int
		left, size     string
	}{
		{who: kim, tokens: 4, left: "r=1;", size: "q=5;"},
		{who: kim, tokens: 2, left: "r=1;", size: "q=5;", refusedBy: kim},
		{who: bot, tokens: 5, left: "r=3;", size: "q=12;"},
		{who: lee, tokens: 1, left: "r=2;", size: "q=12;"},
		{who: lee, tokens: 3, left: "r=2;", size: "q=12;", refusedBy: bot},
	} {
		h, refusal := pay(l, step.who, step.tokens)
		if refusal == nil {
			refusal = new(Refusal)
		}
		if refusal.Owner != step.refusedBy || !strings.Contains(h.Get("RateLimit"), step.left) || !strings.Contains(h.Get("RateLimit-Policy"), step.size) {
			t.Errorf("step %d: told %v, and refused with %+v", i+1, h, refusal)
		}
	}
}

// inBoth runs a test on one instance, and again on two that share a Redis.
func inBoth(t *testing.T, test func(t *testing.T, fresh func() (payer, asker *Limiter))) {
	t.Run("alone", func(t *testing.T) {
		test(t, func() (payer, asker *Limiter) {
			l := mustNew(t, Config{Each: fiveTokens, Keys: botsKey})
			return l, l
		})
	})
	t.Run("through Redis", func(t *testing.T) {
		server := startRedis(t)
		test(t, func() (payer, asker *Limiter) {
			server.do(t, "flushall")
			payer, _ = server.instance(t)
			asker, _ = server.instance(t)
			return payer, asker
		})
	})
}
