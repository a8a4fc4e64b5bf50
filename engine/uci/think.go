package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/player"
	"github.com/dchess/dchess/engine/search"
)

// thought is a search running beside the command loop.
type thought struct {
	cancel  context.CancelFunc
	done    chan struct{}
	endless bool
}

// stop ends any search at once.
func (s *session) stop() {
	if s.thinking != nil {
		s.thinking.cancel()
	}
	s.finish()
}

// finish waits for any search, so that commands can be piped in ahead. One
// that has no end of its own is stopped.
func (s *session) finish() {
	if t := s.thinking; t != nil {
		if t.endless {
			t.cancel()
		}
		<-t.done
		t.cancel()
		s.thinking = nil
	}
}

// start obeys go.
func (s *session) start(ctx context.Context, args []string) {
	began := s.config.Now()
	o, err := readOrder(&s.pos, args)
	if s.lost {
		err = errors.New("there is no position to search, as the last was refused")
	}
	if err != nil {
		// The other program is waiting for a move and must not hang.
		s.say("info string %v\nbestmove (none)", err)
		return
	}
	if depth, ok := o.numbers["perft"]; ok {
		s.perft(depth)
		return
	}

	limits, clock := s.limits(&o), newTiming(&o, s.pos.Turn(), s.settings.overheadMS)
	ctx, cancel := context.WithCancel(ctx)
	unbounded := limits.Depth == 0 && limits.Nodes == 0 && clock.limit == 0 && o.numbers["mate"] == 0
	t := &thought{cancel: cancel, done: make(chan struct{}), endless: o.infinite || unbounded}
	s.thinking = t
	go func() {
		defer close(t.done)
		result := s.think(ctx, limits, clock, o.numbers["mate"], began)
		if o.infinite {
			<-ctx.Done()
		}
		s.announce(result, began)
	}()
}

func (s *session) limits(o *order) (limits search.Limits) {
	if s.settings.level > 0 {
		limits = player.Limits(&s.pos, s.settings.level, uint32(s.settings.seed))
	}
	o.tighten(&limits.Depth, "depth")
	o.tighten(&limits.Nodes, "nodes")
	limits.Lines, limits.Moves = s.settings.lines, o.moves
	return limits
}

func (s *session) think(ctx context.Context, limits search.Limits, clock timing, mateIn int, began time.Time) search.Result {
	if clock.limit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, clock.limit)
		defer cancel()
	}
	limits.Progress = func(r search.Result) bool {
		s.report(r, began)
		moves, _ := r.Lines[0].Score.Mate()
		found := moves > 0 && moves <= mateIn
		return !found && clock.allowsAnotherDepth(r.Lines[0].Moves[0], s.config.Now().Sub(began))
	}
	if s.settings.level > 0 {
		// A level remembers nothing between moves, and so plays as it does over HTTP.
		return search.Run(ctx, &s.pos, s.history, limits)
	}
	s.prepare()
	return s.searcher.Search(ctx, &s.pos, s.history, limits)
}

func (s *session) announce(result search.Result, began time.Time) {
	switch {
	case len(result.Lines) > 0:
		s.report(result, began)
		s.say("bestmove %s", s.pos.UCI(result.Lines[0].Moves[0]))
	case s.pos.InCheck():
		s.say("info depth 0 score mate 0\nbestmove (none)")
	default:
		s.say("info depth 0 score cp 0\nbestmove (none)")
	}
}

func (s *session) report(result search.Result, began time.Time) {
	spent := max(s.config.Now().Sub(began), time.Microsecond)
	for i, line := range result.Lines {
		score := fmt.Sprintf("cp %d", line.Score)
		if moves, ok := line.Score.Mate(); ok {
			score = fmt.Sprintf("mate %d", moves)
		}
		pos, moves := s.pos, make([]string, len(line.Moves))
		for j, m := range line.Moves {
			moves[j] = pos.UCI(m)
			pos.Play(m)
		}
		s.say("info depth %d multipv %d score %s nodes %d nps %.0f time %d pv %s", result.Depth, i+1, score,
			result.Nodes, float64(result.Nodes)/spent.Seconds(), spent.Milliseconds(), strings.Join(moves, " "))
	}
}
