package main

import (
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"time"

	"github.com/dchess/dchess/engine/lab/remote"
)

type perftCase struct {
	name, position string
	depth, nodes   int
}

var perftCases = []perftCase{
	{"Start position", "startpos", 6, 119_060_324},
	{"Kiwipete", "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 5, 193_690_690},
}

var searchRate = regexp.MustCompile(`Nodes/second\s*:\s*(\d+)|(\d+) nps`)

func startEngine(command string) (*remote.Engine, error) {
	return remote.Start(context.Background(), remote.Config{Command: command})
}

func (r *runner) perft() (table, error) {
	ours, err := startEngine(r.dchess + " uci")
	if err != nil {
		return nil, err
	}
	defer ours.Close()
	theirs, err := startEngine(r.stockfish)
	if err != nil {
		return nil, err
	}
	defer theirs.Close()

	result := table{{"`go perft`, million nodes a second", "DChess", "Stockfish", "DChess against it"}}
	for _, c := range perftCases {
		rates, err := r.inTurns(c.on(ours), c.on(theirs))
		if err != nil {
			return nil, err
		}
		result = append(result, compared(fmt.Sprintf("%s, depth %d", c.name, c.depth), rates))
	}
	return result, nil
}

func (c perftCase) on(e *remote.Engine) measurement {
	return func() (float64, error) {
		began := time.Now()
		nodes, err := e.Ask(fmt.Sprintf("position %s\ngo perft %d", c.position, c.depth), "Nodes searched:")
		if err == nil && nodes != strconv.Itoa(c.nodes) {
			err = fmt.Errorf("%s has %d nodes, not %s", c.name, c.nodes, nodes)
		}
		return float64(c.nodes) / time.Since(began).Seconds(), err
	}
}

func (r *runner) searchSpeed() (table, error) {
	// Depth 11 rather than Stockfish's default of 13, to keep the run short.
	rates, err := r.inTurns(ownBench(r.dchess, "bench"), ownBench(r.stockfish, "bench", "16", "1", "11"))
	if err != nil {
		return nil, err
	}
	return table{{"Million nodes a second", "DChess", "Stockfish", "DChess against it"}, compared("Each engine's own `bench`", rates)}, nil
}

func ownBench(program string, args ...string) measurement {
	return func() (float64, error) {
		printed, err := exec.Command(program, args...).CombinedOutput()
		if err != nil {
			return 0, fmt.Errorf("%s: %w\n%s", program, err, printed)
		}
		return parseBench(string(printed))
	}
}

// parseBench returns the last speed in a report, which is that of the whole run.
func parseBench(report string) (float64, error) {
	rates := searchRate.FindAllStringSubmatch(report, -1)
	if rates == nil {
		return 0, fmt.Errorf("no speed in:\n%s", report)
	}
	last := rates[len(rates)-1]
	return strconv.ParseFloat(cmp.Or(last[1], last[2]), 64)
}

func compared(name string, rates []float64) []string {
	return []string{name, figure(rates[0] / 1e6), figure(rates[1] / 1e6), times(rates[0], rates[1])}
}
