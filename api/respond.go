package api

import (
	"bytes"
	"encoding/json"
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
	typeSVG     = []string{"image/svg+xml"}
	typePNG     = []string{"image/png"}

	// An hour bounds how long a cache answers for a version that has been replaced.
	cacheable = []string{"public, max-age=3600"}
	noStore   = []string{"no-store"}
	vary      = []string{"Accept, Origin"}
	noSniff   = []string{"nosniff"}
)

// warningHeader carries the warnings of an answer that has no place for them: PGN and pictures.
const warningHeader = "Dchess-Warning"

// succeed sends x.body, or 304 to a client that has it already.
func (x *exchange) succeed(contentType []string) error {
	h := x.w.Header()
	if x.momentary {
		h["Cache-Control"] = noStore
	} else {
		tag := entityTag(x.body)
		h["Cache-Control"], h["Etag"] = cacheable, []string{tag}
		if x.r.Method != http.MethodPost && holds(x.r.Header["If-None-Match"], tag) {
			x.send(http.StatusNotModified)
			return nil
		}
	}
	h["Content-Type"] = contentType
	x.send(http.StatusOK)
	return nil
}

func (x *exchange) succeedWithJSON(answer any) error {
	if err := x.writeJSON(answer); err != nil {
		return err
	}
	return x.succeed(typeJSON)
}

// succeedWithText puts the warnings before x.body, whose last line may matter to a script.
func (x *exchange) succeedWithText() error {
	x.body = append(appendWarnings(nil, x.params.Warnings), x.body...)
	return x.succeed(typeText)
}

func appendWarnings(dst []byte, warnings []string) []byte {
	for _, warning := range warnings {
		dst = append(append(append(dst, "Warning: "...), warning...), '\n')
	}
	return dst
}

// succeedWithFile sends a body that has no place for warnings.
func (x *exchange) succeedWithFile(contentType []string) error {
	// Proxies refuse an answer whose headers pass a few kilobytes.
	const maxWarnings, maxLength = 5, 300
	for _, warning := range x.params.Warnings[:min(len(x.params.Warnings), maxWarnings)] {
		if quoted := strconv.QuoteToASCII(warning); len(quoted) <= maxLength {
			x.w.Header().Add(warningHeader, quoted)
		}
	}
	return x.succeed(contentType)
}

func (x *exchange) writeJSON(answer any) error {
	body := bytes.NewBuffer(x.body[:0])
	encoder := json.NewEncoder(body)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(answer)
	x.body = body.Bytes()
	return err
}

func (x *exchange) send(status int) {
	x.leave() // a slow reader must not keep a slot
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
