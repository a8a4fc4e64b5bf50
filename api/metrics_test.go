package api

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/internal/service"
)

func withMetrics(cfg *Config) { cfg.Metrics = metrics.NewSet() }

// scrape returns the metrics, which must have each of the lines.
func (c *client) scrape(lines ...string) string {
	c.t.Helper()
	var text strings.Builder
	c.server.Metrics.WritePrometheus(&text)
	for _, line := range lines {
		if !strings.Contains(text.String(), line+"\n") {
			c.t.Errorf("no line %s", line)
		}
	}
	return text.String()
}

func TestAScrapeShowsWhatHappened(t *testing.T) {
	c := newClient(t, withMetrics)
	s := c.server
	s.countRequest("/game", "bot", http.StatusOK, 2*time.Millisecond)
	s.countRequest("/game", "", http.StatusOK, time.Second)
	s.countRequest("/review", "", http.StatusServiceUnavailable, 0)
	s.countSearch(service.Work{Search: "move", Cost: 200}, false)
	s.countSearch(service.Work{Search: "move", Cost: 300}, true)
	if _, err := s.gate.Enter(t.Context(), caller.Caller{}, 5_000_000); err != nil {
		t.Fatal(err)
	}
	hold, total := s.requests.For(caller.Caller{}, false), s.requests.Usage().Total
	hold.Resize(total / 4)
	hold.Resize(total)
	c.scrape(
		`dchess_requests_total{route="/game",status="200"} 2`,
		`dchess_request_duration_seconds_bucket{route="/game",status="200",le="0.0025"} 1`,
		`dchess_key_requests_total{key="bot",status="200"} 1`,
		`dchess_refusals_total{code="busy"} 1`,
		`dchess_refusals_total{code="rate_limited"} 0`,
		`dchess_searches_total{kind="move"} 2`,
		`dchess_search_nodes_total{kind="move"} 500`,
		`dchess_searches_interrupted_total{kind="move"} 1`,
		`dchess_searches_running{lane="deep"} 1`,
		`dchess_searches_queued{lane="deep"} 0`,
		`dchess_budget_used_ratio{budget="requests"} 0.25`,
		`dchess_budget_refusals_total{budget="requests"} 1`,
	)
	if allocs := testing.AllocsPerRun(100, func() { s.countRequest("/game", "", http.StatusOK, 0) }); allocs != 0 {
		t.Errorf("recording a request allocates %v times", allocs)
	}
}

func TestMetricsNameRoutesNotPaths(t *testing.T) {
	c := newClient(t, withMetrics)
	c.get("/game?move=e4")
	c.get("/stranger")
	scraped := c.scrape(`dchess_requests_total{route="/game",status="200"} 1`, `dchess_requests_total{route="other",status="404"} 1`, `dchess_searches_total{kind="move"} 1`)
	if strings.Contains(scraped, "stranger") {
		t.Errorf("a path became a label:\n%s", scraped)
	}
}
