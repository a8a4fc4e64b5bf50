// Package engine drives a UCI program, as far as the benchmarks need to.
package engine

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
)

// Stockfish returns the path of Stockfish, which Debian keeps off the usual PATH.
func Stockfish() (string, error) {
	for _, name := range []string{"stockfish", "/usr/games/stockfish"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("stockfish is not installed")
}

// Engine is a running program. It serves one caller at a time.
type Engine struct {
	cmd *exec.Cmd
	in  io.Writer
	out *bufio.Scanner
}

// Start runs a program and waits until it is ready.
func Start(program string, args ...string) (*Engine, error) {
	cmd := exec.Command(program, args...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	e := &Engine{cmd: cmd, in: in, out: bufio.NewScanner(out)}
	if _, err := e.Ask("uci\nisready", "readyok"); err != nil {
		e.Stop()
		return nil, err
	}
	return e, nil
}

// Ask sends commands and returns the rest of the first line that starts with prefix.
func (e *Engine) Ask(commands, prefix string) (string, error) {
	if _, err := io.WriteString(e.in, commands+"\n"); err != nil {
		return "", err
	}
	for e.out.Scan() {
		if rest, found := strings.CutPrefix(e.out.Text(), prefix); found {
			return strings.TrimSpace(rest), nil
		}
	}
	return "", fmt.Errorf("%s ended without saying %q", e.cmd.Path, prefix)
}

// QuickMove returns the choice of a search one move deep, in coordinates.
func (e *Engine) QuickMove(fen string) (string, error) {
	answer, err := e.Ask("position fen "+fen+"\ngo depth 1", "bestmove")
	move, _, _ := strings.Cut(answer, " ")
	return move, err
}

// PID returns the process's id.
func (e *Engine) PID() int { return e.cmd.Process.Pid }

// Stop ends the program.
func (e *Engine) Stop() {
	_ = e.cmd.Process.Kill()
	_ = e.cmd.Wait()
}
