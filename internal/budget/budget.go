// Package budget shares out something scarce, such as memory or connections.
//
// No client may hold more than it leaves for the others. So one alone can use
// half, the next half of the rest, and whoever comes after still finds room.
package budget

import (
	"runtime"
	"sync"

	"github.com/VictoriaMetrics/metrics"
)

// Cores is what a server's budgets are sized by. It follows a container's CPU
// limit, but one core needs as much room as two.
func Cores() int { return max(runtime.GOMAXPROCS(0), 2) }

// crowd is how many clients a hold counts as when it stands for many, which
// lets it have all but a ninth.
const crowd = 8

// Budget is shared between clients of type C. It is safe for concurrent use.
type Budget[C comparable] struct {
	total, allowance int
	refused          *metrics.Counter

	mu   sync.Mutex
	used int
	held map[C]int
}

// New returns a budget of total. The first allowance of each hold is not
// counted, so that small needs are never refused and take no lock.
func New[C comparable](total, allowance int) *Budget[C] {
	return &Budget[C]{total: total, allowance: allowance, refused: new(metrics.Counter), held: map[C]int{}}
}

// Register shows b in a set of metrics, under a name. Call it before b is used.
func (b *Budget[C]) Register(set *metrics.Set, name string) {
	labels := `{budget="` + name + `"}`
	b.refused = set.GetOrCreateCounter("dchess_budget_refusals_total" + labels)
	set.GetOrCreateGauge("dchess_budget_used_ratio"+labels, func() float64 { return float64(b.Usage().Used) / float64(b.total) })
}

// Hold is a part of what one client holds. It is for one goroutine at a time.
type Hold[C comparable] struct {
	budget  *Budget[C]
	client  C
	share   int
	counted int
}

// For returns an empty hold. A client that is many, such as a proxy, may take more.
func (b *Budget[C]) For(client C, many bool) Hold[C] {
	if many {
		return Hold[C]{budget: b, client: client, share: crowd}
	}
	return Hold[C]{budget: b, client: client, share: 1}
}

// Resize reports whether the hold could be made that size. If not, it is as it
// was. Shrinking never fails.
func (h *Hold[C]) Resize(size int) bool {
	b := h.budget
	more := max(size-b.allowance, 0) - h.counted
	if more == 0 {
		return true
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	held, left := b.held[h.client]+more, b.total-b.used-more
	if more > 0 && held > left*h.share {
		b.refused.Inc()
		return false
	}
	b.used += more
	h.counted += more
	if b.held[h.client] = held; held == 0 {
		delete(b.held, h.client)
	}
	return true
}

// Release empties the hold.
func (h *Hold[C]) Release() { h.Resize(0) }

// Usage is how a budget stands.
type Usage struct {
	Used, Total int
	Refused     int // so far
}

// Usage reports how b stands.
func (b *Budget[C]) Usage() Usage {
	b.mu.Lock()
	defer b.mu.Unlock()
	return Usage{Used: b.used, Total: b.total, Refused: int(b.refused.Get())}
}
