package api

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/go-chi/cors"

	"github.com/dchess/dchess/api/internal/params"
	"github.com/dchess/dchess/api/internal/problem"
	"github.com/dchess/dchess/api/internal/web"
)

// route is one path and all that tells it from the others.
type route struct {
	path    string
	answer  func(*exchange) error
	takes   params.Set
	formats []format // those it can answer in; none if it has a type of its own
	free    bool     // of the rate limit
}

var (
	allFormats = []format{formatJSON, formatText, formatPGN}
	jsonOrText = []format{formatJSON, formatText}
)

func routes() []route {
	return []route{
		{path: "/", answer: answerWelcome, takes: params.ForAnyRoute},
		{path: "/new", answer: answerNew, takes: params.ForGame, formats: allFormats},
		{path: "/game", answer: answerGame, takes: params.ForGame, formats: allFormats},
		{path: "/moves", answer: answerMoves, takes: params.ForMoves, formats: jsonOrText},
		{path: "/analyse", answer: answerAnalysis, takes: params.ForAnalysis, formats: jsonOrText},
		{path: "/analyze", answer: answerAnalysis, takes: params.ForAnalysis, formats: jsonOrText},
		{path: "/review", answer: answerReview, takes: params.ForGame, formats: allFormats},
		{path: "/board.svg", answer: answerSVG, takes: params.ForPicture},
		{path: "/board.png", answer: answerPNG, takes: params.ForPicture},
		{path: "/openapi.yaml", answer: answerSpecification},
		{path: "/health", answer: answerHealth, free: true},
	}
}

// The pages and their assets are free of the rate limit: one visit loads dozens of small files.
var pagePaths = []string{"/play", "/docs", "/play/*", "/docs/*", "/favicon.ico"}

// otherPaths stands in metrics for every path that is no route.
const otherPaths = "other"

const preflightSeconds = 24 * 60 * 60

func (s *server) router() http.Handler {
	router := chi.NewRouter()
	router.Use(cors.Handler(cors.Options{
		AllowedOrigins: []string{"*"},
		AllowedMethods: []string{http.MethodGet, http.MethodHead, http.MethodPost},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: []string{"ETag", "Retry-After", "RateLimit", "RateLimit-Policy", warningHeader},
		MaxAge:         preflightSeconds,
	}))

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

// readsGame reports whether the route takes a game, and so a POST.
func (r *route) readsGame() bool { return r.takes.Has(params.Moves) }

func (r *route) allows(method string) bool {
	return method == http.MethodGet || method == http.MethodHead || method == http.MethodPost && r.readsGame() ||
		r.path == otherPaths
}

// answerOtherMethod lists the methods that the route does take.
func answerOtherMethod(x *exchange) error {
	allow, advice := "GET, HEAD, OPTIONS", "Use GET."
	if x.route.readsGame() {
		allow, advice = "GET, HEAD, POST, OPTIONS", "Use GET with a query, or POST with JSON or a form."
	}
	x.w.Header().Set("Allow", allow)
	if x.r.Method == http.MethodOptions {
		x.send(http.StatusNoContent)
		return nil
	}
	return problem.MethodNotAllowed.New("", "%s does not take %s. %s", x.route.path, problem.Quote(x.r.Method), advice)
}

func answerNotFound(x *exchange) error {
	// The slash that all paths share would make any two look alike.
	names := []string{"play", "docs"}
	for _, r := range routes() {
		names = append(names, r.path[1:])
	}
	const mostWrong = 0.5
	hint := ""
	if nearest := params.Nearest(strings.ToLower(strings.Trim(x.r.URL.Path, "/")), names, mostWrong); nearest != "" {
		hint = " Did you mean /" + nearest + "?"
	}
	return problem.NotFound.New("", "%s is off the board.%s /new starts a game, and /docs lists every route.",
		problem.Quote(x.r.URL.Path), hint)
}
