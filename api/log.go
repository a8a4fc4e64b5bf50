package api

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

// otherPaths stands in metrics for every path that is no route.
const otherPaths = "other"

// logRequests logs and counts each request. The query stays out: it holds people's names.
func (s *server) logRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		recorded, start := middleware.NewWrapResponseWriter(w, r.ProtoMajor), time.Now()
		next.ServeHTTP(recorded, r)
		m, status, took := meterOf(r), cmp.Or(recorded.Status(), http.StatusOK), time.Since(start)

		if s.Metrics != nil {
			s.countRequest(cmp.Or(chi.RouteContext(r.Context()).RoutePattern(), otherPaths), m.caller.Key(), status, took)
		}
		// Going straight to the handler saves slog's look at the call stack.
		if log := s.Logger.Handler(); log.Enabled(r.Context(), slog.LevelInfo) {
			record := slog.NewRecord(start, slog.LevelInfo, "request", 0)
			record.AddAttrs(slog.String("method", loggable(r.Method)), slog.String("path", loggable(r.URL.Path)), slog.Int("status", status),
				slog.Int64("duration_us", took.Microseconds()), slog.String("client", m.address.String()))
			if key := m.caller.Key(); key != "" {
				record.AddAttrs(slog.String("key", key))
			}
			_ = log.Handle(r.Context(), record) // a log that fails has nowhere to say so
		}
	})
}

// loggable bounds what a stranger can write to the log, and keeps it from steering a terminal.
func loggable(text string) string { return plaintext.Printable(text[:min(len(text), 100)]) }

// recoverPanics answers with a problem document, where chi's Recoverer would send an empty 500.
func (s *server) recoverPanics(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer func() {
			if cause := recover(); cause != nil {
				s.refuse(w, r, s.internalError(r, fmt.Errorf("panic: %v\n%s", cause, debug.Stack())))
			}
		}()
		next.ServeHTTP(w, r)
	})
}

// internalError tells only the log what went wrong.
func (s *server) internalError(r *http.Request, err error) *problem.Error {
	s.Logger.Error("request failed", "path", chi.RouteContext(r.Context()).RoutePattern(), "error", err)
	return problem.Internal.New("", "We blundered: the fault is ours, not yours. Your game is safe in its link.")
}
