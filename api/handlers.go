package api

import (
	"context"
	"net/http"

	"github.com/dchess/dchess/internal/service"
)

// handle returns the handler that binds a request, calls one of the service's
// methods, and sends its answer in one of the offered formats.
func handle[R any, A service.Answer](s *server, method func(context.Context, service.Meter, *R) (A, error), offered []format) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var req R
		if out, ok := s.bind(w, r, &req, offered); ok {
			out.send(method(r.Context(), meterOf(r), &req))
		}
	}
}

// analyse and review can also stream their progress.

func (s *server) analyse(w http.ResponseWriter, r *http.Request) {
	var req service.AnalysisRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		if events := out.stream(); events != nil {
			defer events.close()
			req.Progress = func(soFar *service.Analysis) { events.progress(soFar) }
		}
		out.send(s.service.Analyse(r.Context(), meterOf(r), &req))
	}
}

func (s *server) review(w http.ResponseWriter, r *http.Request) {
	var req service.CoachRequest
	if out, ok := s.bind(w, r, &req, jsonTextOrPGN); ok {
		if events := out.stream(); events != nil {
			defer events.close()
			req.Progress = func(soFar service.Progress) { events.progress(soFar) }
		}
		out.send(s.service.Review(r.Context(), meterOf(r), &req))
	}
}
