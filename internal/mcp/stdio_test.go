package mcp

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/dchess/dchess/internal/params"
	"github.com/dchess/dchess/internal/service"
)

const greeting = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-03-26","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
`

func newServer() *Server {
	return New(&service.Service{Now: time.Now, SearchTimeout: time.Hour}, "test", slog.New(slog.DiscardHandler))
}

func ping(id int) string { return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"ping"}`, id) }

func toolCall(id int, name, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, id, name, arguments)
}

// converse sends input after the greeting, ends it, and returns every other line that is answered.
func converse(t *testing.T, input string) (answers []string) {
	t.Helper()
	var out strings.Builder
	if err := newServer().ServeStdio(t.Context(), io.NopCloser(strings.NewReader(greeting+input)), &out); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		if !json.Valid([]byte(line)) || strings.Contains(line, `"id":null`) {
			t.Errorf("a client could not read %s", line)
		}
		if !strings.Contains(line, "serverInfo") {
			answers = append(answers, line)
		}
	}
	return answers
}

func TestNoLineEndsTheConversation(t *testing.T) {
	const endless = `{"game":"startpos","depth":64,"nodes":10000000}`
	for _, tt := range []struct{ rule, input, want string }{
		{"spaces around a message", " " + ping(1) + " \t\r", `"id":1,"result"`},
		{"a byte order mark", "\ufeff" + ping(1), `"id":1,"result"`},
		{"blank lines", "\n \r\n" + ping(1), `"id":1,"result"`},
		{"not JSON", "hello", `"code":-32700`},
		{"cut short", ping(1)[:20], `"code":-32700`},
		{"two on a line", ping(1) + ping(2), `"code":-32700`},
		{"not JSON-RPC", `{"id":"a","method":"ping"}`, `"id":"a","error":{"code":-32600`},
		{"no object", "7", `"code":-32600`},
		{"an odd id", `{"jsonrpc":"2.0","id":{},"method":"ping"}`, `"code":-32600`},
		{"an unknown method", `{"jsonrpc":"2.0","id":1,"method":"dance"}`, `"code":-32601`},
		{"too long", strings.Repeat("x", maxBacklog+5000), "over 16 MiB"},
		{"a batch", `[{"jsonrpc":"2.0","method":"notifications/initialized"},` + ping(1) + "," + ping(2) + "]", `{}},{"jsonrpc"`},
		{"an empty batch", "[]", "from 1 to 16"},
		{"one id twice in a batch", "[" + ping(1) + "," + ping(1) + "]", "same id"},
		{
			"the id of a call under way",
			toolCall(1, "analyse", endless) + "\n" + ping(1) + "\n" + `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":1}}`,
			"still under way",
		},
	} {
		got := strings.Join(converse(t, tt.input+"\n"+ping(99)), "")
		if !strings.Contains(got, tt.want) || !strings.Contains(got, `"id":99,"result"`) {
			t.Errorf("%s: answered %.500s, want %s and then the ping", tt.rule, got, tt.want)
		}
	}
}

func TestCallsUnderWayAreAnsweredAfterTheInputEnds(t *testing.T) {
	var input strings.Builder
	for id := range 20 {
		fmt.Fprintln(&input, toolCall(id+1, "analyse", `{"game":"1. f3 e5 2. g4","depth":3}`))
	}
	if got := strings.Join(converse(t, input.String()), ""); strings.Count(got, "Best move: Qh4#") != 20 {
		t.Errorf("answered %s", got)
	}
}

func TestReadingPausesWhileTooMuchAwaitsAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, client := io.Pipe()
		answers, out := io.Pipe()
		s := newServer()
		for range cap(s.running) {
			s.running <- struct{}{}
		}
		go func() { _ = s.ServeStdio(t.Context(), in, out); _ = out.Close() }()
		var sent, answered atomic.Int32
		go func() {
			for lines := bufio.NewScanner(answers); lines.Scan(); {
				answered.Add(1)
			}
		}()
		go func() {
			defer client.Close()
			_, _ = io.WriteString(client, greeting)
			for id := range 40 {
				_, _ = fmt.Fprintln(client, toolCall(id+1, "legal_moves", `{"game":"e4"}`), strings.Repeat(" ", 1<<20))
				sent.Add(1)
			}
		}()
		if synctest.Wait(); sent.Load() > 16 {
			t.Errorf("%d MiB were read", sent.Load())
		}
		<-s.running
		if synctest.Wait(); answered.Load() != 41 {
			t.Errorf("%d were answered, want the greeting and 40", answered.Load())
		}
	})
}

// Each search has tables of its own, so memory follows the number that run at once.
func TestNoMoreCallsRunAtOnceThanThereAreCores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var running atomic.Int32
		slow := tool{answer: answerer{call: func(ctx context.Context, _ service.Meter, _ *params.Values) (*sdk.CallToolResult, error) {
			running.Add(1)
			<-t.Context().Done()
			return nil, ctx.Err()
		}}}
		s := newServer()
		for range 100 + runtime.GOMAXPROCS(0) {
			go func() { _, _ = s.run(t.Context(), &slow, nil) }()
		}
		if synctest.Wait(); int(running.Load()) != runtime.GOMAXPROCS(0)+1 {
			t.Errorf("%d run at once", running.Load())
		}
	})
}
