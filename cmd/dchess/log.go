package main

import (
	"context"
	"io"
	"log/slog"
	"os"
	"sync"
	"time"
)

type logFlags struct {
	LogLevel  string `env:"DCHESS_LOG_LEVEL" enum:"info,warn,error" default:"info" help:"The least that is logged: info (every request), warn or error."`
	LogFormat string `env:"DCHESS_LOG_FORMAT" enum:"auto,json,text" default:"auto" help:"json, text, or auto: text on a terminal and JSON elsewhere."`
}

func (f logFlags) logger(w io.Writer) *slog.Logger {
	levels := map[string]slog.Level{"info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}
	options := &slog.HandlerOptions{Level: levels[f.LogLevel]}
	if f.LogFormat == "text" || f.LogFormat == "auto" && isTerminal(os.Stderr) {
		return slog.New(slog.NewTextHandler(w, options))
	}
	return slog.New(withSeverity(slog.NewJSONHandler(w, options)))
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// logDelay is how long lines gather. A write for each would cost a twentieth of a move's CPU.
const logDelay = 10 * time.Millisecond

// logBuffer writes whole lines in batches.
type logBuffer struct {
	mu      sync.Mutex
	out     io.Writer
	pending []byte
}

func (b *logBuffer) Write(line []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.pending) == 0 {
		time.AfterFunc(logDelay, b.flush)
	}
	b.pending = append(b.pending, line...)
	return len(line), nil
}

func (b *logBuffer) flush() {
	b.mu.Lock()
	defer b.mu.Unlock()
	_, _ = b.out.Write(b.pending) // there is nowhere left to report a failure
	b.pending = b.pending[:0]
}

// severities repeats each record's level under the name, and in the words, that
// Google Cloud reads. A handler for each saves writing the attribute anew.
type severities struct{ info, warning, failure slog.Handler }

func withSeverity(h slog.Handler) slog.Handler {
	marked := func(word string) slog.Handler { return h.WithAttrs([]slog.Attr{slog.String("severity", word)}) }
	return severities{marked("INFO"), marked("WARNING"), marked("ERROR")}
}

func (s severities) Enabled(ctx context.Context, level slog.Level) bool {
	return s.info.Enabled(ctx, level)
}

func (s severities) Handle(ctx context.Context, r slog.Record) error {
	switch {
	case r.Level >= slog.LevelError:
		return s.failure.Handle(ctx, r)
	case r.Level >= slog.LevelWarn:
		return s.warning.Handle(ctx, r)
	}
	return s.info.Handle(ctx, r)
}

func (s severities) WithAttrs(attrs []slog.Attr) slog.Handler {
	return severities{s.info.WithAttrs(attrs), s.warning.WithAttrs(attrs), s.failure.WithAttrs(attrs)}
}

func (s severities) WithGroup(name string) slog.Handler {
	return severities{s.info.WithGroup(name), s.warning.WithGroup(name), s.failure.WithGroup(name)}
}
