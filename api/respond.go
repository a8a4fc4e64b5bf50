package api

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"
)

// Header values are ready made, as http.Header holds them, to save allocating each time.
var (
	// JSON names its charset for Windows PowerShell, which otherwise reads Latin-1.
	typeJSON    = []string{"application/json; charset=utf-8"}
	typeProblem = []string{"application/problem+json"}
	typeText    = []string{"text/plain; charset=utf-8"}
	typePGN     = []string{"application/x-chess-pgn; charset=utf-8"}
	typeYAML    = []string{"application/yaml; charset=utf-8"}

	// An hour bounds how long a cache answers for a version that has been replaced.
	cacheable = []string{"public, max-age=3600"}
	private   = []string{"private, max-age=3600"}
	noStore   = []string{"no-store"}
	vary      = []string{"Accept, Origin"}
	noSniff   = []string{"nosniff"}
)

// succeed sends x.body, or 304 to a client that has it already.
func (x *exchange) succeed(contentType []string) error {
	if err := x.holdAnswer(); err != nil {
		return err
	}
	h := x.w.Header()
	delete(h, "Retry-After") // the service may have made do without work that was refused
	if x.momentary {
		h["Cache-Control"] = noStore
	} else {
		tag := entityTag(x.body)
		h["Cache-Control"], h["Etag"] = cacheable, []string{tag}
		if x.RequireKey {
			h["Cache-Control"] = private
		}
		if x.r.Method != http.MethodPost && holds(x.r.Header["If-None-Match"], tag) {
			x.send(http.StatusNotModified)
			return nil
		}
	}
	if x.r.Method != http.MethodHead {
		x.meter.payForAnswer(len(x.body))
	}
	h["Content-Type"] = contentType
	x.send(http.StatusOK)
	return nil
}

func (x *exchange) send(status int) {
	x.meter.leave() // a slow reader must not keep a slot
	x.status = status
	h := x.w.Header()
	h["Vary"], h["X-Content-Type-Options"] = vary, noSniff
	if status == http.StatusNoContent || status == http.StatusNotModified {
		x.w.WriteHeader(status)
		return
	}
	h["Content-Length"] = []string{strconv.Itoa(len(x.body))}
	x.w.WriteHeader(status)
	if x.r.Method != http.MethodHead {
		_, _ = x.w.Write(x.body) // it fails only if the client has gone
	}
}

func entityTag(body []byte) string {
	var room [len(`"ffffffffffffffff"`)]byte
	tag := strconv.AppendUint(append(room[:0], '"'), xxhash.Sum64(body), 16)
	return string(append(tag, '"'))
}

// holds reports whether an If-None-Match header names tag. A proxy that
// compresses marks tags as weak, so the mark is overlooked.
func holds(ifNoneMatch []string, tag string) bool {
	for _, header := range ifNoneMatch {
		for held := range strings.SplitSeq(header, ",") {
			if held = strings.TrimSpace(held); held == "*" || strings.TrimPrefix(held, "W/") == tag {
				return true
			}
		}
	}
	return false
}
