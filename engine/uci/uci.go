// Package uci lets chess programs drive the engine by the Universal Chess Interface.
package uci

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
	"github.com/dchess/dchess/engine/tablebase"
)

// Config is what the engine needs from the program around it.
type Config struct {
	// Version follows the engine's name.
	Version string
	// Now reads the clock. Nil means [time.Now].
	Now func() time.Time
	// Open opens the network that the option EvalFile names. Without it there is no such option.
	Open func(name string) (io.ReadCloser, error)
}

// Serve obeys the commands on in until quit or their end, answering on out.
// A command that it cannot obey is explained in an "info string" line.
func Serve(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &session{config: config, out: out, settings: defaultSettings, gameBegan: config.Now(), pos: chess.Start(chess.Standard)}
	commands, readErr := make(chan command), make(chan error, 1)
	go func() { readErr <- readCommands(in, commands) }()
	s.loop(ctx, commands)
	return errors.Join(<-readErr, s.writeErr, s.closeTables())
}

// session is the state of one conversation. While there is a job, none of
// what it reads is changed.
type session struct {
	config   Config
	settings settings
	network  []byte           // nil for the one built in
	searcher *search.Searcher // made on first use
	tables   *tablebase.Tables
	job      *searchJob
	waiting  []command

	gameBegan time.Time
	pos       chess.Position
	history   []uint64
	moves     []chess.Move // that led to pos
	// noPosition says that the last position was refused, so there is nothing to search.
	noPosition bool

	writing  sync.Mutex
	out      io.Writer
	writeErr error
}

func (s *session) execute(ctx context.Context, c command) error {
	switch c.name {
	case "uci":
		s.send("id name %s\nid author the DChess maintainers", strings.TrimSpace("DChess "+s.config.Version))
		s.listOptions()
		s.send("uciok")
	case "isready":
		if s.job == nil {
			s.allocate()
		}
		s.send("readyok")
	case "ucinewgame":
		if s.gameBegan = s.config.Now(); s.searcher != nil {
			s.searcher.Clear()
		}
	case "setoption":
		if err := s.setOption(c.args); err != nil {
			return fmt.Errorf("setoption: %w", err)
		}
	case "position":
		err := s.setPosition(c.args)
		s.noPosition = err != nil
		return err
	case "go":
		s.start(ctx, c.args)
	case "ponderhit":
		if s.job != nil {
			s.job.startClock()
		}
	case "stop", "quit":
		if s.job != nil {
			s.job.cancel()
			s.finish(ctx)
		}
	}
	return nil
}

func (s *session) allocate() {
	if s.searcher != nil {
		return
	}
	s.searcher = search.New(s.settings.hashMiB << 20)
	s.searcher.Clear() // touches the memory now rather than on the clock
	if s.network != nil {
		if err := s.searcher.UseNetwork(s.network); err != nil {
			s.sendError(err)
		}
	}
}

func (s *session) sendError(err error) { s.send("info string %v", err) }

func (s *session) send(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.writeErr == nil {
		_, s.writeErr = fmt.Fprintf(s.out, format+"\n", args...)
	}
}
