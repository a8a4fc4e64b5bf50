package main

import (
	"log/slog"
	"net/http"
	"os"
	"strings"
	"testing"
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

func TestALogLineCannotDriveATerminal(t *testing.T) {
	for _, format := range []string{"json", "text"} {
		var out output
		logFlags{LogFormat: format}.logger(&out).Info("request", "path", "/é\u009b2J\u202egnp\x1b\n")
		if got := out.String(); strings.ContainsAny(got, "\u009b\u202e\x1b") || strings.Count(got, "\n") != 1 || !strings.Contains(got, "/é") {
			t.Errorf("%s logged %q", format, got)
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
	if server.Process.Signal(os.Interrupt) == nil {
		must(t, server.Wait())
	}
}
