package main

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"
)

const (
	deepClients = 64
	// They ignore Retry-After, and pause only so that the cores go to
	// the server and not to this program.
	retryPause = 10 * time.Millisecond
	probePause = 5 * time.Millisecond
)

// latencies keeps how long requests took, by status.
type latencies struct {
	mu   sync.Mutex
	took map[int][]time.Duration
	err  error
}

// repeat makes a request again and again until the time is up.
func (t *latencies) repeat(s *server, path, caller string, pause time.Duration, until time.Time) {
	for ; time.Now().Before(until); time.Sleep(pause) {
		status, took, err := s.get(path, caller)
		if err == nil && status != http.StatusOK && status != http.StatusServiceUnavailable {
			err = fmt.Errorf("%s answered %d", path, status)
		}
		t.mu.Lock()
		t.took[status], t.err = append(t.took[status], took), errors.Join(t.err, err)
		t.mu.Unlock()
		if err != nil {
			return
		}
	}
}

func (r *runner) overload() (table, error) {
	result := table{{
		"64 clients at level 10", "Level 1 served", "Refused", "Median", "p99",
		"Level 10 served", "Refused", "Median refusal", "Peak memory",
	}}
	for _, clients := range []struct {
		name      string
		addresses int
	}{{"From 64 addresses", deepClients}, {"From one address", 1}} {
		row, err := r.underOverload(clients.addresses)
		if err != nil {
			return nil, err
		}
		result = append(result, append([]string{clients.name}, row...))
	}
	return result, nil
}

// underOverload plays level 1 moves, from the address of one of the clients
// that ask for level 10.
func (r *runner) underOverload(addresses int) ([]string, error) {
	s, err := r.startDChess("--trusted-proxies=127.0.0.1")
	if err != nil {
		return nil, err
	}
	defer s.stop()
	caller := func(n int) string { return fmt.Sprintf("192.0.2.%d", n%addresses) }
	cheap, deep := latencies{took: map[int][]time.Duration{}}, latencies{took: map[int][]time.Duration{}}
	until := time.Now().Add(2 * r.duration)
	var clients sync.WaitGroup
	for n := range deepClients {
		clients.Go(func() { deep.repeat(s, movePath(10), caller(n), retryPause, until) })
	}
	cheap.repeat(s, movePath(1), caller(0), probePause, until)
	clients.Wait()

	peak, err := peakMemory(s.cmd.Process.Pid)
	served, refusals := cheap.took[http.StatusOK], deep.took[http.StatusServiceUnavailable]
	return []string{
		count(len(served)), count(len(cheap.took[http.StatusServiceUnavailable])),
		milliseconds(median(served)), milliseconds(percentile(served, 99)),
		count(len(deep.took[http.StatusOK])), count(len(refusals)), milliseconds(median(refusals)), megabytes(peak),
	}, errors.Join(err, cheap.err, deep.err)
}
