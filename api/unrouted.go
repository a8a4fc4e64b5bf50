package api

import (
	"net/http"
	"strings"

	"github.com/go-chi/chi/v5"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/problem"
)

func (s *server) notFound(w http.ResponseWriter, r *http.Request) {
	var names []string
	for _, route := range s.router.Routes() {
		// The slash that all paths share would make any two look alike.
		if !strings.HasSuffix(route.Pattern, "*") {
			names = append(names, route.Pattern[1:])
		}
	}
	const mostWrong = 0.5
	hint := ""
	if nearest := params.Nearest(strings.ToLower(strings.Trim(r.URL.Path, "/")), names, mostWrong); nearest != "" {
		hint = " Did you mean /" + nearest + "?"
	}
	s.refuse(w, r, problem.NotFound.New("", "%s is off the board.%s /new starts a game, and /docs lists every route.", plaintext.Quote(r.URL.Path), hint))
}

// methodNotAllowed lists the methods that the path does take, which is also the answer to OPTIONS.
func (s *server) methodNotAllowed(w http.ResponseWriter, r *http.Request) {
	takes := func(method string) bool { return s.router.Match(chi.NewRouteContext(), method, r.URL.Path) }
	var allow, advice string
	switch get, post := takes(http.MethodGet), takes(http.MethodPost); {
	case get && post:
		allow, advice = "GET, HEAD, POST, OPTIONS", "Use GET with a query, or POST with JSON or a form."
	case get:
		allow, advice = "GET, HEAD, OPTIONS", "Use GET."
	case post:
		allow, advice = "POST, OPTIONS", "Use POST. /llms.txt says more."
	default: // chi comes here with any method that it has never heard of
		s.notFound(w, r)
		return
	}
	w.Header().Set("Allow", allow)
	if r.Method == http.MethodOptions {
		w.WriteHeader(http.StatusNoContent)
		return
	}
	s.refuse(w, r, problem.MethodNotAllowed.New("", "%s does not take that method. %s", plaintext.Quote(r.URL.Path), advice))
}
