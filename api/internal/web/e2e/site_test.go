package e2e

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dchess/dchess/api"
)

// site is the real API, deployed the awkward way: under a path prefix, with
// absolute links that lead nowhere. The tests share one, and so the browser's cache.
type site struct {
	url  string
	down atomic.Bool  // answer as a proxy does when the API has gone
	busy atomic.Bool  // ask the next request to come back in a second
	hold sync.RWMutex // while locked, answers wait
}

var startSite = sync.OnceValues(func() (*site, error) {
	const prefix = "/chess"
	server := httptest.NewUnstartedServer(nil)
	origin := "http://" + server.Listener.Addr().String()
	handler, err := api.New(api.Config{PublicURL: origin + "/nowhere"})
	if err != nil {
		return nil, err
	}
	s := &site{url: origin + prefix}
	server.Config.Handler = http.StripPrefix(prefix, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.hold.RLock()
		down := s.down.Load()
		s.hold.RUnlock()
		switch {
		case down:
			http.Error(w, "<h1>Bad gateway</h1>", http.StatusBadGateway)
		case r.Method == http.MethodPost && s.busy.Swap(false):
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusServiceUnavailable)
		default:
			handler.ServeHTTP(w, r)
		}
	}))
	server.Start()
	return s, nil
})

func sharedSite(t *testing.T) *site {
	t.Helper()
	s, err := startSite()
	if err != nil {
		t.Fatal(err)
	}
	s.down.Store(false)
	return s
}

// holdAnswers keeps the server from answering until release is called.
func (s *site) holdAnswers(t *testing.T) (release func()) {
	t.Helper()
	s.hold.Lock()
	release = sync.OnceFunc(s.hold.Unlock)
	t.Cleanup(release)
	return release
}
