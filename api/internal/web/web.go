// Package web serves the pages that are built into the binary: the board at
// /play and the reference at /docs. They reach the API as any client does, by
// relative URLs, so they also work behind a proxy that adds a path prefix.
package web

import (
	"net/http"
	"strings"
	"sync"
)

// Policy lets a page load only what this server serves, and never run or style
// anything inline. Swagger UI keeps its icons in data URLs, and shows pictures as blobs.
const (
	Policy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; img-src 'self'"
	docsPolicy = Policy + " data: blob:"
)

// Handler serves /play, /docs, the files under them and /favicon.ico. Other
// paths go to notFound. It reads no file until one is asked for, so it adds
// nothing to start-up time.
func Handler(notFound http.Handler) http.Handler {
	loadFiles := sync.OnceValue(newFileSet)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		path := r.URL.Path
		if path == "/play/" || path == "/docs/" {
			redirectToPage(w, r)
			return
		}
		file, lasting := loadFiles().find(path)
		if file == nil {
			notFound.ServeHTTP(w, r)
			return
		}
		header := w.Header()
		header.Set("Content-Security-Policy", Policy)
		if path == "/docs" {
			header.Set("Content-Security-Policy", docsPolicy)
		}
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer") // the address holds the whole game
		header.Set("Cache-Control", "no-cache")
		if lasting {
			header.Set("Cache-Control", "public, max-age=31536000, immutable")
		}
		file.serve(w, r)
	})
}

// redirectToPage drops a trailing slash, which would break the page's relative
// URLs. http.Redirect would make the target absolute and lose a proxy's prefix.
func redirectToPage(w http.ResponseWriter, r *http.Request) {
	target := ".." + strings.TrimSuffix(r.URL.Path, "/")
	if r.URL.RawQuery != "" {
		target += "?" + r.URL.RawQuery
	}
	w.Header().Set("Location", target)
	w.WriteHeader(http.StatusMovedPermanently)
}
