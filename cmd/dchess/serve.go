package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"syscall"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	redislog "github.com/redis/go-redis/v9/logging"

	"github.com/dchess/dchess/api"
)

type serveCommand struct {
	addressFlag
	Rate           float64  `env:"DCHESS_RATE" default:"20" help:"Tokens a second for each client. A plain request costs 1 and a search more. 0 turns limiting off."`
	Burst          int      `env:"DCHESS_BURST" default:"100" help:"Tokens that a client can save up."`
	TrustedProxies networks `env:"DCHESS_TRUSTED_PROXIES" placeholder:"CIDR,..." help:"Proxies whose forwarding header is believed."`
	ClientIPHeader string   `env:"DCHESS_CLIENT_IP_HEADER" default:"X-Forwarded-For" help:"The header in which they name the client."`
	RedisURL       string   `env:"DCHESS_REDIS_URL" placeholder:"URL" help:"Share the rate limit between instances, as in redis://host:6379/0."`
	PublicURL      string   `env:"DCHESS_PUBLIC_URL" placeholder:"URL" help:"Make links absolute, as in https://chess.example.com."`
	MetricsAddr    string   `env:"DCHESS_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve Prometheus metrics there, at /metrics."`
	logFlags
}

// Run serves until the process is told to stop.
func (c *serveCommand) Run() error {
	// The Redis client would log every failed dial; the limiter logs an outage once.
	redislog.Disable()
	if inLambda() {
		// Lambda freezes the process after each answer, so logs cannot wait in a buffer.
		handler, err := api.New(c.config(c.logger(os.Stderr)))
		if err != nil {
			return err
		}
		serveLambda(handler)
		return nil
	}

	ctx, release := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer release()
	context.AfterFunc(ctx, release) // a second signal ends the process at once
	logs, logger := newLogBuffer(os.Stderr, c.logger)
	defer logs.Close()
	return c.serve(ctx, logger)
}

func (c *serveCommand) serve(ctx context.Context, logger *slog.Logger) error {
	config := c.config(logger)
	if c.MetricsAddr != "" {
		registry := prometheus.NewRegistry()
		stop, err := serveMetrics(c.MetricsAddr, registry, logger)
		if err != nil {
			return err
		}
		defer stop()
		config.Metrics = registry
	}
	handler, err := api.New(config)
	if err != nil {
		return err
	}
	listener, err := listen(c.address(os.Getenv), "--addr")
	if err != nil {
		return err
	}
	url := localURL(listener.Addr().String())
	logger.Info("listening", "addr", listener.Addr().String(), "version", config.Version)
	fmt.Printf("DChess is listening on %[1]s\n  Start a game:    curl \"%[1]s/new?format=text\"\n  Or in a browser: %[1]s/play\n", url)
	return newServer(handler, logger, defaultTimeouts).run(ctx, listener)
}

func (c *serveCommand) config(logger *slog.Logger) api.Config {
	return api.Config{
		Version:        buildVersion(),
		Logger:         logger,
		Rate:           c.Rate,
		Burst:          c.Burst,
		TrustedProxies: c.TrustedProxies,
		ClientIPHeader: c.ClientIPHeader,
		RedisURL:       c.RedisURL,
		PublicURL:      c.PublicURL,
	}
}

// serveMetrics serves registry, with Go's and the process's own figures, until stop is called.
func serveMetrics(addr string, registry *prometheus.Registry, logger *slog.Logger) (stop func(), err error) {
	listener, err := listen(addr, "--metrics-addr")
	if err != nil {
		return nil, err
	}
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	server := newServer(promhttp.HandlerFor(registry, promhttp.HandlerOpts{}), logger, defaultTimeouts)
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			logger.Error("metrics are no longer served", "error", err)
		}
	}()
	logger.Info("serving metrics", "url", localURL(listener.Addr().String())+"/metrics")
	return func() { _ = server.Close() }, nil
}
