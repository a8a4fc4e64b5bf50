package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/dchess/dchess/api"
)

// timeouts bound how long a client, or a stop, can hold the server.
type timeouts struct {
	header time.Duration // to send the headers
	read   time.Duration // to send the whole request
	write  time.Duration // from the headers to the end of the answer
	idle   time.Duration // between requests
	finish time.Duration // after a stop, until searches answer with what they have
	quit   time.Duration // after a stop, until connections are cut
}

var defaultTimeouts = timeouts{
	header: 5 * time.Second,
	read:   15 * time.Second,
	// Room for the body, the queue, the search and a slow reader.
	write: 30*time.Second + api.SearchTimeout,
	// Longer than the usual load balancer's 60 s, so that it is the one to hang up.
	idle: 75 * time.Second,
	// Docker and Cloud Run kill the process 10 s after SIGTERM.
	finish: 8 * time.Second,
	quit:   9 * time.Second,
}

type server struct {
	*http.Server
	timeouts timeouts
	logger   *slog.Logger
}

func newServer(handler http.Handler, logger *slog.Logger, limits timeouts) server {
	return server{timeouts: limits, logger: logger, Server: &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: limits.header,
		ReadTimeout:       limits.read,
		WriteTimeout:      limits.write,
		IdleTimeout:       limits.idle,
		MaxHeaderBytes:    2 * api.MaxHeaderBytes, // so that the API explains all but a gross excess
		ConnState:         trackState,
		ErrorLog:          slog.NewLogLogger(logger.Handler(), slog.LevelWarn),
	}}
}

// run serves until stop is done, and then finishes the requests in flight.
func (s server) run(stop context.Context, listener net.Listener) error {
	requests, cancelRequests := context.WithCancel(context.Background())
	defer cancelRequests()
	s.BaseContext = func(net.Listener) context.Context { return requests }
	failed := make(chan error, 1)
	go func() { failed <- s.Serve(listener) }()
	select {
	case err := <-failed:
		return fmt.Errorf("serving: %w", err)
	case <-stop.Done():
	}

	s.logger.Info("stopping")
	defer time.AfterFunc(s.timeouts.finish, cancelRequests).Stop()
	deadline, cancel := context.WithTimeout(context.Background(), s.timeouts.quit)
	defer cancel()
	err := s.Shutdown(deadline)
	if errors.Is(err, context.DeadlineExceeded) {
		s.logger.Warn("cutting off the clients that are too slow to finish")
		return s.Close()
	}
	return err
}
