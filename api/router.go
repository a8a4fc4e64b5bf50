package api

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/dchess/dchess/api/internal/web"
	"github.com/dchess/dchess/internal/params"
)

// The pages and their assets are free of the rate limit: one visit loads dozens of small files.
var pagePaths = []string{"/play", "/docs", "/play/*", "/docs/*", "/favicon.ico"}

// otherPaths stands in metrics for every path that is no route.
const otherPaths = "other"

func (s *server) router() http.Handler {
	router := chi.NewRouter()
	router.Use(s.crossOrigin)

	handlers := map[string]http.Handler{}
	for _, r := range routes() {
		handlers[r.path] = s.handler(r)
	}
	pages := web.Handler(http.HandlerFunc(s.missingAsset))
	for _, path := range pagePaths {
		handlers[path] = s.handler(route{path: path, answer: delegateTo(pages), free: true})
	}
	for path, handler := range handlers {
		router.Handle(path, handler)
	}

	notFound := s.handler(route{path: otherPaths, answer: answerNotFound, takes: params.ForAnyRoute})
	router.NotFound(notFound)
	// Routes check their own methods, so chi comes here only with one that it has never heard of.
	router.MethodNotAllowed(func(w http.ResponseWriter, r *http.Request) {
		if handler, ok := handlers[r.URL.Path]; ok {
			handler.ServeHTTP(w, r)
		} else {
			notFound(w, r)
		}
	})
	return router
}
