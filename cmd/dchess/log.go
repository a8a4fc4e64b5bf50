package main

import (
	"io"
	"log/slog"
	"os"

	"github.com/dchess/dchess/engine/plaintext"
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
	options.ReplaceAttr = func(_ []string, attr slog.Attr) slog.Attr { return withSeverity(printable(attr)) }
	return slog.New(slog.NewJSONHandler(w, options))
}

func isTerminal(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// printable drops what slog's JSON leaves raw but a terminal would obey, such as
// the 8-bit controls and a change of writing direction.
func printable(attr slog.Attr) slog.Attr {
	if attr.Value.Kind() == slog.KindString {
		attr.Value = slog.StringValue(plaintext.Printable(attr.Value.String()))
	}
	return attr
}

// withSeverity repeats a record's level under the name, and in the words, that Google Cloud reads.
func withSeverity(attr slog.Attr) slog.Attr {
	if attr.Value.Kind() != slog.KindAny {
		return attr
	}
	level, ok := attr.Value.Any().(slog.Level)
	if !ok {
		return attr
	}
	severity := level.String()
	if level == slog.LevelWarn {
		severity = "WARNING"
	}
	return slog.GroupAttrs("", slog.String(attr.Key, level.String()), slog.String("severity", severity))
}
