// Package remote drives another program over UCI, for the lab, tests and benchmarks.
package remote

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
)

// Engine is a running UCI program.
type Engine struct {
	name    string
	process *exec.Cmd
	input   io.WriteCloser
	output  *bufio.Scanner
}

// Config says how to start an engine.
type Config struct {
	// Command is the program and its arguments, split at spaces.
	Command string
	// Options are UCI options, each "Name=value".
	Options []string
}

// Start runs the program and waits until it is ready. It is killed when ctx ends.
func Start(ctx context.Context, config Config) (*Engine, error) {
	words := strings.Fields(config.Command)
	if len(words) == 0 {
		return nil, errors.New("no engine command was given")
	}
	process := exec.CommandContext(ctx, words[0], words[1:]...)
	input, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	output, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	e := &Engine{words[0], process, input, bufio.NewScanner(output)}
	if err := e.configure(config.Options); err != nil {
		e.Close()
		return nil, err
	}
	return e, nil
}

func (e *Engine) configure(options []string) error {
	if _, err := e.Ask("uci", "uciok"); err != nil {
		return err
	}
	var commands strings.Builder
	for _, option := range options {
		name, value, ok := strings.Cut(option, "=")
		if !ok {
			return fmt.Errorf("the option %q should be written Name=value", option)
		}
		fmt.Fprintf(&commands, "setoption name %s value %s\n", name, value)
	}
	if err := e.send(commands.String() + "isready\n"); err != nil {
		return err
	}
	// A match with an option that was refused would measure something else.
	for e.output.Scan() {
		switch line := strings.TrimSpace(e.output.Text()); {
		case line == "readyok":
			return nil
		case strings.HasPrefix(line, "info string setoption: "), strings.HasPrefix(line, "No such option"):
			return fmt.Errorf("%s says: %s", e.name, strings.TrimPrefix(line, "info string "))
		}
	}
	return e.endedBefore("readyok")
}

// NewGame makes the engine forget its earlier searches.
func (e *Engine) NewGame() error {
	_, err := e.Ask("ucinewgame\nisready", "readyok")
	return err
}

// PID returns the program's process id.
func (e *Engine) PID() int { return e.process.Process.Pid }

// Go starts a search of position ("fen … moves …") within limit ("depth 5").
func (e *Engine) Go(position, limit string) error {
	return e.send("position " + position + "\ngo " + limit + "\n")
}

// Close stops the program.
func (e *Engine) Close() {
	// Nothing is wanted from it any more, so how it ends does not matter.
	_ = e.input.Close()
	_ = e.process.Process.Kill()
	_ = e.process.Wait()
}

func (e *Engine) send(commands string) error {
	if _, err := io.WriteString(e.input, commands); err != nil {
		return fmt.Errorf("%s stopped listening: %w", e.name, err)
	}
	return nil
}

// Ask sends commands and returns the rest of the first line that starts with prefix.
func (e *Engine) Ask(commands, prefix string) (string, error) {
	if err := e.send(commands + "\n"); err != nil {
		return "", err
	}
	for e.output.Scan() {
		if rest, found := strings.CutPrefix(e.output.Text(), prefix); found {
			return strings.TrimSpace(rest), nil
		}
	}
	return "", e.endedBefore(prefix)
}

func (e *Engine) endedBefore(answer string) error {
	return errors.Join(fmt.Errorf("%s ended before it said %s", e.name, answer), e.output.Err())
}
