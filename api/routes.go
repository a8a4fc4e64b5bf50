package api

import (
	"net/http"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/chi/v5/middleware"

	"github.com/dchess/dchess/api/internal/web"
)

func (s *server) routes() *chi.Mux {
	var (
		newGame   = handle(s, s.service.NewGame, jsonTextOrPGN)
		play      = handle(s, s.service.Play, jsonTextOrPGN)
		levels    = handle(s, s.service.Levels, jsonOrText)
		puzzle    = handle(s, s.service.Puzzle, jsonOrText)
		moves     = handle(s, s.service.Moves, jsonOrText)
		explain   = handle(s, s.service.Explain, jsonOrText)
		explorer  = handle(s, s.service.Explore, jsonOrText)
		tablebase = handle(s, s.service.Tablebase, jsonOrText)
		openings  = handle(s, s.service.Openings, jsonOrText)
		games     = handle(s, s.service.Games, jsonOrText)
		boardSVG  = handle(s, s.service.SVG, nil)
		boardPNG  = handle(s, s.service.PNG, nil)
		gameGIF   = handle(s, s.service.GIF, nil)
	)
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
		r.Get("/new", newGame)
		r.Post("/new", newGame)
		r.Get("/game", play)
		r.Post("/game", play)
		r.Get("/levels", levels)
		r.Get("/puzzle", puzzle)
		r.Post("/puzzle", puzzle)
		r.Get("/moves", moves)
		r.Post("/moves", moves)
		r.Get("/analyse", s.analyse)
		r.Post("/analyse", s.analyse)
		r.Get("/analyze", s.analyse)
		r.Post("/analyze", s.analyse)
		r.Get("/explain", explain)
		r.Post("/explain", explain)
		r.Get("/review", s.review)
		r.Post("/review", s.review)
		r.Get("/explorer", explorer)
		r.Post("/explorer", explorer)
		r.Get("/lichess", explorer) // Lichess's path
		r.Get("/tablebase", tablebase)
		r.Post("/tablebase", tablebase)
		r.Get("/standard", tablebase) // Lichess's path
		r.Get("/openings", openings)
		r.Get("/games", games)
		r.Post("/games", games)
		r.Post("/mcp", s.mcp)
	})

	r.Group(func(r chi.Router) {
		r.Use(s.limitRate, s.checkKeyUnlessSealed)
		r.Get("/board.svg", boardSVG)
		r.Post("/board.svg", boardSVG)
		r.Get("/board.png", boardPNG)
		r.Post("/board.png", boardPNG)
		r.Get("/game.gif", gameGIF)
		r.Post("/game.gif", gameGIF)
	})
	return r
}
