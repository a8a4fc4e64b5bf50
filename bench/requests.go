package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
)

var wrkRate = regexp.MustCompile(`Requests/sec:\s*([\d.]+)`)

func (r *runner) requests() (table, error) {
	dchess, err := r.startDChess()
	if err != nil {
		return nil, err
	}
	defer dchess.stop()
	library, err := r.start(r.peer)
	if err != nil {
		return nil, err
	}
	defer library.stop()
	wrapper, err := r.start(r.peer, r.stockfish)
	if err != nil {
		return nil, err
	}
	defer wrapper.stop()

	rates, err := r.inTurns(
		r.wrk(dchess.url+"/health"), r.wrk(library.url+"/health"),
		r.wrk(dchess.url+movePath(0)), r.wrk(library.url+movePath(0)),
		r.wrk(dchess.url+movePath(1)), r.wrk(wrapper.url+movePath(1)))
	if err != nil {
		return nil, err
	}
	result := table{{"Request", "DChess", "Share of `/health`", "Peer", "Peer's rate", "DChess against it"}}
	for i, row := range []struct{ request, peer string }{
		{"`/health`", "bare chi"},
		{"A move, `level=0`", "chi and corentings/chess"},
		{"A move and a level 1 reply", "those and Stockfish at depth 1"},
	} {
		ours, theirs := rates[2*i], rates[2*i+1]
		result = append(result, []string{row.request, figure(ours), share(ours, rates[0]), row.peer, figure(theirs), times(ours, theirs)})
	}
	return result, nil
}

type measurement func() (float64, error)

// inTurns returns the median of each measurement. They take turns so that a
// busy moment on the machine falls on all alike.
func (r *runner) inTurns(measurements ...measurement) ([]float64, error) {
	samples := make([][]float64, len(measurements))
	for range r.rounds {
		for i, measure := range measurements {
			sample, err := measure()
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], sample)
		}
	}
	medians := make([]float64, len(samples))
	for i := range samples {
		medians[i] = median(samples[i])
	}
	return medians, nil
}

func (r *runner) wrk(url string) measurement {
	return func() (float64, error) {
		printed, err := exec.Command("wrk", "-t1", "-c16", fmt.Sprintf("-d%.0fs", r.duration.Seconds()), url).CombinedOutput()
		if err != nil {
			return 0, fmt.Errorf("wrk: %w\n%s", err, printed)
		}
		return parseWrk(string(printed))
	}
}

// parseWrk refuses a run with failures, as errors are quick to serve.
func parseWrk(report string) (float64, error) {
	rate := wrkRate.FindStringSubmatch(report)
	if rate == nil || strings.Contains(report, "Non-2xx") || strings.Contains(report, "Socket errors") {
		return 0, fmt.Errorf("not every request succeeded:\n%s", report)
	}
	return strconv.ParseFloat(rate[1], 64)
}
