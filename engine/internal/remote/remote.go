// Package remote drives another program over UCI.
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
	if err := e.ask("uci\n", "uciok"); err != nil {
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
func (e *Engine) NewGame() error { return e.ask("ucinewgame\nisready\n", "readyok") }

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

func (e *Engine) ask(commands, answer string) error {
	if err := e.send(commands); err != nil {
		return err
	}
	for e.output.Scan() {
		if strings.TrimSpace(e.output.Text()) == answer {
			return nil
		}
	}
	return e.endedBefore(answer)
}

func (e *Engine) endedBefore(answer string) error {
	return errors.Join(fmt.Errorf("%s ended before it said %s", e.name, answer), e.output.Err())
}
