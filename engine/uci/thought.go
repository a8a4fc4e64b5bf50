package uci

import (
	"context"
	"sync"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// thought is a search or a count running beside the command loop.
type thought struct {
	began  time.Time
	cancel context.CancelFunc
	done   chan struct{}
	// unbounded says that it has no end of its own, even once its clock runs.
	unbounded bool
	counting  bool // it is perft

	// The clock starts at once or, when pondering, at ponderhit.
	clockStarted chan struct{}
	mutex        sync.Mutex
	plan         game.Plan
	overdue      bool // the plan was done while it was pondering
	alarm        *time.Timer
}

func (t *thought) isPondering() bool {
	select {
	case <-t.clockStarted:
		return false
	default:
		return true
	}
}

func (t *thought) isEndless() bool { return t.unbounded || t.isPondering() }

func (t *thought) startClock() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.isPondering() {
		return
	}
	close(t.clockStarted)
	if t.overdue {
		t.cancel()
	} else if t.plan.Limit > 0 {
		t.alarm = time.AfterFunc(t.plan.Limit, t.cancel)
	}
}

// allowsAnotherDepth counts the time spent pondering toward the move's share,
// which is how pondering saves time, but never stops before ponderhit.
func (t *thought) allowsAnotherDepth(best chess.Move, now time.Time) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.overdue = !t.plan.AllowsAnotherDepth(best, now.Sub(t.began))
	return !t.overdue || t.isPondering()
}

// end frees what a thought that is done still holds.
func (t *thought) end() {
	if t.cancel(); t.alarm != nil {
		t.alarm.Stop()
	}
}
