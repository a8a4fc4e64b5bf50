package uci

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
)

const maxLineBytes = 1 << 20

// command is a line of input.
type command struct {
	// unknown holds the words before the name, which the protocol says to pass over.
	unknown []string
	name    string // empty if the line has none
	args    []string
}

// Immediate commands are obeyed at once. The others wait for the search to end,
// so that they can be piped in ahead.
var (
	immediate = []string{"isready", "stop", "ponderhit", "quit", "debug", "register"}
	queued    = []string{"uci", "ucinewgame", "setoption", "position", "go"}
)

func readCommand(line string) command {
	words := strings.Fields(strings.TrimPrefix(line, "\ufeff"))
	for i, word := range words {
		if slices.Contains(immediate, word) || slices.Contains(queued, word) {
			return command{words[:i], word, words[i+1:]}
		}
	}
	return command{unknown: words}
}

// readCommands sends the commands on in, and reads nothing after quit.
func readCommands(in io.Reader, commands chan<- command) error {
	defer close(commands)
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes)
	for lines.Scan() {
		c := readCommand(lines.Text())
		if commands <- c; c.name == "quit" {
			break
		}
	}
	return lines.Err()
}

// maxWaiting commands are read ahead of a search.
const maxWaiting = 256

// loop obeys the commands until they end and all are done.
func (s *session) loop(ctx context.Context, commands <-chan command) {
	for commands != nil || s.job != nil {
		// Reading stops at the next go, so stop and quit always mean the search in hand.
		next := commands
		if n := len(s.waiting); n == maxWaiting || n > 0 && s.waiting[n-1].name == "go" {
			next = nil
		}
		var jobDone <-chan struct{}
		if s.job != nil {
			if jobDone = s.job.done; next == nil && s.job.isEndless() {
				s.job.cancel() // nothing else could stop it now
			}
		}
		select {
		case c, ok := <-next:
			if ok {
				s.receive(ctx, c)
			} else {
				commands = nil
			}
		case <-jobDone:
			s.finish(ctx)
		}
	}
}

func (s *session) receive(ctx context.Context, c command) {
	if len(c.unknown) > 0 {
		s.sendError(fmt.Errorf("unknown command %q; try uci, position, go, stop or quit", c.unknown[0]))
	}
	if s.mustWait(c) {
		s.waiting = append(s.waiting, c)
	} else if err := s.execute(ctx, c); err != nil {
		s.sendError(err)
	}
}

func (s *session) mustWait(c command) bool {
	if s.job == nil {
		return false
	}
	// Scripts follow go perft with these two, and expect its total first.
	return slices.Contains(queued, c.name) || s.job.isPerft && (c.name == "isready" || c.name == "quit")
}

// finish waits for the search to end, and obeys the commands that waited for that.
func (s *session) finish(ctx context.Context) {
	<-s.job.done
	s.job.end()
	waiting := s.waiting
	s.job, s.waiting = nil, nil
	for _, c := range waiting {
		s.receive(ctx, command{name: c.name, args: c.args})
	}
}
