package mcp

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"strings"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/internal/service"
)

// post is the HTTP request that calls came in. The SDK passes a context's
// values on to a tool, but not its end.
type post struct {
	request *http.Request
	// The calls of a batch run one at a time, as a request has one slot.
	turn      sync.Mutex
	nextMeter func() (service.Meter, error)
}

type postKey struct{}

// Answer answers a POST, whose body has been read already. There is no session
// and no stream, so any instance will do, on any platform. Each call of a tool
// gets its meter from nextMeter, whose error is that call's refusal.
func (s *Server) Answer(w http.ResponseWriter, r *http.Request, body []byte, nextMeter func() (service.Meter, error)) {
	if _, _, fault := parse(body); fault != nil {
		fault.send(w, body)
		return
	}
	passed := r.WithContext(context.WithValue(r.Context(), postKey{}, &post{request: r, nextMeter: nextMeter}))
	passed.Body, passed.Header = io.NopCloser(bytes.NewReader(body)), r.Header.Clone()
	// The answer is always JSON, so a client such as curl need not spell these out.
	passed.Header.Set("Content-Type", "application/json")
	passed.Header.Set("Accept", "application/json, text/event-stream")
	sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.sdk }, &sdk.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true,
		DisableLocalhostProtection: true, // it would refuse a local proxy, and Azure's host
	}).ServeHTTP(&jsonErrors{ResponseWriter: w, body: body}, passed)
}

// jsonErrors words as JSON-RPC's errors the refusals that the SDK sends with [http.Error].
type jsonErrors struct {
	http.ResponseWriter
	body   []byte // of the request
	status int    // of such a refusal
}

func (w *jsonErrors) WriteHeader(status int) {
	if strings.HasPrefix(w.Header().Get("Content-Type"), "text/plain") {
		w.status = status
	} else {
		w.ResponseWriter.WriteHeader(status)
	}
}

func (w *jsonErrors) Write(text []byte) (int, error) {
	if w.status == 0 {
		return w.ResponseWriter.Write(text)
	}
	(&invalid{w.status, jsonrpc.CodeInvalidRequest, strings.TrimSpace(string(text))}).send(w.ResponseWriter, w.body)
	return len(text), nil
}

// Forbid answers a POST with 403, and reason as JSON-RPC's error.
func Forbid(w http.ResponseWriter, body []byte, reason string) {
	(&invalid{http.StatusForbidden, jsonrpc.CodeInvalidRequest, reason}).send(w, body)
}

func (f *invalid) send(w http.ResponseWriter, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(f.status)
	_, _ = w.Write(append(f.answerTo(body), '\n'))
}
