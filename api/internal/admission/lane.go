package admission

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/dchess/dchess/api/internal/caller"
)

// maxQueue bounds a queue of searches so small that their nodes would not.
const maxQueue = 4096

// A lane runs searches of like cost in a few slots, with a queue before them.
// No waiter that could run is ever left waiting, so a newcomer that finds a
// slot free overtakes nobody.
type lane struct {
	slots, slotsPerClient, queueNodes int

	mu      sync.Mutex
	running int
	queue   []*waiter // oldest first
	queued  int       // nodes in queue
	clients map[caller.Caller]usage
}

// usage is one client's part of a lane.
type usage struct {
	running int
	waiting int
	queued  int // nodes
}

type waiter struct {
	client   caller.Caller
	nodes    int
	admitted chan struct{}
}

func (l *lane) enter(ctx context.Context, client caller.Caller, nodes int) error {
	w, err := l.join(client, nodes)
	if w == nil {
		return err
	}
	timeout := time.NewTimer(maxWait)
	defer timeout.Stop()
	select {
	case <-w.admitted:
		return nil
	case <-timeout.C:
		err = ErrBusy
	case <-ctx.Done():
		err = ctx.Err()
	}
	if !l.withdraw(w) {
		l.leave(client) // it was admitted just as it gave up
	}
	return err
}

// join takes a slot, or else a place in the queue, which it returns.
func (l *lane) join(client caller.Caller, nodes int) (*waiter, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	use := l.clients[client]
	if l.running < l.slots && use.running < l.slotsPerClient {
		l.account(client, usage{running: 1})
		return nil, nil //nolint:nilnil // admitted: nothing to wait for
	}
	// Only what is ahead counts, so even the largest search can queue. One
	// client may fill half.
	if l.queued >= l.queueNodes || len(l.queue) >= maxQueue ||
		use.queued >= l.queueNodes/2 || use.waiting >= maxQueue/2 {
		return nil, ErrBusy
	}
	w := &waiter{client: client, nodes: min(nodes, l.queueNodes/2), admitted: make(chan struct{})}
	l.queue = append(l.queue, w)
	l.account(client, usage{waiting: 1, queued: w.nodes})
	return w, nil
}

// withdraw reports whether w was still in the queue.
func (l *lane) withdraw(w *waiter) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	place := slices.Index(l.queue, w)
	if place >= 0 {
		l.dequeue(place)
	}
	return place >= 0
}

func (l *lane) leave(client caller.Caller) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.account(client, usage{running: -1})
	if place := l.next(); place >= 0 {
		w := l.dequeue(place)
		l.account(w.client, usage{running: 1})
		close(w.admitted)
	}
}

// next returns the place of the oldest waiter among the clients with the
// fewest slots, or -1 if every waiter's client has all that it may.
func (l *lane) next() int {
	best, fewest := -1, l.slotsPerClient
	for place, w := range l.queue {
		if place > 0 && w.client == l.queue[place-1].client {
			continue // saves a lookup for each of one client's many requests
		}
		if running := l.clients[w.client].running; running < fewest {
			if best, fewest = place, running; fewest == 0 {
				break
			}
		}
	}
	return best
}

func (l *lane) dequeue(place int) *waiter {
	w := l.queue[place]
	l.queue = slices.Delete(l.queue, place, place+1)
	l.account(w.client, usage{waiting: -1, queued: -w.nodes})
	return w
}

// account adds change to the totals and to the client, who is forgotten when idle.
func (l *lane) account(client caller.Caller, change usage) {
	l.running += change.running
	l.queued += change.queued
	use := l.clients[client]
	use.running += change.running
	use.waiting += change.waiting
	use.queued += change.queued
	if use == (usage{}) {
		delete(l.clients, client)
	} else {
		l.clients[client] = use
	}
}
