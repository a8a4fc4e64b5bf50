package api

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// write sends a 200, or a 304 to a client that has the body already. It fails,
// having sent nothing, if there is no room to hold the body for a slow reader.
func (s *server) write(w http.ResponseWriter, r *http.Request, contentType string, body []byte, uncacheable bool) error {
	m, header := meterOf(r), w.Header()
	if err := m.hold(len(body)); err != nil {
		return err
	}
	delete(header, "Retry-After") // the service may have made do without work that was refused
	header["Cache-Control"] = s.cacheControl(uncacheable)
	if !uncacheable {
		tag := `"` + strconv.FormatUint(xxhash.Sum64(body), 16) + `"`
		if header["Etag"] = []string{tag}; r.Method != http.MethodPost && namesTag(r.Header["If-None-Match"], tag) {
			respond(w, r, http.StatusNotModified, "", nil)
			return nil
		}
	}
	if r.Method != http.MethodHead {
		m.payForAnswer(len(body))
	}
	respond(w, r, http.StatusOK, contentType, body)
	return nil
}

// These values are as http.Header holds them, to save making them for each answer.
var (
	// An hour bounds how long a cache answers for a version that has been replaced.
	public  = []string{"public, max-age=3600"}
	private = []string{"private, max-age=3600"}
	noStore = []string{"no-store"}
	vary    = []string{"Accept, Origin"}
	noSniff = []string{"nosniff"}
)

func (s *server) cacheControl(uncacheable bool) []string {
	switch {
	case uncacheable:
		return noStore
	case s.RequireKey:
		return private
	}
	return public
}

// namesTag reports whether an If-None-Match header names tag. A proxy that
// compresses marks tags as weak, so the mark is overlooked.
func namesTag(ifNoneMatch []string, tag string) bool {
	for held := range strings.SplitSeq(strings.Join(ifNoneMatch, ","), ",") {
		if held = strings.TrimSpace(held); held == "*" || strings.TrimPrefix(held, "W/") == tag {
			return true
		}
	}
	return false
}

func respond(w http.ResponseWriter, r *http.Request, status int, contentType string, body []byte) {
	meterOf(r).leave() // a slow reader must not keep a slot
	if body != nil {
		header := w.Header()
		header["Content-Type"], header["Content-Length"] = []string{contentType}, []string{strconv.Itoa(len(body))}
	}
	if writeHeader(w, status); r.Method != http.MethodHead && body != nil {
		_, _ = w.Write(body) // it fails only if the client has gone
	}
}

func writeHeader(w http.ResponseWriter, status int) {
	header := w.Header()
	header["Vary"], header["X-Content-Type-Options"] = vary, noSniff
	w.WriteHeader(status)
}
