package uci

import (
	"context"
	"sync"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// searchJob is a search or a count running beside the command loop.
type searchJob struct {
	began  time.Time
	cancel context.CancelFunc
	done   chan struct{}
	// unbounded says that it has no end of its own, even once its clock runs.
	unbounded bool
	isPerft   bool // it is perft

	// The clock starts at once or, when pondering, at ponderhit.
	clockStarted chan struct{}
	mutex        sync.Mutex
	plan         game.Plan
	overdue      bool // the plan was done while it was pondering
	timer        *time.Timer
}

func (j *searchJob) isPondering() bool {
	select {
	case <-j.clockStarted:
		return false
	default:
		return true
	}
}

func (j *searchJob) isEndless() bool { return j.unbounded || j.isPondering() }

func (j *searchJob) startClock() {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	if !j.isPondering() {
		return
	}
	close(j.clockStarted)
	if j.overdue {
		j.cancel()
	} else if j.plan.Limit > 0 {
		j.timer = time.AfterFunc(j.plan.Limit, j.cancel)
	}
}

// allowsAnotherDepth counts the time spent pondering toward the move's share,
// which is how pondering saves time, but never stops before ponderhit.
func (j *searchJob) allowsAnotherDepth(best chess.Move, now time.Time) bool {
	j.mutex.Lock()
	defer j.mutex.Unlock()
	j.overdue = !j.plan.AllowsAnotherDepth(best, now.Sub(j.began))
	return !j.overdue || j.isPondering()
}

// end frees what a job that is done still holds.
func (j *searchJob) end() {
	if j.cancel(); j.timer != nil {
		j.timer.Stop()
	}
}
