package admission

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/netip"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/dchess/dchess/api/internal/caller"
)

const (
	cores = 2
	deep  = 1_500_000
)

func client(n int) netip.Addr { return netip.AddrFrom4([4]byte{10, 0, byte(n >> 8), byte(n)}) }

// An attempt is a call of Enter, made as far as it can get.
type attempt struct {
	ticket Ticket
	err    error
	done   atomic.Bool
}

func try(ctx context.Context, g *Gate, from netip.Addr, nodes int) *attempt {
	a := &attempt{}
	go func() {
		a.ticket, a.err = g.Enter(ctx, caller.At(from), nodes)
		a.done.Store(true)
	}()
	synctest.Wait()
	return a
}

func (a *attempt) String() string {
	synctest.Wait()
	switch {
	case !a.done.Load():
		return "waiting"
	case errors.Is(a.err, ErrBusy):
		return "busy"
	case a.err != nil:
		return a.err.Error()
	}
	return "running"
}

func (a *attempt) mustBe(t *testing.T, want string) {
	t.Helper()
	if got := a.String(); got != want {
		t.Errorf("the search is %s, want %s", got, want)
	}
}

// crowd makes so many attempts, the nth from the client that from names, and
// counts them by their state.
func crowd(ctx context.Context, g *Gate, attempts, nodes int, from func(n int) netip.Addr) map[string]int {
	states := map[string]int{}
	for n := range attempts {
		states[try(ctx, g, from(n), nodes).String()]++
	}
	return states
}

func TestTheExcessIsRefusedAtOnce(t *testing.T) {
	const attempts = maxQueue + 100
	sameNetwork := func(n int) netip.Addr { return netip.AddrFrom16([16]byte{0: 0x20, 1: 1, 15: byte(n)}) }
	for _, tt := range []struct {
		rule             string
		nodes            int
		from             func(int) netip.Addr
		running, waiting int
	}{
		{"many clients fill the lane", deep, client, 3, 6},
		{"one client gets only part", deep, func(int) netip.Addr { return client(0) }, 2, 3},
		{"an IPv6 network is one client", deep, sameNetwork, 2, 3},
		{"even the largest searches can queue", 1 << 30, client, 3, 2},
		{"small searches queue in numbers", 10_000, client, 3, 400},
		{"but not without end", 100, client, 9, maxQueue},
		{"no work needs no slot", 0, client, attempts, 0},
	} {
		t.Run(tt.rule, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				got := crowd(t.Context(), New(cores), attempts, tt.nodes, tt.from)
				if got["running"] != tt.running || got["waiting"] != tt.waiting || got["busy"] != attempts-tt.running-tt.waiting {
					t.Errorf("%v, want %d running, %d waiting and the rest busy", got, tt.running, tt.waiting)
				}
			})
		})
	}
}

func TestCheapWorkDoesNotWaitBehindDeepSearches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(cores)
		crowd(t.Context(), g, 64, deep, client)
		for _, nodes := range []int{200, 10_000, 500_000} {
			try(t.Context(), g, client(0), nodes).mustBe(t, "running")
		}
	})
}

func TestOneClientCannotTakeEverySlot(t *testing.T) {
	for _, cores := range []int{1, 2, 16} {
		synctest.Test(t, func(t *testing.T) {
			g := New(cores)
			crowd(t.Context(), g, 100, deep, func(int) netip.Addr { return client(0) })
			try(t.Context(), g, client(1), deep).mustBe(t, "running")
			try(t.Context(), g, client(2), deep).mustBe(t, "waiting")
		})
	}
}

func TestAFreeSlotGoesToWhoeverHasFewest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(cores)
		var attempts []*attempt
		for _, from := range []int{0, 0, 1, 0, 2, 3} {
			attempts = append(attempts, try(t.Context(), g, client(from), deep))
		}
		attempts[0].ticket.Leave()
		attempts[3].mustBe(t, "waiting")
		attempts[4].mustBe(t, "running")
		attempts[5].mustBe(t, "waiting")
	})
}

func TestAWaitEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(cores)
		crowd(t.Context(), g, cores+1, deep, client)
		ctx, hangUp := context.WithCancel(t.Context())
		gone, patient := try(ctx, g, client(8), deep), try(t.Context(), g, client(9), deep)
		hangUp()
		gone.mustBe(t, "context canceled")
		patient.mustBe(t, "waiting")
		time.Sleep(maxWait)
		patient.mustBe(t, "busy")
		if got, want := g.Loads()[len(classes)-1], (Load{Lane: "deep", Running: 3}); got != want {
			t.Errorf("the lane is %+v, want %+v", got, want)
		}
	})
}

func TestNothingIsLostInAStorm(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := New(cores)
		var running, served atomic.Int32
		var workers sync.WaitGroup
		for worker := range 24 {
			workers.Go(func() {
				random := rand.New(rand.NewPCG(1, uint64(worker)))
				// Whole milliseconds, so that giving up and being admitted often coincide.
				moment := func() time.Duration { return time.Duration(random.IntN(4)) * time.Millisecond }
				for range 200 {
					ctx, cancel := context.WithTimeout(t.Context(), moment())
					if ticket, err := g.Enter(ctx, caller.At(client(worker%5)), deep); err == nil {
						if running.Add(1) > cores+1 {
							t.Error("more searches than slots")
						}
						served.Add(1)
						time.Sleep(moment())
						running.Add(-1)
						ticket.Leave()
					}
					cancel()
					time.Sleep(moment())
				}
			})
		}
		workers.Wait()
		if l := &g.lanes[len(classes)-1]; l.running != 0 || l.queued != 0 || len(l.queue) != 0 || len(l.clients) != 0 || served.Load() < 100 {
			t.Errorf("served %d, and left %d running, %d nodes queued and clients %v", served.Load(), l.running, l.queued, l.clients)
		}
	})
}

func BenchmarkEnterAndLeave(b *testing.B) {
	g := New(cores)
	b.ReportAllocs()
	for b.Loop() {
		ticket, _ := g.Enter(b.Context(), caller.At(client(1)), 10_000)
		ticket.Leave()
	}
}
