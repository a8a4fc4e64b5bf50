package api

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/go-chi/cors"
)

const preflightSeconds = 24 * 60 * 60

var (
	exposed = []string{"Etag", "Retry-After", "Ratelimit", "Ratelimit-Policy", warningHeader}

	anyOrigin     = []string{"*"}
	exposedHeader = []string{strings.Join(exposed, ", ")}

	// A browser's Origin has no path, so one with a path would never match.
	validOrigin = regexp.MustCompile(`^(\*|[a-zA-Z][a-zA-Z0-9+.-]*://(\*\.)?[^\s/?#@*]+)$`)
)

// allowedOrigins returns the origins as browsers write them.
func allowedOrigins(given []string) (origins []string, err error) {
	for _, origin := range given {
		if origin = strings.TrimSuffix(strings.TrimSpace(origin), "/"); !validOrigin.MatchString(origin) {
			return nil, fmt.Errorf("a CORS origin must look like https://chess.example, https://*.example.com or *, not %q", origin)
		}
		origins = append(origins, strings.ToLower(origin))
	}
	if len(origins) == 0 || slices.Contains(origins, "*") {
		return anyOrigin, nil
	}
	return origins, nil
}

// allowsOrigin reports whether the pages of a site may call the API.
func (s *server) allowsOrigin(_ *http.Request, origin string) bool {
	origin = strings.ToLower(origin)
	return slices.ContainsFunc(s.CORSOrigins, func(allowed string) bool {
		before, after, wild := strings.Cut(allowed, "*")
		return origin == allowed || wild && strings.HasPrefix(origin, before) && strings.HasSuffix(origin[len(before):], after)
	})
}

// crossOrigin lets the pages of the allowed sites read what next answers.
func (s *server) crossOrigin(next http.Handler) http.Handler {
	options := cors.Options{
		AllowedMethods: []string{http.MethodGet, http.MethodHead, http.MethodPost},
		AllowedHeaders: []string{"*"},
		ExposedHeaders: exposed,
		MaxAge:         preflightSeconds,
	}
	if !slices.Equal(s.CORSOrigins, anyOrigin) {
		options.AllowOriginFunc = s.allowsOrigin
		return cors.Handler(options)(next)
	}
	preflight := cors.Handler(options)(next)
	// A request with no Origin is told too, as a cache may hand its answer to a browser.
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h["Access-Control-Allow-Origin"], h["Access-Control-Expose-Headers"] = anyOrigin, exposedHeader
		if r.Method == http.MethodOptions {
			preflight.ServeHTTP(w, r)
		} else {
			next.ServeHTTP(w, r)
		}
	})
}
