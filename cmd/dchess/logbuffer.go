package main

import (
	"io"
	"log/slog"
	"sync"
	"time"
)

const (
	// logPause is how long lines gather between writes on a busy server.
	logPause = 10 * time.Millisecond
	// maxLogBacklog is how much may wait for a slow reader before lines are dropped.
	maxLogBacklog = 2 << 20
	// logCloseTimeout keeps a stuck reader from holding up the exit.
	logCloseTimeout = 500 * time.Millisecond
)

// logBuffer takes log lines without ever blocking, and writes them in batches,
// so a request costs no system call and a stalled log stalls no request.
type logBuffer struct {
	wake chan struct{}
	done chan struct{}

	mu      sync.Mutex
	pending []byte
	dropped int
	closed  bool
}

// newLogBuffer returns a buffer before out, and the logger that writes to it.
func newLogBuffer(out io.Writer, newLogger func(io.Writer) *slog.Logger) (*logBuffer, *slog.Logger) {
	b := &logBuffer{wake: make(chan struct{}, 1), done: make(chan struct{})}
	go b.drain(out, newLogger(out))
	return b, newLogger(b)
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.pending) == 0 {
		b.signal()
	}
	if len(b.pending) < maxLogBacklog {
		b.pending = append(b.pending, line...)
	} else {
		b.dropped++
	}
	return len(line), nil
}

// Close writes what is left.
func (b *logBuffer) Close() {
	b.mu.Lock()
	b.closed = true
	b.mu.Unlock()
	b.signal()
	select {
	case <-b.done:
	case <-time.After(logCloseTimeout):
	}
}

func (b *logBuffer) signal() {
	select {
	case b.wake <- struct{}{}:
	default:
	}
}

func (b *logBuffer) drain(out io.Writer, direct *slog.Logger) {
	defer close(b.done)
	var batch []byte
	for range b.wake {
		b.mu.Lock()
		batch, b.pending = b.pending, batch[:0]
		dropped, closed := b.dropped, b.closed
		b.dropped = 0
		b.mu.Unlock()

		_, _ = out.Write(batch) // there is nowhere left to report a failure
		if dropped > 0 {
			direct.Warn("the log's reader fell behind", "lines_dropped", dropped)
		}
		if closed {
			return
		}
		time.Sleep(logPause)
	}
}
