// Package uci lets chess programs drive the engine by the Universal Chess Interface.
package uci

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/search"
)

// Config is what the engine needs from the program around it.
type Config struct {
	// Version follows the engine's name.
	Version string
	// Now reads the clock. Nil means [time.Now].
	Now func() time.Time
}

const maxLineBytes = 1 << 20

// Serve obeys the commands on in until quit or their end, answering on out.
// A command that it cannot obey is explained in an "info string" line.
func Serve(ctx context.Context, in io.Reader, out io.Writer, config Config) error {
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &session{config: config, out: out, settings: defaultSettings, pos: chess.Start(chess.Standard)}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	for lines.Scan() {
		words := strings.Fields(strings.TrimPrefix(lines.Text(), "\ufeff"))
		if len(words) == 0 {
			continue
		}
		if words[0] == "quit" {
			s.stop()
			break
		}
		if err := s.obey(ctx, words[0], words[1:]); err != nil {
			s.say("info string %v", err)
		}
	}
	s.finish()
	return errors.Join(lines.Err(), s.writeErr)
}

// session is the state of one conversation.
type session struct {
	config   Config
	settings settings
	searcher *search.Searcher // made on first use
	thinking *thought

	pos     chess.Position
	history []uint64
	// lost says that the last position was refused, so there is nothing to search.
	lost bool

	writing  sync.Mutex
	out      io.Writer
	writeErr error
}

func (s *session) obey(ctx context.Context, command string, args []string) error {
	switch command {
	case "isready":
		if s.thinking == nil {
			s.prepare()
		}
		s.say("readyok")
		return nil
	case "stop":
		s.stop()
		return nil
	case "debug", "register", "ponderhit":
		return nil
	}

	s.finish()
	switch command {
	case "uci":
		s.say("id name %s\nid author the DChess maintainers", strings.TrimSpace("DChess "+s.config.Version))
		s.listOptions()
		s.say("uciok")
	case "ucinewgame":
		if s.searcher != nil {
			s.searcher.Clear()
		}
	case "setoption":
		return s.setOption(args)
	case "position":
		err := s.setPosition(args)
		s.lost = err != nil
		return err
	case "go":
		s.start(ctx, args)
	default:
		return fmt.Errorf("unknown command %q; try uci, position, go, stop or quit", command)
	}
	return nil
}

func (s *session) prepare() {
	if s.searcher == nil {
		s.searcher = search.New(s.settings.hashMiB << 20)
		s.searcher.Clear() // touches the memory now rather than on the clock
	}
}

func (s *session) say(format string, args ...any) {
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.writeErr == nil {
		_, s.writeErr = fmt.Fprintf(s.out, format+"\n", args...)
	}
}
