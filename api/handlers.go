package api

import (
	"net/http"

	"github.com/dchess/dchess/internal/service"
)

// Each handler binds a request, calls the service and sends its answer.

func (s *server) newGame(w http.ResponseWriter, r *http.Request) {
	var req service.NewGameRequest
	if out, ok := s.bind(w, r, &req, jsonTextOrPGN); ok {
		out.send(s.service.NewGame(r.Context(), meterOf(r), &req))
	}
}

func (s *server) play(w http.ResponseWriter, r *http.Request) {
	var req service.PlayRequest
	if out, ok := s.bind(w, r, &req, jsonTextOrPGN); ok {
		out.send(s.service.Play(r.Context(), meterOf(r), &req))
	}
}

func (s *server) levels(w http.ResponseWriter, r *http.Request) {
	if out, ok := s.bind(w, r, &struct{}{}, jsonOrText); ok {
		out.send(service.ListLevels(), nil)
	}
}

func (s *server) puzzle(w http.ResponseWriter, r *http.Request) {
	var req service.PuzzleRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		out.send(s.service.Puzzle(r.Context(), meterOf(r), &req))
	}
}

func (s *server) moves(w http.ResponseWriter, r *http.Request) {
	var req service.MovesRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		out.send(s.service.Moves(r.Context(), meterOf(r), &req))
	}
}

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

func (s *server) explain(w http.ResponseWriter, r *http.Request) {
	var req service.CoachRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		out.send(s.service.Explain(r.Context(), meterOf(r), &req))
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

func (s *server) explorer(w http.ResponseWriter, r *http.Request) {
	var req service.ExplorerRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		out.send(s.service.Explore(r.Context(), meterOf(r), &req))
	}
}

func (s *server) tablebase(w http.ResponseWriter, r *http.Request) {
	var req service.GameRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		out.send(s.service.Tablebase(r.Context(), meterOf(r), &req))
	}
}

func (s *server) openings(w http.ResponseWriter, r *http.Request) {
	var req service.OpeningsRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		out.send(s.service.Openings(r.Context(), meterOf(r), &req))
	}
}

func (s *server) games(w http.ResponseWriter, r *http.Request) {
	var req service.GamesRequest
	if out, ok := s.bind(w, r, &req, jsonOrText); ok {
		out.send(s.service.Games(r.Context(), meterOf(r), &req))
	}
}

func (s *server) boardSVG(w http.ResponseWriter, r *http.Request) {
	var req service.PictureRequest
	if out, ok := s.bind(w, r, &req, nil); ok {
		// An SVG that is opened by itself is a document, which needs no rights at all.
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
		out.sendPicture(s.service.SVG(r.Context(), meterOf(r), &req))
	}
}

func (s *server) boardPNG(w http.ResponseWriter, r *http.Request) {
	var req service.PictureRequest
	if out, ok := s.bind(w, r, &req, nil); ok {
		out.sendPicture(s.service.PNG(r.Context(), meterOf(r), &req))
	}
}

func (s *server) gameGIF(w http.ResponseWriter, r *http.Request) {
	var req service.GIFRequest
	if out, ok := s.bind(w, r, &req, nil); ok {
		out.sendPicture(s.service.GIF(r.Context(), meterOf(r), &req))
	}
}
