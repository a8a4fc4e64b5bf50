// Package metrics counts what the API does, for Prometheus.
package metrics

import (
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/dchess/dchess/api/internal/admission"
)

// latencyBuckets run from a refereed move to the longest search, in seconds.
var latencyBuckets = []float64{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10}

// refusalCodes names the statuses that mean "not now" by their problem codes.
var refusalCodes = map[int]string{
	http.StatusTooManyRequests:    "rate_limited",
	http.StatusServiceUnavailable: "busy",
}

// Metrics records requests and searches. A nil Metrics records nothing.
// It is safe for concurrent use.
type Metrics struct {
	requests, refusals           *prometheus.CounterVec
	keys                         *prometheus.CounterVec
	searches, nodes, interrupted *prometheus.CounterVec
	latency                      *prometheus.HistogramVec
	outcomes                     sync.Map // outcome to *series, to save hashing labels on every request
}

type outcome struct {
	route, key string
	status     int
}

type series struct {
	requests prometheus.Counter
	latency  prometheus.Observer
	refusals prometheus.Counter // nil unless the status is a refusal
	key      prometheus.Counter // nil unless there is a key
}

// New registers the metrics, those of gate's queues among them. Without a
// registry it returns a nil Metrics.
func New(registry prometheus.Registerer, gate *admission.Gate) (*Metrics, error) {
	if registry == nil {
		return nil, nil //nolint:nilnil // a nil Metrics is the one that records nothing
	}
	m := &Metrics{
		requests:    counter("dchess_requests_total", "Requests answered.", "route", "status"),
		refusals:    counter("dchess_refusals_total", "Requests turned away for now.", "code"),
		keys:        counter("dchess_key_requests_total", "Requests answered for an API key.", "key", "status"),
		searches:    counter("dchess_searches_total", "Searches run.", "kind"),
		nodes:       counter("dchess_search_nodes_total", "Positions searched.", "kind"),
		interrupted: counter("dchess_searches_interrupted_total", "Searches ended by time or by the client leaving.", "kind"),
		latency: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "dchess_request_duration_seconds", Help: "Time taken to answer.", Buckets: latencyBuckets,
		}, []string{"route", "status"}),
	}
	for _, code := range refusalCodes {
		m.refusals.WithLabelValues(code) // start at zero, so that the first refusal shows as a rise
	}
	var err error
	for _, collector := range []prometheus.Collector{m.requests, m.refusals, m.keys, m.searches, m.nodes, m.interrupted, m.latency, newLanes(gate)} {
		err = errors.Join(err, registry.Register(collector))
	}
	if err != nil {
		return nil, fmt.Errorf("registering metrics: %w", err)
	}
	return m, nil
}

func counter(name, help string, labels ...string) *prometheus.CounterVec {
	return prometheus.NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
}

// Request records an answer. The route, and the name of the key if there is one,
// must come from a fixed set, never from the client, as each is kept for good.
func (m *Metrics) Request(route, key string, status int, took time.Duration) {
	if m == nil {
		return
	}
	s := m.seriesOf(outcome{route, key, status})
	s.requests.Inc()
	s.latency.Observe(took.Seconds())
	if s.refusals != nil {
		s.refusals.Inc()
	}
	if s.key != nil {
		s.key.Inc()
	}
}

func (m *Metrics) seriesOf(o outcome) *series {
	known, _ := m.outcomes.Load(o)
	if s, ok := known.(*series); ok {
		return s
	}
	labels := []string{o.route, strconv.Itoa(o.status)}
	s := &series{requests: m.requests.WithLabelValues(labels...), latency: m.latency.WithLabelValues(labels...)}
	if code, refused := refusalCodes[o.status]; refused {
		s.refusals = m.refusals.WithLabelValues(code)
	}
	if o.key != "" {
		s.key = m.keys.WithLabelValues(o.key, labels[1])
	}
	m.outcomes.Store(o, s)
	return s
}

// Search records a finished search of a kind, such as move or review.
func (m *Metrics) Search(kind string, nodes int, interrupted bool) {
	if m == nil {
		return
	}
	m.searches.WithLabelValues(kind).Inc()
	m.nodes.WithLabelValues(kind).Add(float64(nodes))
	if interrupted {
		m.interrupted.WithLabelValues(kind).Inc()
	}
}
