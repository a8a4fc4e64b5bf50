package main

import (
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheLogLevelLeavesOutWhatIsBelowIt(t *testing.T) {
	var out output
	logger := logFlags{LogFormat: "json", LogLevel: "warn"}.logger(&out)
	logger.Info("unwanted")
	logger.Warn("wanted")
	if got := out.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, `"msg":"wanted"`) {
		t.Errorf("logged %q", got)
	}
}

func TestLogLinesArriveSoonAndInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out output
		logs := &logBuffer{out: &out}
		for _, want := range []string{"a\nb\n", "a\nb\na\nb\n"} {
			fmt.Fprintln(logs, "a")
			fmt.Fprintln(logs, "b")
			time.Sleep(logDelay)
			if synctest.Wait(); out.String() != want {
				t.Errorf("logged %q, want %q", &out, want)
			}
		}
	})
}

func TestALogLineCannotDriveATerminal(t *testing.T) {
	t.Parallel()
	server := startDChess(t, nil)
	get(t, server.url+"/odd%C2%9B2J%E2%80%AEgnp%1B%0A")
	if line := server.stderr.await(t, `.*/odd.*\n`); strings.ContainsAny(line, "\u009b\u202e\x1b") || !strings.Contains(line, "404") {
		t.Errorf("logged %q", line)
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
