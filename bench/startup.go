package main

import "time"

const startsPerRound = 5

// A coldStart runs a program until it has made one move, and returns its
// process id and the way to stop it.
type coldStart func() (pid int, stop func(), err error)

func (r *runner) startUp() (table, error) {
	result := table{{"Program", "Median time", "Peak memory"}}
	for _, program := range []struct {
		name  string
		start coldStart
	}{
		{"DChess, a level 1 reply over HTTP", r.coldDChess},
		{"Stockfish, depth 1 over a pipe", r.coldStockfish},
	} {
		var took []time.Duration
		var memory []int
		for range r.rounds * startsPerRound {
			began := time.Now()
			pid, stop, err := program.start()
			if err != nil {
				return nil, err
			}
			took = append(took, time.Since(began))
			peak, err := peakMemory(pid)
			if stop(); err != nil {
				return nil, err
			}
			memory = append(memory, peak)
		}
		result = append(result, []string{program.name, milliseconds(median(took)), megabytes(median(memory))})
	}
	return result, nil
}

func (r *runner) coldDChess() (int, func(), error) {
	s, err := r.startDChess()
	if err != nil {
		return 0, nil, err
	}
	if _, err = s.play(movePath(1)); err != nil {
		s.stop()
	}
	return s.cmd.Process.Pid, func() { s.stop() }, err
}

func (r *runner) coldStockfish() (int, func(), error) {
	e, err := startEngine(r.stockfish)
	if err != nil {
		return 0, nil, err
	}
	if _, err = e.Ask("position fen "+middlegame+"\ngo depth 1", "bestmove"); err != nil {
		e.Close()
	}
	return e.PID(), e.Close, err
}
