package main

import (
	"io"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
)

// stalled is a log reader that takes nothing until it is released.
type stalled struct {
	release chan struct{}
	output
}

func (s *stalled) Write(data []byte) (int, error) {
	<-s.release
	return s.output.Write(data)
}

func TestLogLinesArriveInOrderAndByTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out output
		logs, logger := newLogBuffer(&out, logFlags{LogFormat: "json", LogLevel: "warn"}.logger)
		logger.Warn("first")
		if synctest.Wait(); !strings.Contains(out.String(), "first") {
			t.Error("a line on a quiet server was held back")
		}
		logger.Info("unwanted")
		logger.Error("last\nline")
		logs.Close()
		if lines := strings.Split(out.String(), "\n"); len(lines) != 3 || !strings.Contains(lines[1], `"msg":"last\nline"`) {
			t.Errorf("logged %q", lines)
		}
	})
}

func TestAStalledLogDropsLinesAndSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &stalled{release: make(chan struct{})}
		logs, logger := newLogBuffer(out, logFlags{LogFormat: "text"}.logger)
		logger.Info("this one gets stuck")
		synctest.Wait()
		line := strings.Repeat("x", 1023) + "\n"
		for range maxLogBacklog/len(line) + 7 {
			_, _ = io.WriteString(logs, line)
		}
		logs.Close()
		close(out.release)
		<-logs.done
		if got := out.String(); strings.Count(got, line) != maxLogBacklog/len(line) || !strings.HasSuffix(got, "lines_dropped=7\n") {
			t.Errorf("%d lines kept, ending %q", strings.Count(got, line), got[len(got)-100:])
		}
	})
}

func TestALogLineCannotDriveATerminal(t *testing.T) {
	for _, path := range []string{"/a\x7f", "/é\u009b2J\u202egnp\U000e0041\x1b"} {
		for _, format := range []string{"json", "text"} {
			var out output
			logFlags{LogFormat: format}.logger(&out).Info("request", "path", path)
			if strings.ContainsAny(out.String(), "\x7f\u009b\u202e\U000e0041\x1b") || strings.Count(out.String(), "\n") != 1 {
				t.Errorf("%s logged %q", format, &out)
			}
			var line struct{ Path string }
			if format == "json" {
				if decode(t, out.String(), &line); line.Path != path {
					t.Errorf("%q is read back as %q", path, line.Path)
				}
			}
		}
	}
}

func TestJSONLogsHaveGooglesSeverity(t *testing.T) {
	for level, want := range map[slog.Level]string{slog.LevelInfo: "INFO", slog.LevelWarn: "WARNING", slog.LevelError: "ERROR"} {
		var out output
		var line struct{ Level, Severity, Part string }
		logFlags{LogFormat: "json"}.logger(&out).With("part", "redis").WithGroup("more").Log(t.Context(), level, "hello")
		if decode(t, out.String(), &line); line.Severity != want || line.Level != level.String() || line.Part != "redis" {
			t.Errorf("logged %s", &out)
		}
	}
}

func TestTheServerOutlivesTheReaderOfItsLog(t *testing.T) {
	t.Parallel()
	reader, writer, err := os.Pipe()
	must(t, err)
	defer writer.Close()
	must(t, reader.Close())
	cmd := command(self(t), []string{"DCHESS_ADDR=127.0.0.1:0"})
	cmd.Stderr = writer
	server := startServer(t, cmd)
	get(t, server.url+"/new").mustBe(t, http.StatusOK, "legal_moves")
	// A stop writes the rest of the log, so only a server that survives that ends well.
	if server.Process.Signal(os.Interrupt) == nil {
		must(t, server.Wait())
	}
}
