package main

import (
	"io"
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
