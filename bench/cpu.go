package main

import (
	"cmp"
	"sync"
)

const (
	cpuClients = 16
	// movesPerClient makes the server's start a small part of its CPU time.
	movesPerClient = 1000
)

// moveCPU counts CPU time, which a busy machine disturbs less than it does a rate.
func (r *runner) moveCPU() (table, error) {
	seconds, err := r.inTurns(r.cpuPerMove(r.dchess), r.cpuPerMove(cmp.Or(r.baseline, r.dchess)))
	if err != nil {
		return nil, err
	}
	return table{
		{"Microseconds of CPU", "DChess", "Baseline", "DChess against it"},
		{"A move, `level=0`", figure(seconds[0] * 1e6), figure(seconds[1] * 1e6), times(seconds[0], seconds[1])},
	}, nil
}

func (r *runner) cpuPerMove(program string) measurement {
	return func() (float64, error) {
		s, err := r.start(program, unlimited...)
		if err != nil {
			return 0, err
		}
		var clients sync.WaitGroup
		failures := make([]error, cpuClients)
		for i := range failures {
			clients.Go(func() {
				for n := 0; n < movesPerClient && failures[i] == nil; n++ {
					_, failures[i] = s.play(movePath(0))
				}
			})
		}
		clients.Wait()
		return s.stop().Seconds() / (cpuClients * movesPerClient), cmp.Or(failures...)
	}
}
