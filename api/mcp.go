package api

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/dchess/dchess/internal/mcp"
	"github.com/dchess/dchess/internal/service"
)

// batchTimeout is for all the searches of one request to /mcp together.
const batchTimeout = 2 * SearchTimeout

// mcp hands a request to the other transport, once it is past the limits that both share.
func (s *server) mcp(w http.ResponseWriter, r *http.Request) {
	status, answer, err := s.callTools(w, r)
	if err != nil {
		(&reply{server: s, w: w, r: r}).refuse(err)
		return
	}
	w.Header().Del("Retry-After") // a tool's refusal is not the request's
	w.Header().Set("Cache-Control", "no-store")
	respond(w, r, status, "application/json", answer)
}

func (s *server) callTools(w http.ResponseWriter, r *http.Request) (status int, answer []byte, err error) {
	body, err := receive(w, r)
	if err != nil {
		return 0, nil, err
	}
	if reason := s.forbiddenOrigin(r); reason != "" {
		status, answer = http.StatusForbidden, mcp.Refusal(body, reason)
	} else {
		ctx, cancel := context.WithTimeout(r.Context(), batchTimeout)
		defer cancel()
		status, answer = s.mcpServer().Answer(r.WithContext(ctx), body, meterOf(r).forEachCall())
	}
	return status, answer, meterOf(r).holdAnswer(len(answer))
}

// forEachCall makes every call of a batch but the first pay as a request of its
// own. On one bill, they would all cost no more than a full bucket.
func (m *meter) forEachCall() func() (service.Meter, error) {
	calls := 0
	return func() (service.Meter, error) {
		if calls++; calls > 1 {
			m.bill = m.limiter.Open(m.caller, m.header)
			if refusal := m.pay(1); refusal != nil {
				return nil, refusal
			}
		}
		return m, nil
	}
}

// forbiddenOrigin returns why the page that sent r may not use the tools, or "".
// CORS alone would only hide the answer from it.
func (s *server) forbiddenOrigin(r *http.Request) string {
	origin := strings.ToLower(r.Header.Get("Origin"))
	if origin == "" || strings.HasPrefix(strings.ToLower(s.PublicURL)+"/", origin+"/") {
		return ""
	}
	page, err := url.Parse(origin)
	sameHost := err == nil && strings.EqualFold(page.Host, r.Host)
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	switch {
	case sameHost && (page.Hostname() == "localhost" || net.ParseIP(page.Hostname()).IsLoopback()):
		return ""
	case sameHost && local != nil && local.IP.IsLoopback(): // DNS rebinding
		return "A page may not call a local server by another name. If this is your own site, set --public-url."
	case !s.allowsOrigin(r, origin):
		return "This page's site may not call this server. If the server is yours, add the site to --cors-origins."
	}
	return ""
}
