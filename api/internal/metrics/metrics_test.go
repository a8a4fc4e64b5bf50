package metrics

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/caller"
)

func TestAScrapeShowsWhatHappened(t *testing.T) {
	registry, gate := prometheus.NewPedanticRegistry(), admission.New(2)
	m, err := New(registry, gate)
	if err != nil {
		t.Fatal(err)
	}
	m.Request("/game", "bot", http.StatusOK, 2*time.Millisecond)
	m.Request("/game", "", http.StatusOK, time.Second)
	m.Request("/review", "", http.StatusServiceUnavailable, 0)
	m.Search("move", 200, false)
	m.Search("move", 300, true)
	if _, err := gate.Enter(t.Context(), caller.Caller{}, 5_000_000); err != nil {
		t.Fatal(err)
	}

	scrape := httptest.NewRecorder()
	promhttp.HandlerFor(registry, promhttp.HandlerOpts{}).ServeHTTP(scrape, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	for _, line := range []string{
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
	} {
		if !strings.Contains(scrape.Body.String(), line+"\n") {
			t.Errorf("no line %s", line)
		}
	}
	if allocs := testing.AllocsPerRun(100, func() { m.Request("/game", "", http.StatusOK, 0) }); allocs != 0 {
		t.Errorf("recording a request allocates %v times", allocs)
	}
	if _, err := New(registry, gate); err == nil {
		t.Error("registering twice gave no error")
	}
}

func TestNoRegistryMeansNoMetrics(t *testing.T) {
	m, err := New(nil, admission.New(1))
	if m != nil || err != nil {
		t.Fatalf("got %v and %v, want neither", m, err)
	}
	m.Request("/game", "", http.StatusOK, 0)
	m.Search("move", 1, true)
}
