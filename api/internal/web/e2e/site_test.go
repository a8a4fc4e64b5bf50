package e2e

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dchess/dchess/api"
)

// site is the real API, deployed the awkward way: under a path prefix, with
// absolute links that lead nowhere. The tests share one, and so the browser's cache.
type site struct {
	url         string
	skipped     atomic.Int64 // how far the server's time has been put forward
	interceptor atomic.Pointer[interceptor]
}

// interceptor sees a request before the API does, and reports whether it answered.
type interceptor func(w http.ResponseWriter, r *http.Request) (answered bool)

var (
	startSite        = sync.OnceValues(func() (*site, error) { return newSite() })
	startSealingSite = sync.OnceValues(func() (*site, error) {
		return newSite("8f3c1a6e9b2d4f7085c3e1a9d6b4f2087e5c3a1f9d7b5e3c1a8f6d4b2e0c9a71")
	})
)

func newSite(secrets ...string) (*site, error) {
	const prefix = "/chess"
	server := httptest.NewUnstartedServer(nil)
	origin := "http://" + server.Listener.Addr().String()
	s := &site{url: origin + prefix}
	handler, err := api.New(api.Config{PublicURL: origin + "/nowhere", Now: s.now, MaxNodes: 200_000, Secrets: secrets})
	if err != nil {
		return nil, err
	}
	// The analysis board searches every position that it shows, and no test needs it to go deep.
	shallow, err := api.New(api.Config{MaxNodes: 20_000})
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	routes.Handle("/", handler)
	routes.Handle("/analyse", shallow)
	server.Config.Handler = http.StripPrefix(prefix, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if intercept := s.interceptor.Load(); intercept == nil || !(*intercept)(w, r) {
			routes.ServeHTTP(w, r)
		}
	}))
	server.Start()
	return s, nil
}

func sharedSite(t *testing.T) *site {
	t.Helper()
	s, err := startSite()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *site) now() time.Time { return time.Now().Add(time.Duration(s.skipped.Load())) }

// intercept has an interceptor see the board's requests to some routes, or to all,
// until end is called. The page's own files still come.
func (p *page) intercept(handle interceptor, routes ...string) (end func()) {
	chosen := interceptor(func(w http.ResponseWriter, r *http.Request) bool {
		meant := len(routes) == 0 || slices.Contains(routes, strings.TrimPrefix(r.URL.Path, "/"))
		return r.Method == http.MethodPost && meant && handle(w, r)
	})
	p.interceptor.Store(&chosen)
	end = func() { p.interceptor.CompareAndSwap(&chosen, nil) }
	p.t.Cleanup(end)
	return end
}

// holdAnswers keeps the server from answering until release is called.
func (p *page) holdAnswers(routes ...string) (release func()) {
	released := make(chan struct{})
	p.intercept(func(http.ResponseWriter, *http.Request) bool { <-released; return false }, routes...)
	release = sync.OnceFunc(func() { close(released) })
	p.t.Cleanup(release)
	return release
}

// holdMoves is holdAnswers for only the requests that make a move.
func (p *page) holdMoves() (release func()) {
	released := make(chan struct{})
	p.intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		if bytes.Contains(body, []byte(`"move":"`)) {
			<-released
		}
		return false
	})
	release = sync.OnceFunc(func() { close(released) })
	p.t.Cleanup(release)
	return release
}

// breakDown answers as a proxy does when the API has gone.
func (p *page) breakDown(routes ...string) (restore func()) {
	return p.intercept(func(w http.ResponseWriter, _ *http.Request) bool {
		http.Error(w, "<h1>Bad gateway</h1>", http.StatusBadGateway)
		return true
	}, routes...)
}

// refuse answers as the API does with a problem that a test cannot cheaply cause.
func refuse(w http.ResponseWriter, status int, code string) bool {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, `{"code": "`+code+`", "detail": "Words for programmers."}`)
	return true
}

// sendProgress begins or continues a stream of events.
func sendProgress(w http.ResponseWriter, r *http.Request, data string) {
	_, _ = io.Copy(io.Discard, r.Body) // until then the server would not notice a hang-up
	w.Header().Set("Content-Type", "text/event-stream")
	_, _ = io.WriteString(w, "event: progress\ndata: "+data+"\n\n")
	_ = http.NewResponseController(w).Flush()
}
