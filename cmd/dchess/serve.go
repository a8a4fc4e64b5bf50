package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/VictoriaMetrics/metrics"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/budget"
)

type serveCommand struct {
	addressFlag
	Rate           float64  `env:"DCHESS_RATE" default:"20" help:"Tokens a second for each client. A plain request costs 1 and a search more. 0 turns limiting off."`
	Burst          int      `env:"DCHESS_BURST" default:"100" help:"Tokens that a client can save up."`
	MaxNodes       int      `env:"DCHESS_MAX_NODES" placeholder:"N" help:"No request searches more nodes than this."`
	APIKeys        []string `env:"DCHESS_API_KEYS" name:"api-keys" placeholder:"NAME:KEY:RATE:BURST" help:"Keys with buckets of their own, or @FILE with one on each line."`
	RequireKey     bool     `env:"DCHESS_REQUIRE_KEY" help:"Refuse whatever costs a token unless it comes with a key."`
	CORSOrigins    []string `env:"DCHESS_CORS_ORIGINS" name:"cors-origins" default:"*" help:"The sites whose pages may call the API, as in https://chess.example.com."`
	TrustedProxies networks `env:"DCHESS_TRUSTED_PROXIES" placeholder:"CIDR,..." help:"Proxies whose forwarding header is believed."`
	ClientIPHeader string   `env:"DCHESS_CLIENT_IP_HEADER" default:"X-Forwarded-For" help:"The header in which they name the client."`
	RedisURL       string   `env:"DCHESS_REDIS_URL" placeholder:"URL" help:"Share the rate limit between instances, as in redis://host:6379/0."`
	PublicURL      string   `env:"DCHESS_PUBLIC_URL" placeholder:"URL" help:"Make links absolute, as in https://chess.example.com."`
	MetricsAddr    string   `env:"DCHESS_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics there, at /metrics."`
	secretFlag
	fileFlags
	logFlags
}

type secretFlag struct {
	Secret []string `env:"DCHESS_SECRET" placeholder:"SECRET" help:"Lets games be sealed. Of several, with commas, the first seals and all open."`
}

// Run serves until the process is told to stop.
func (c *serveCommand) Run() error {
	// Go would end the process on a write to a log whose reader has gone.
	signal.Ignore(syscall.SIGPIPE)
	config, err := c.config()
	if err != nil {
		return err
	}
	config.Logger = c.logger(os.Stderr)
	if err := c.open(&config); err != nil {
		return err
	}
	if inLambda() {
		// Lambda freezes the process after each answer, so its log has no buffer.
		return serveLambda(config)
	}

	tuneCollector()
	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(ctx, release) // a second signal ends the process at once
	logs := &logBuffer{out: os.Stderr}
	defer logs.flush()
	config.Logger = c.logger(logs)
	return c.serve(ctx, config)
}

func (c *serveCommand) serve(ctx context.Context, config api.Config) error {
	logger := config.Logger
	if c.MetricsAddr != "" {
		config.Metrics = metrics.NewSet()
		stop, err := serveMetrics(c.MetricsAddr, config.Metrics, logger)
		if err != nil {
			return err
		}
		defer stop()
	}
	handler, err := api.New(config)
	if err != nil {
		return err
	}
	unlimited, err := listen(c.address(os.Getenv), "--addr")
	if err != nil {
		return err
	}
	listener := limitConnections(unlimited, config, connectionsPerCore*budget.Cores())
	if config.Metrics != nil {
		listener.open.Register(config.Metrics, "connections")
	}
	handler = listener.closeWhenScarce(listener.proxies.WarnOfUnlistedProxy(handler, logger))
	url := localURL(listener.Addr().String())
	logger.Info("listening", "addr", listener.Addr().String(), "version", config.Version)
	fmt.Printf("DChess is listening on %[1]s\n  Start a game:    curl \"%[1]s/new?format=text\"\n  Or in a browser: %[1]s/play\n", url)
	return newServer(handler, logger, defaultTimeouts).run(ctx, listener)
}

func (c *serveCommand) config() (api.Config, error) {
	keys, err := readKeys(c.APIKeys)
	return api.Config{
		Version:        buildVersion(),
		Rate:           c.Rate,
		Burst:          c.Burst,
		MaxNodes:       c.MaxNodes,
		Keys:           keys,
		RequireKey:     c.RequireKey,
		Secrets:        c.Secret,
		CORSOrigins:    c.CORSOrigins,
		TrustedProxies: c.TrustedProxies,
		ClientIPHeader: c.ClientIPHeader,
		RedisURL:       c.RedisURL,
		PublicURL:      c.PublicURL,
	}, err
}

const (
	// memoryPerCore holds a core's searches and its part of every budget.
	memoryPerCore = 72 << 20
	gcPercent     = 400
)

// tuneCollector has Go collect garbage seldom while the heap is small, which
// saves a fifth of a move's CPU, and work harder only near the memory limit.
func tuneCollector() {
	runtime.MemProfileRate = 0 // a library links the profiler in, but nothing reads it
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryPerCore * int64(budget.Cores()))
	}
}

// serveMetrics serves set, with Go's and the process's own figures, until stop is called.
func serveMetrics(addr string, set *metrics.Set, logger *slog.Logger) (stop func(), err error) {
	listener, err := listen(addr, "--metrics-addr")
	if err != nil {
		return nil, err
	}
	metrics.ExposeMetadata(true) // each metric's type
	server := newServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		set.WritePrometheus(w)
		metrics.WriteProcessMetrics(w)
		metrics.WriteFDMetrics(w)
	}), logger, defaultTimeouts)
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			logger.Error("metrics are no longer served", "error", err)
		}
	}()
	logger.Info("serving metrics", "url", localURL(listener.Addr().String())+"/metrics")
	return func() { _ = server.Close() }, nil
}
