package api

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"testing"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/review"
	"github.com/dchess/dchess/internal/service"
)

// withBurst gives a bucket that earns nothing while a test runs.
func withBurst(tokens int) func(*Config) {
	return func(cfg *Config) { cfg.Rate, cfg.Burst = 0.0001, tokens }
}

func searchCost(nodes int) int {
	return 1 + (nodes+nodesPerToken-1)/nodesPerToken
}

func TestCosts(t *testing.T) {
	const burst = 100
	for target, cost := range map[string]int{
		"/game?move=e4&level=0":            1,
		"/game?moves=e4,e5&level=10":       1,
		"/game?move=e5&level=10":           1,
		"/nowhere":                         1,
		"/moves?depth=2":                   1,
		"/board.png":                       1,
		"/board.png?size=2048":             3,
		"/moves?elo=2600":                  2,
		"/game?move=e4&offer=draw":         3,
		"/game.gif?moves=" + longGame(160): 4,
		"/game?move=e4":                    2,
		"/game?move=e4&level=10":           searchCost(player.AtLevel(10).Nodes()),
		"/analyse":                         4,
		"/analyse?depth=5":                 2,
		"/analyse?time_ms=1000":            28,
		"/analyse?nodes=10000000":          68,
		"/analyse?moves=" + foolsMate:      1,
		"/review?moves=" + longGame(9):     searchCost(review.Nodes(9)),
	} {
		c := newClient(t, withBurst(burst))
		c.server.service.SearchTimeout = 0
		c.get(target).expect(want{"RateLimit:": fmt.Sprintf("~;r=%d;", burst-cost)})
	}
}

// left is the tokens that an answer says are left.
func (a answer) left() (tokens int) {
	a.t.Helper()
	if _, err := fmt.Sscanf(a.at("RateLimit:"), `"default";r=%d;`, &tokens); err != nil {
		a.t.Fatalf("%s: RateLimit is %s: %v", a.asked, a.at("RateLimit:"), err)
	}
	return tokens
}

func TestADeeperAnalysisPaysForAnotherTry(t *testing.T) {
	reached := newClient(t).get("/analyse?nodes=" + strconv.Itoa(nodesPerToken)).number("depth")
	deeper := "/analyse?depth=" + strconv.Itoa(reached+1)
	a := newClient(t, withBurst(100)).get(deeper).expect(want{"depth": strconv.Itoa(reached + 1), "warnings": absent})
	if cost := 100 - a.left(); cost < searchCost(a.number("nodes")) || cost < 3 || cost > 20 {
		t.Errorf("two tries, which ended at %d nodes, cost %d tokens", a.number("nodes"), cost)
	}
}

func TestASearchThatEndsEarlyPaysForWhatItUsed(t *testing.T) {
	const shallow = "/analyse?nodes=10000000&depth=2"
	for burst, left := range map[int]int{100: 98, 5: 3, 2: 0} {
		newClient(t, withBurst(burst)).get(shallow).expect(want{"depth": "2", "RateLimit:": fmt.Sprintf("~;r=%d;", left)})
	}
	// The whole price must be there to begin with.
	c := newClient(t, withBurst(68))
	c.get(shallow)
	c.get(shallow).expect(want{"HTTP": "429"})
}

// answering makes a client of a route whose answer is so many bytes.
func answering(t *testing.T, size int, options ...func(*Config)) *client {
	c := newClient(t, options...)
	c.replace("/openapi.yaml", func(w http.ResponseWriter, r *http.Request) {
		c.server.sendPage(w, r, "application/yaml", []byte(strings.Repeat("#", size)), false)
	})
	return c
}

func TestALargeAnswerIsPaidForIfItIsSent(t *testing.T) {
	const target = "/openapi.yaml"
	c := answering(t, 3*answerBytesPerToken, withBurst(7))
	c.do(request("HEAD", target, "")).expect(want{"RateLimit:": "~;r=6;"})
	tag := c.get(target).expect(want{"RateLimit:": "~;r=2;"}).at("ETag:")
	c.get(target, "If-None-Match", tag).expect(want{"HTTP": "304", "RateLimit:": "~;r=1;"})
	// Work that is done is never thrown away for want of tokens: they are owed.
	c.get(target).expect(want{"HTTP": "200", "RateLimit:": "~;r=0;"})
	if wait := c.get(target).number("Retry-After:"); wait < 39_000 {
		t.Errorf("told to wait %d s for three tokens owed and one more, which take 10,000 s each", wait)
	}
}

func TestALargeBodyIsPaidForAndGivesBackItsSlot(t *testing.T) {
	c := newClient(t, withBurst(100))
	c.server.gate, c.server.service.SearchTimeout = admission.New(1), 0
	large := "1. e4 {" + strings.Repeat("x", 900_000) + "}"
	c.post("/game", large).expect(want{"fen": afterE4, "RateLimit:": "~;r=93;"})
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
	c := newClient(t, withBurst(100))
	c.server.gate = admission.New(1)
	for _, other := range []string{"203.0.113.1", "203.0.113.2"} {
		ticket, err := c.server.gate.Enter(t.Context(), caller.At(netip.MustParseAddr(other)), service.MaxNodes)
		if err != nil {
			t.Fatal(err)
		}
		defer ticket.Leave()
	}
	impatient, cancel := context.WithCancel(t.Context())
	cancel()
	c.do(request("GET", "/analyse?nodes=10000000", "").WithContext(impatient)).
		expect(refused(503, "busy", absent).and(want{"Retry-After:": "1", "Cache-Control:": "no-store", "RateLimit:": "~;r=99;"}))
	c.get("/game?move=e4&level=3").expect(want{"HTTP": "200"})
}
