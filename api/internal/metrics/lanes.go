package metrics

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/dchess/dchess/api/internal/admission"
)

// lanes reads the gate when scraped, which costs the searches nothing.
type lanes struct {
	gate             *admission.Gate
	running, waiting *prometheus.Desc
}

func newLanes(gate *admission.Gate) lanes {
	return lanes{
		gate:    gate,
		running: prometheus.NewDesc("dchess_searches_running", "Searches that hold a slot.", []string{"lane"}, nil),
		waiting: prometheus.NewDesc("dchess_searches_queued", "Searches that wait for a slot.", []string{"lane"}, nil),
	}
}

func (l lanes) Describe(out chan<- *prometheus.Desc) {
	out <- l.running
	out <- l.waiting
}

func (l lanes) Collect(out chan<- prometheus.Metric) {
	for _, load := range l.gate.Loads() {
		out <- prometheus.MustNewConstMetric(l.running, prometheus.GaugeValue, float64(load.Running), load.Lane)
		out <- prometheus.MustNewConstMetric(l.waiting, prometheus.GaugeValue, float64(load.Waiting), load.Lane)
	}
}
