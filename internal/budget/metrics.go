package budget

import (
	"errors"

	"github.com/prometheus/client_golang/prometheus"
)

// Register has Prometheus read b under a name, when it is scraped.
func (b *Budget[C]) Register(registry prometheus.Registerer, name string) error {
	labels := prometheus.Labels{"budget": name}
	return errors.Join(
		registry.Register(prometheus.NewGaugeFunc(
			prometheus.GaugeOpts{Name: "dchess_budget_used_ratio", Help: "The part of a budget that is held.", ConstLabels: labels},
			func() float64 { return float64(b.Usage().Used) / float64(b.total) })),
		registry.Register(prometheus.NewCounterFunc(
			prometheus.CounterOpts{Name: "dchess_budget_refusals_total", Help: "Times that a budget had no room.", ConstLabels: labels},
			func() float64 { return float64(b.Usage().Refused) })),
	)
}
