package api

import (
	"fmt"
	"net/http"
	"time"

	"github.com/VictoriaMetrics/metrics"

	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

// latencyBuckets run from a refereed move to the longest search, in seconds.
var latencyBuckets = []float64{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10}

// refusalCodes names the statuses that mean "not now" by their problem codes.
var refusalCodes = map[int]string{
	http.StatusTooManyRequests:    problem.RateLimited.Code,
	http.StatusServiceUnavailable: problem.Busy.Code,
}

// registerMetrics adds those that are there before any request.
func (s *server) registerMetrics() {
	for _, code := range refusalCodes {
		s.counter(`dchess_refusals_total{code=%q}`, code) // at zero, so that the first refusal shows as a rise
	}
	for i, load := range s.gate.Loads() {
		labels := fmt.Sprintf(`{lane=%q}`, load.Lane)
		s.Metrics.GetOrCreateGauge("dchess_searches_running"+labels, func() float64 { return float64(s.gate.Loads()[i].Running) })
		s.Metrics.GetOrCreateGauge("dchess_searches_queued"+labels, func() float64 { return float64(s.gate.Loads()[i].Waiting) })
	}
	s.requests.Register(s.Metrics, "requests")
	s.bytes.Register(s.Metrics, "bytes")
}

// counter keeps each series for good, so no label may come from a client.
func (s *server) counter(format string, labels ...any) *metrics.Counter {
	return s.Metrics.GetOrCreateCounter(fmt.Sprintf(format, labels...))
}

// outcome is the labels of a request.
type outcome struct {
	route, key string
	status     int
}

func (s *server) countRequest(route, key string, status int, took time.Duration) {
	o := outcome{route, key, status}
	cached, _ := s.counters.Load(o)
	count, ok := cached.(func(time.Duration))
	if !ok {
		count = s.counterOf(o)
		s.counters.Store(o, count)
	}
	count(took)
}

func (s *server) counterOf(o outcome) func(took time.Duration) {
	labels := fmt.Sprintf(`{route=%q,status="%d"}`, o.route, o.status)
	latency := s.Metrics.GetOrCreatePrometheusHistogramExt("dchess_request_duration_seconds"+labels, latencyBuckets)
	counters := []*metrics.Counter{s.counter("dchess_requests_total%s", labels)}
	if code, refused := refusalCodes[o.status]; refused {
		counters = append(counters, s.counter(`dchess_refusals_total{code=%q}`, code))
	}
	if o.key != "" {
		counters = append(counters, s.counter(`dchess_key_requests_total{key=%q,status="%d"}`, o.key, o.status))
	}
	return func(took time.Duration) {
		latency.Update(took.Seconds())
		for _, counter := range counters {
			counter.Inc()
		}
	}
}

func (s *server) countSearch(spent service.Work, cutShort bool) {
	if s.Metrics == nil {
		return
	}
	s.counter(`dchess_searches_total{kind=%q}`, spent.Search).Inc()
	s.counter(`dchess_search_nodes_total{kind=%q}`, spent.Search).Add(int(spent.Cost))
	if cutShort {
		s.counter(`dchess_searches_interrupted_total{kind=%q}`, spent.Search).Inc()
	}
}
