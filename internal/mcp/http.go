package mcp

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"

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

// Answer returns the status and the JSON that answer a POST, whose body has been
// read already. There is no session and no stream, so any instance will do, on any
// platform. Each call of a tool gets its meter from nextMeter, whose error is that call's refusal.
func (s *Server) Answer(r *http.Request, body []byte, nextMeter func() (service.Meter, error)) (status int, answer []byte) {
	if _, _, fault := parse(body); fault != nil {
		return fault.status, fault.answerTo(body)
	}
	passed := r.WithContext(context.WithValue(r.Context(), postKey{}, &post{request: r, nextMeter: nextMeter}))
	passed.Body, passed.Header = io.NopCloser(bytes.NewReader(body)), r.Header.Clone()
	// The answer is always JSON, so a client such as curl need not spell these out.
	passed.Header.Set("Content-Type", "application/json")
	passed.Header.Set("Accept", "application/json, text/event-stream")
	recorded := httptest.NewRecorder()
	sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.sdk }, &sdk.StreamableHTTPOptions{
		Stateless: true, JSONResponse: true,
		DisableLocalhostProtection: true, // it would refuse a local proxy, and Azure's host
	}).ServeHTTP(recorded, passed)
	if strings.HasPrefix(recorded.Header().Get("Content-Type"), "text/plain") { // the SDK's own refusal, by [http.Error]
		return recorded.Code, Refusal(body, strings.TrimSpace(recorded.Body.String()))
	}
	return recorded.Code, recorded.Body.Bytes()
}
