package api

import (
	"context"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/ratelimit"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
)

// withBurst gives a bucket that earns nothing while a test runs.
func withBurst(tokens int) func(*Config) {
	return func(cfg *Config) { cfg.Rate, cfg.Burst = 0.0001, tokens }
}

func searchCost(nodes int) int {
	return 1 + (nodes+ratelimit.NodesPerToken-1)/ratelimit.NodesPerToken
}

func TestCosts(t *testing.T) {
	const burst = 100
	for target, cost := range map[string]int{
		"/game?move=e4&level=0":        1,
		"/game?moves=e4,e5&level=10":   1,
		"/game?move=e5&level=10":       1,
		"/nowhere":                     1,
		"/moves?depth=2":               1,
		"/board.png":                   1,
		"/board.png?size=2048":         2,
		"/game?move=e4":                2,
		"/game?move=e4&level=10":       searchCost(player.Nodes(10)),
		"/analyse":                     4,
		"/analyse?depth=5":             2,
		"/analyse?time_ms=1000":        28,
		"/analyse?nodes=10000000":      68,
		"/analyse?moves=" + foolsMate:  1,
		"/review?moves=" + longGame(9): searchCost(review.Nodes(9)),
	} {
		c := newClient(t, withBurst(burst))
		c.server.service.SearchTimeout = 0
		c.get(target).expect(want{"RateLimit:": fmt.Sprintf("~;r=%d;", burst-cost)})
	}
}

func TestADeeperAnalysisPaysForAnotherTry(t *testing.T) {
	reached := newClient(t).get("/analyse?nodes=" + strconv.Itoa(ratelimit.NodesPerToken)).number("depth")
	deeper := "/analyse?depth=" + strconv.Itoa(reached+2)
	a := newClient(t, withBurst(100)).get(deeper).expect(want{"depth": strconv.Itoa(reached + 2), "warnings": absent})
	if left := a.at("RateLimit:"); !strings.Contains(left, ";r=90;") && !strings.Contains(left, ";r=23;") {
		t.Errorf("two tries cost 10 tokens and three 77, but the bucket of 100 reads %s", left)
	}
}

func TestALargeBodyIsPaidForAndGivesBackItsSlot(t *testing.T) {
	c := newClient(t, withBurst(100))
	c.server.gate, c.server.service.SearchTimeout = admission.New(1), 0
	large := "1. e4 {" + strings.Repeat("x", 900_000) + "}"
	c.post("/game", large).expect(want{"fen": afterE4, "RateLimit:": "~;r=97;"})
	c.post("/analyse", large).expect(want{"HTTP": "200"})
	c.post("/game", large+" e4").expect(want{"code": "invalid_pgn"})
	for _, load := range c.server.gate.Loads() {
		if load.Running != 0 {
			t.Errorf("left %+v", load)
		}
	}
}

func TestAFullBucketAffordsAnySearch(t *testing.T) {
	for _, burst := range []int{1, 2, 5} {
		c := newClient(t, withBurst(burst))
		c.server.service.SearchTimeout = 0
		c.get("/analyse?nodes=10000000").expect(want{"HTTP": "200", "RateLimit:": "~;r=0;"})
	}
}

func TestPayingInStagesNeverPassesTheBurstAndTheWaitCoversThemAll(t *testing.T) {
	c := newClient(t, withBurst(5))
	c.handler = c.server.handler(route{path: "/analyse", answer: func(x *exchange) error {
		for range 3 {
			if err := x.meter.pay(2); err != nil {
				return err
			}
		}
		return answerAnalysis(x)
	}, takes: routes()[1].takes})
	c.get("/analyse?moves=" + foolsMate).expect(want{"HTTP": "200", "RateLimit:": "~;r=0;"})

	c.server.limiter = newClient(t, withBurst(5)).server.limiter
	c.server.limiter.Request(map[string][]string{}, netip.MustParseAddr("192.0.2.1"))
	// One token is left, and a retry needs five.
	if wait := c.get("/analyse").number("Retry-After:"); wait < 39_000 {
		t.Errorf("told to wait %d s for four tokens, which take 10,000 s each", wait)
	}
}

func TestAnEmptyBucketIsRefused(t *testing.T) {
	c := newClient(t, withBurst(2))
	c.get("/game").expect(want{"HTTP": "200"})
	limited := refused(429, "rate_limited", absent)
	c.get("/game?move=e4").expect(limited)
	a := c.get("/game").expect(limited)
	a.expect(want{"detail": "~" + strconv.Itoa(a.number("Retry-After:")), "Cache-Control:": "no-store"})
	c.post("/game", "format=text").expect(want{"HTTP": "429", "Content-Type:": "~text/plain"})

	for _, free := range []string{"/health", "/play", "/docs"} {
		c.get(free).expect(want{"HTTP": "200"})
	}
	c.get("/game", "X-Forwarded-For", "203.0.113.7").expect(limited)
	neighbour := request("GET", "/game", "")
	neighbour.RemoteAddr = "203.0.113.7:1"
	c.do(neighbour).expect(want{"HTTP": "200"})
}

func TestATrustedProxyNamesTheClient(t *testing.T) {
	c := newClient(t, withBurst(1), func(cfg *Config) {
		cfg.TrustedProxies, cfg.ClientIPHeader = []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}, "Client-IP"
	})
	c.get("/game", "Client-IP", "203.0.113.7").expect(want{"HTTP": "200"})
	c.get("/game", "Client-IP", "203.0.113.8").expect(want{"HTTP": "200"})
	c.get("/game", "Client-IP", "203.0.113.7:5").expect(want{"HTTP": "429"})
}

// Someone who moves every half second at the top level, with the evaluation
// bar asking after each move, must earn tokens faster than they spend them.
func TestTheDefaultRateOutpacesAQuickPlayer(t *testing.T) {
	const defaultRate, thinkingSeconds = 20, 0.5
	nodes := player.Nodes(player.MaxLevel)
	spent := searchCost(nodes) + searchCost(service.DefaultNodes) + 1
	if earned := defaultRate * (thinkingSeconds + float64(nodes)/float64(service.Millisecond)/1000); float64(spent) > earned {
		t.Errorf("a move costs %d tokens and earns %.1f", spent, earned)
	}
}

func TestASearchCutShortAnswersWithItsBestSoFar(t *testing.T) {
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	cutShort := want{"HTTP": "200", "warnings": "~cut short", "Cache-Control:": "no-store"}
	for _, target := range []string{"/game?moves=a3,h6,h3,a6&move=b3&level=10", "/analyse?depth=64", "/review?moves=" + longGame(40)} {
		c := newClient(t)
		c.do(request("GET", target, "").WithContext(gone)).expect(cutShort)
		c.server.service.SearchTimeout = 0
		c.get(target).expect(cutShort)
	}
}

func TestAFullServerIsBusyOnlyForDeepSearches(t *testing.T) {
	c := newClient(t)
	c.server.gate = admission.New(1)
	for _, other := range []string{"203.0.113.1", "203.0.113.2"} {
		ticket, err := c.server.gate.Enter(t.Context(), netip.MustParseAddr(other), service.MaxNodes)
		if err != nil {
			t.Fatal(err)
		}
		defer ticket.Leave()
	}
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	c.do(request("GET", "/analyse?nodes=10000000", "").WithContext(impatient)).
		expect(refused(503, "busy", absent).and(want{"Retry-After:": "1", "Cache-Control:": "no-store"}))
	c.get("/game?move=e4&level=3").expect(want{"HTTP": "200"})
}
