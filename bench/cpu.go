package main

import (
	"cmp"
	"slices"
	"sync"
)

const (
	cpuClients = 16
	// A turn is short, so that a change in the machine's speed meets both servers alike.
	movesPerTurn = 40
	// cpuTurns makes a server's start a small part of its CPU time.
	cpuTurns = 25
)

// moveCPU counts CPU time, which a busy machine disturbs less than it does a rate.
func (r *runner) moveCPU() (_ table, err error) {
	rounds := make([][]float64, r.rounds)
	for i := range rounds {
		if rounds[i], err = r.cpuPerMove(r.dchess, cmp.Or(r.baseline, r.dchess)); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(rounds, func(a, b []float64) int { return cmp.Compare(a[0]/a[1], b[0]/b[1]) })
	seconds := rounds[len(rounds)/2]
	return table{
		{"Microseconds of CPU", "DChess", "Baseline", "DChess against it"},
		{"A move, `level=0`", figure(seconds[0] * 1e6), figure(seconds[1] * 1e6), times(seconds[0], seconds[1])},
	}, nil
}

func (r *runner) cpuPerMove(programs ...string) (seconds []float64, err error) {
	var servers []*server
	defer func() {
		for _, s := range servers {
			seconds = append(seconds, s.stop().Seconds()/(cpuClients*movesPerTurn*cpuTurns))
		}
	}()
	for _, program := range programs {
		s, err := r.start(program, unlimited...)
		if err != nil {
			return nil, err
		}
		servers = append(servers, s)
	}
	for turn := 0; turn < cpuTurns*len(servers) && err == nil; turn++ {
		err = servers[turn%len(servers)].playTurn()
	}
	return nil, err
}

func (s *server) playTurn() error {
	var clients sync.WaitGroup
	failures := make([]error, cpuClients)
	for i := range failures {
		clients.Go(func() {
			for n := 0; n < movesPerTurn && failures[i] == nil; n++ {
				_, failures[i] = s.play(movePath(0))
			}
		})
	}
	clients.Wait()
	return cmp.Or(failures...)
}
