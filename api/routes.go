package api

import (
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/dchess/dchess/api/internal/web"
)

func (s *server) routes() *chi.Mux {
	r := chi.NewRouter()
	r.Use(s.crossOrigin, s.identify, s.logRequests, s.reserveMemory, s.recoverPanics, s.limitSize, middleware.GetHead)
	r.NotFound(s.limitRate(http.HandlerFunc(s.notFound)).ServeHTTP)
	r.MethodNotAllowed(s.limitRate(http.HandlerFunc(s.methodNotAllowed)).ServeHTTP)

	// These are free of the rate limit: one visit to a page loads dozens of small files.
	pages := web.Handler(http.HandlerFunc(s.notFound)).ServeHTTP
	r.Get("/play", pages)
	r.Get("/play/*", pages)
	r.Get("/docs", pages)
	r.Get("/docs/*", pages)
	r.Get("/favicon.ico", pages)
	r.Get("/health", s.health)

	// These tell how to use the server, so they need no key.
	r.Group(func(r chi.Router) {
		r.Use(s.limitRate)
		r.Get("/", s.welcome)
		r.Get("/llms.txt", s.guide)
		r.Get("/openapi.yaml", s.yamlSpecification)
		r.Get("/openapi.json", s.jsonSpecification)
	})

	r.Group(func(r chi.Router) {
		r.Use(s.limitRate, s.checkKey)
		r.Get("/new", s.newGame)
		r.Post("/new", s.newGame)
		r.Get("/game", s.play)
		r.Post("/game", s.play)
		r.Get("/levels", s.levels)
		r.Get("/puzzle", s.puzzle)
		r.Post("/puzzle", s.puzzle)
		r.Get("/moves", s.moves)
		r.Post("/moves", s.moves)
		r.Get("/analyse", s.analyse)
		r.Post("/analyse", s.analyse)
		r.Get("/analyze", s.analyse)
		r.Post("/analyze", s.analyse)
		r.Get("/explain", s.explain)
		r.Post("/explain", s.explain)
		r.Get("/review", s.review)
		r.Post("/review", s.review)
		r.Get("/explorer", s.explorer)
		r.Post("/explorer", s.explorer)
		r.Get("/lichess", s.explorer) // Lichess's path
		r.Get("/tablebase", s.tablebase)
		r.Post("/tablebase", s.tablebase)
		r.Get("/standard", s.tablebase) // Lichess's path
		r.Get("/openings", s.openings)
		r.Get("/games", s.games)
		r.Post("/games", s.games)
		r.Post("/mcp", s.mcp)
	})

	r.Group(func(r chi.Router) {
		r.Use(s.limitRate, s.checkKeyUnlessSealed)
		r.Get("/board.svg", s.boardSVG)
		r.Post("/board.svg", s.boardSVG)
		r.Get("/board.png", s.boardPNG)
		r.Post("/board.png", s.boardPNG)
		r.Get("/game.gif", s.gameGIF)
		r.Post("/game.gif", s.gameGIF)
	})
	return r
}
