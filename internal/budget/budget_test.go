package budget

import (
	"math/rand/v2"
	"sync"
	"testing"
)

// grab takes one at a time until it is refused.
func grab(b *Budget[string], client string, many bool) (taken int) {
	for {
		if hold := b.For(client, many); !hold.Resize(1) {
			return taken
		}
		taken++
	}
}

func TestEachClientLeavesAsMuchAsItTakes(t *testing.T) {
	b := New[string](64, 0)
	for _, want := range []struct {
		client string
		taken  int
	}{{"sam", 32}, {"sam", 0}, {"alex", 16}, {"kim", 8}} {
		if got := grab(b, want.client, false); got != want.taken {
			t.Errorf("%s took %d, want %d", want.client, got, want.taken)
		}
	}
	if got, want := b.Usage(), (Usage{Used: 56, Total: 64, Refused: 4}); got != want {
		t.Errorf("usage %+v, want %+v", got, want)
	}
}

func TestAProxyTakesMostButNotAll(t *testing.T) {
	b := New[string](90, 0)
	if proxy, other := grab(b, "proxy", true), grab(b, "sam", false); proxy != 80 || other != 5 {
		t.Errorf("they took %d and %d, want 80 and 5", proxy, other)
	}
}

func TestWhatIsSmallIsNeverRefused(t *testing.T) {
	b := New[string](100, 10)
	large, small := b.For("sam", false), b.For("sam", false)
	if !large.Resize(60) || !small.Resize(10) || small.Resize(11) {
		t.Error("a client with its whole share should have the allowance, and no more")
	}
}

func TestAHoldCanShrinkEvenAboveItsShare(t *testing.T) {
	b := New[string](100, 0)
	hold := b.For("sam", false)
	hold.Resize(50)
	grab(b, "alex", false)
	if hold.Resize(51) || !hold.Resize(49) || b.Usage().Used != 49+25 {
		t.Errorf("usage %+v, want 74 used", b.Usage())
	}
}

func TestNothingIsOverspentOrLeftBehind(t *testing.T) {
	const total = 1000
	b := New[int](total, 5)
	var workers sync.WaitGroup
	for worker := range 16 {
		workers.Go(func() {
			random, hold := rand.New(rand.NewPCG(1, uint64(worker))), b.For(worker%5, worker == 0)
			defer hold.Release()
			for range 500 {
				if hold.Resize(random.IntN(total)); b.Usage().Used > total {
					t.Errorf("overspent: %+v", b.Usage())
				}
			}
		})
	}
	if workers.Wait(); b.used != 0 || len(b.held) != 0 {
		t.Errorf("%d left, held by %v", b.used, b.held)
	}
}
