// Package api serves DChess over HTTP.
//
// Chi routes each request through the limits to a handler, which binds it, calls
// the service and encodes the answer. Nothing is kept. openapi.yaml describes the routes.
package api

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/VictoriaMetrics/metrics"
	"github.com/go-chi/chi/v5"

	"github.com/dchess/dchess/api/internal/admission"
	"github.com/dchess/dchess/api/internal/caller"
	"github.com/dchess/dchess/api/internal/ratelimit"
	"github.com/dchess/dchess/engine/explorer"
	"github.com/dchess/dchess/engine/puzzle"
	"github.com/dchess/dchess/engine/tablebase"
	"github.com/dchess/dchess/internal/budget"
	"github.com/dchess/dchess/internal/clientip"
	"github.com/dchess/dchess/internal/mcp"
	"github.com/dchess/dchess/internal/service"
	"github.com/dchess/dchess/internal/token"
)

const (
	// MaxHeaderBytes is the limit on the request line and headers together.
	MaxHeaderBytes = 64 << 10
	// SearchTimeout is the longest that one request may search. Give
	// [http.Server.WriteTimeout] more.
	SearchTimeout = 10 * time.Second
)

// Config sets up the API. The zero value serves with no rate limit, log or metrics.
type Config struct {
	// Version is what /health reports; "dev" if empty.
	Version string
	// PublicURL, such as "https://chess.example", makes links absolute.
	PublicURL string
	// Tables, from [tablebase.Open], answer for endings beyond those that are built in.
	Tables *tablebase.Tables
	// Puzzles, from [puzzle.Open], are served in place of those that are built in.
	Puzzles *puzzle.Collection
	// Explorer, from [explorer.Open], has counts of games to use in place of those that are built in.
	Explorer *explorer.Index

	// Rate is the tokens that each client earns a second; 0 turns limiting off.
	Rate float64
	// Burst is the most tokens that a client can save up.
	Burst int
	// Keys are the API keys, each with a bucket of its own.
	Keys []Key
	// RequireKey refuses any use of the chess unless it comes with one of them.
	RequireKey bool
	// Secrets let games be sealed: the first seals, and any of them opens.
	Secrets []string
	// MaxNodes is the most that a request may search; 0 for the usual limits.
	MaxNodes int
	// RedisURL names a Redis through which instances share the rate limit.
	RedisURL string
	// TrustedProxies are the peers whose ClientIPHeader is believed.
	TrustedProxies []netip.Prefix
	// ClientIPHeader is where those proxies name the client; X-Forwarded-For if empty.
	ClientIPHeader string
	// CORSOrigins are the sites whose pages may call the API; any, if there are none.
	CORSOrigins []string
	// Freezes says that the process stands still between requests, as on AWS
	// Lambda, so that nothing can be left to finish in the background.
	Freezes bool

	// Logger gets a record for each request, without its parameters.
	Logger *slog.Logger
	// Metrics is where the API keeps its Prometheus metrics. Give each API a set of its own.
	Metrics *metrics.Set
	// Now is the time that chess clocks run by; [time.Now] if nil.
	Now func() time.Time
}

// server is what all requests share. Nothing in it outlives a request but limits and counts.
type server struct {
	Config
	service         service.Service
	clients         *clientip.Resolver
	keyring         caller.Keyring
	limiter         *ratelimit.Limiter
	gate            *admission.Gate
	requests, bytes *budget.Budget[caller.Caller]
	counters        sync.Map // by outcome, to save writing out its labels for every request
	router          *chi.Mux
	mcpServer       func() *mcp.Server // made on first use, so that a server which no agent calls starts no slower
}

// New returns the whole API, with its web board and documentation. It fails
// only on a bad setting.
func New(cfg Config) (http.Handler, error) {
	s, err := newServer(cfg)
	if err != nil {
		return nil, err
	}
	return s.router, nil
}

func newServer(cfg Config) (s *server, err error) {
	cfg.Version = cmp.Or(cfg.Version, "dev")
	cfg.Logger = cmp.Or(cfg.Logger, slog.New(slog.DiscardHandler))
	if cfg.Now == nil {
		cfg.Now = time.Now
	}
	if cfg.PublicURL, err = linkPrefix(cfg.PublicURL); err != nil {
		return nil, err
	}
	if cfg.CORSOrigins, err = allowedOrigins(cfg.CORSOrigins); err != nil {
		return nil, err
	}
	if cfg.MaxNodes < 0 {
		return nil, fmt.Errorf("the most nodes must be 0 (the usual limits) or more, not %d", cfg.MaxNodes)
	}
	s = &server{
		Config:   cfg,
		service:  service.Service{PublicURL: cfg.PublicURL, Now: cfg.Now, SearchTimeout: SearchTimeout, MaxNodes: cfg.MaxNodes, Tables: cfg.Tables, Puzzles: cfg.Puzzles, Explorer: cfg.Explorer},
		clients:  clientip.New(cfg.TrustedProxies, cfg.ClientIPHeader),
		gate:     admission.New(runtime.GOMAXPROCS(0)),
		requests: budget.New[caller.Caller](requestsPerCore*budget.Cores(), 0),
		bytes:    budget.New[caller.Caller](bytesPerCore*budget.Cores(), plainBytes),
	}
	if s.service.Keys, err = token.NewKeys(cfg.Secrets); err != nil {
		return nil, err
	}
	s.router = s.routes()
	s.mcpServer = sync.OnceValue(func() *mcp.Server { return mcp.New(&s.service, s.Version, s.Logger) })
	if s.Metrics != nil {
		s.registerMetrics()
	}
	return s, s.setLimits()
}

func (s *server) setLimits() error {
	keys, err := s.takeKeys()
	if err != nil {
		return err
	}
	each := ratelimit.Allowance{Rate: s.Rate, Burst: s.Burst}
	s.limiter, err = ratelimit.New(ratelimit.Config{Each: each, Keys: keys, RedisURL: s.RedisURL, Freezes: s.Freezes, Logger: s.Logger})
	if err != nil {
		return err
	}
	s.warnIfCheap(each, s.Logger)
	for _, key := range s.Keys {
		s.warnIfCheap(keys[key.Name], s.Logger.With("key", key.Name))
	}
	return nil
}

// warnIfCheap warns of a bucket so small that the dearest request, which never
// costs more than the bucket holds, is sold for less than it takes.
func (s *server) warnIfCheap(a ratelimit.Allowance, log *slog.Logger) {
	dearest := service.Work{Search: "any", Cost: service.Dearest}
	if s.MaxNodes > 0 {
		dearest.Cost = min(dearest.Cost, service.Cost(s.MaxNodes))
	}
	if worth := 1 + tokensFor(dearest); a.Rate != 0 && a.Burst < worth {
		log.Warn("the burst makes the dearest request cheap, as none costs more than a full bucket: raise the burst, or lower --max-nodes",
			"burst", a.Burst, "dearest_tokens", worth, "nodes_that_fit", (a.Burst-1)*nodesPerToken)
	}
}

// linkPrefix returns the public URL in a form that a path can follow.
func linkPrefix(publicURL string) (string, error) {
	if publicURL == "" {
		return "", nil
	}
	u, err := url.Parse(publicURL)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil ||
		strings.ContainsAny(publicURL, `?#"\<>`) {
		return "", fmt.Errorf("the public URL must look like https://chess.example or https://example.com/chess, not %q", publicURL)
	}
	return strings.TrimRight(u.String(), "/"), nil
}
