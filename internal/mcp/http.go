package mcp

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/internal/service"
)

// visit is the HTTP request that a call came in. The SDK passes a context's
// values on to a tool, but not its end.
type visit struct {
	request *http.Request
	meter   service.Meter
}

type visitKey struct{}

// Answer answers the one message of a POST, whose body has been read already.
// There is no session and no stream, so any instance will do, on any platform.
func (s *Server) Answer(w http.ResponseWriter, r *http.Request, body string, meter service.Meter) {
	switch {
	case s.isRebound(r):
		refuse(w, http.StatusForbidden, "A page may not call a local server by another name. If this is your own site, set --public-url.")
	case strings.HasPrefix(strings.TrimSpace(body), "["):
		refuse(w, http.StatusBadRequest, "Send one message in each request, not a batch.") // each is paid for
	case countValues(body) > maxValues:
		refuse(w, http.StatusRequestEntityTooLarge, "The message has too many parts. Send a long game as one string.")
	default:
		passed := r.WithContext(context.WithValue(r.Context(), visitKey{}, &visit{r, meter}))
		passed.Body, passed.Header = io.NopCloser(strings.NewReader(body)), r.Header.Clone()
		// The answer is always JSON, so a client such as curl need not spell these out.
		passed.Header.Set("Content-Type", "application/json")
		passed.Header.Set("Accept", "application/json, text/event-stream")
		sdk.NewStreamableHTTPHandler(func(*http.Request) *sdk.Server { return s.sdk }, &sdk.StreamableHTTPOptions{
			Stateless: true, JSONResponse: true, DisableLocalhostProtection: true,
		}).ServeHTTP(w, passed)
	}
}

// isRebound reports whether a web page has made its own name point at this
// machine. The SDK's test would also refuse a local proxy, and Azure's host, which
// bring another Host too: but no Origin to match it, unless it is our public URL.
func (s *Server) isRebound(r *http.Request) bool {
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	origin, err := url.Parse(r.Header.Get("Origin"))
	if local == nil || !local.IP.IsLoopback() || err != nil || origin.Host == "" || !strings.EqualFold(origin.Host, r.Host) {
		return false
	}
	public, _ := url.Parse(s.service.PublicURL)
	name := strings.ToLower(origin.Hostname())
	return name != "localhost" && !net.ParseIP(name).IsLoopback() && !strings.EqualFold(public.Host, r.Host)
}

// maxValues bounds the tree that the SDK builds of a message, at many times its size.
const maxValues = 5000

// countValues counts the values in JSON, roughly, without reading them.
func countValues(text string) (values int) {
	inString := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case !inString && (c == '{' || c == '[' || c == ','):
			values++
		}
	}
	return values
}

// refuse answers with JSON-RPC's error for an invalid request.
func refuse(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = fmt.Fprintf(w, `{"jsonrpc":"2.0","id":null,"error":{"code":-32600,"message":%q}}`+"\n", message)
}
