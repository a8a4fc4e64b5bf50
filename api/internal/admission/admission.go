// Package admission decides which searches run now, which wait and which are
// turned away, so that memory and delay stay bounded under any load.
//
// Searches are sorted by cost into lanes that share nothing, so a cheap one
// never queues behind a deep one.
package admission

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/dchess/dchess/api/internal/caller"
)

// ErrBusy means that there is no room for the search.
var ErrBusy = errors.New("no room to search")

// RetryAfter is the seconds that a refused client should wait.
const RetryAfter = 1

// maxWait ends a wait that has gone on far longer than its cost promised.
const maxWait = 5 * time.Second

// classes lists the lanes, cheapest first. Each queue holds a second or two of
// work for the cores.
var classes = [...]struct {
	name         string
	maxNodes     int
	slotsPerCore int
	queuePerCore int // in nodes
}{
	// These seldom wait, but need a bound all the same: a search always
	// finishes its first ply, which in a wild position is far over budget.
	{"tiny", 1_000, 4, 2_000_000},
	{"light", 50_000, 1, 2_000_000},
	{"medium", 700_000, 1, 3_000_000},
	{"deep", math.MaxInt, 1, 4_000_000},
}

// Gate admits searches. It is safe for concurrent use.
type Gate struct {
	lanes [len(classes)]lane
}

// New returns a Gate for a machine with so many cores.
func New(cores int) *Gate {
	cores = max(cores, 1)
	g := &Gate{}
	for i, class := range classes {
		// One client may use every core of an idle server; the spare slot
		// lets the next client in at once.
		g.lanes[i] = lane{
			slots:          cores*class.slotsPerCore + 1,
			slotsPerClient: cores * class.slotsPerCore,
			queueNodes:     cores * class.queuePerCore,
			clients:        map[caller.Caller]usage{},
		}
	}
	return g
}

// Ticket is the right to run one search.
type Ticket struct {
	lane   *lane
	client caller.Caller
}

// Enter waits for room to search so many nodes for client. It fails with
// ErrBusy, at once if the queue is full, or with the error of ctx.
func (g *Gate) Enter(ctx context.Context, client caller.Caller, nodes int) (Ticket, error) {
	if nodes <= 0 {
		return Ticket{}, nil
	}
	class := 0
	for nodes > classes[class].maxNodes {
		class++
	}
	ticket := Ticket{lane: &g.lanes[class], client: client}
	if err := ticket.lane.enter(ctx, ticket.client, nodes); err != nil {
		return Ticket{}, err
	}
	return ticket, nil
}

// Leave gives the slot back. Call it once; on the zero Ticket it does nothing.
func (t Ticket) Leave() {
	if t.lane != nil {
		t.lane.leave(t.client)
	}
}

// Load is what one lane is doing.
type Load struct {
	Lane             string
	Running, Waiting int
}

// Loads reports every lane, cheapest first.
func (g *Gate) Loads() []Load {
	loads := make([]Load, len(classes))
	for i := range g.lanes {
		l := &g.lanes[i]
		l.mu.Lock()
		loads[i] = Load{Lane: classes[i].name, Running: l.running, Waiting: len(l.queue)}
		l.mu.Unlock()
	}
	return loads
}
