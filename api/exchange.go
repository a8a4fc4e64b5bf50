package api

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"runtime/debug"
	"sync"
	"time"

	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/internal/budget"
	"github.com/dchess/dchess/internal/params"
)

// exchange is one request and its answer.
type exchange struct {
	*server
	route  *route
	w      http.ResponseWriter
	r      *http.Request
	client netip.Addr

	params     params.Values
	format     format
	meter      meter
	bodyUnread bool // there was no room for the request's body

	place, held budget.Hold[caller.Caller]
	input       int // the part of held that is not the answer

	body      []byte
	momentary bool // the answer depends on the moment, so no cache may keep it
	streaming bool // it is a stream of events, and has begun
	status    int  // once sent
}

// maxPooledBody holds the longest game, but keeps a larger answer from holding on to its memory.
const maxPooledBody = 256 << 10

var exchanges = sync.Pool{New: func() any { return new(exchange) }}

// handler takes each request to a route through the steps that all share.
func (s *server) handler(route route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		x, _ := exchanges.Get().(*exchange)
		x.server, x.route, x.w, x.r, x.client = s, &route, w, r, s.clients.Client(r)
		start := time.Now()
		if err := x.run(); err != nil {
			x.refuse(err)
		}
		x.place.Release()
		x.held.Release()
		x.record(start)
		if cap(x.body) <= maxPooledBody {
			*x = exchange{body: x.body[:0]}
			exchanges.Put(x)
		}
	}
}

func (x *exchange) run() (err error) {
	defer func() {
		x.meter.leave()
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	turnedAway := x.admit()
	if err := x.openHolds(); err != nil {
		return err
	}
	// Even a request that is refused is read a little, to learn the format for the refusal.
	unreadable := x.read(turnedAway != nil)
	switch {
	case turnedAway != nil:
		return turnedAway
	case !x.route.allows(x.r.Method):
		return answerOtherMethod(x)
	case unreadable != nil:
		return unreadable
	}
	return x.route.answer(x)
}

// maxLoggedPath bounds what a stranger can write to the log with one request.
const maxLoggedPath = 100

// record logs and counts the request. The query stays out: it holds people's names.
func (x *exchange) record(start time.Time) {
	took := time.Since(start)
	key := x.meter.caller.Key()
	x.meters.Request(x.route.path, key, x.status, took)

	// Going straight to the handler saves slog's look at the call stack.
	ctx, log := context.Background(), x.Logger.Handler()
	if !log.Enabled(ctx, slog.LevelInfo) {
		return
	}
	method, path := x.r.Method, x.r.URL.Path
	entry := slog.NewRecord(start, slog.LevelInfo, "request", 0)
	entry.AddAttrs(
		slog.String("method", method[:min(len(method), maxLoggedPath)]),
		slog.String("path", path[:min(len(path), maxLoggedPath)]),
		slog.Int("status", x.status),
		slog.Int64("duration_us", took.Microseconds()),
		slog.String("client", x.client.String()),
	)
	if key != "" {
		entry.AddAttrs(slog.String("key", key))
	}
	_ = log.Handle(ctx, entry) // a log that fails has nowhere to say so
}
