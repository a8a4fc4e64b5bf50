package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/dchess/dchess/api"
)

// endless is a search that lasts longer than any test waits for it.
const endless = "/analyse?depth=64&nodes=10000000&lines=10"

// runServer serves the API in this process. Calling stop is like a SIGTERM,
// and returns when the server has finished.
func runServer(t *testing.T, limits timeouts, wrap func(http.Handler) http.Handler) (addr string, stop func()) {
	t.Helper()
	config := api.Config{PublicURL: "https://chess.example/"}
	handler, err := api.New(config)
	must(t, err)
	if wrap != nil {
		handler = wrap(handler)
	}
	return runHandler(t, handler, limits, newListener(t, config, connectionsPerCore))
}

func newListener(t *testing.T, config api.Config, connections int) *limitedListener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	return limitConnections(listener, config, connections)
}

func runHandler(t *testing.T, handler http.Handler, limits timeouts, listener *limitedListener) (addr string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := newServer(listener.closeWhenScarce(handler), slog.New(slog.DiscardHandler), limits).run(ctx, listener); err != nil {
			t.Error(err)
		}
	}()
	stop = func() { cancel(); <-stopped }
	t.Cleanup(stop)
	return listener.Addr().String(), stop
}

// rawClient is a client that speaks raw HTTP.
type rawClient struct {
	net.Conn
	reader *bufio.Reader
}

func dial(t *testing.T, addr, opening string) rawClient {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	must(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	must(t, conn.SetDeadline(time.Now().Add(time.Minute)))
	_, err = io.WriteString(conn, opening)
	must(t, err)
	return rawClient{conn, bufio.NewReader(conn)}
}

func (w rawClient) answer(t *testing.T) answer {
	t.Helper()
	response, err := http.ReadResponse(w.reader, nil)
	must(t, err)
	defer response.Body.Close()
	return read(t, response)
}

func rawGet(target string) string { return "GET " + target + " HTTP/1.1\r\nHost: chess\r\n\r\n" }

func TestSIGTERMFinishesTheRequestsInFlight(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	t.Parallel()
	const body = `{"move":"e4","level":3}`
	server := startDChess(t, nil)
	addr := strings.TrimPrefix(server.url, "http://")
	client := dial(t, addr, fmt.Sprintf("POST /game HTTP/1.1\r\nHost: chess\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", len(body)))
	client.answer(t).mustBe(t, http.StatusContinue, "")

	must(t, server.Process.Signal(syscall.SIGTERM))
	eventually(t, "new connections are refused", func() bool {
		conn, err := net.Dial("tcp", addr)
		return err != nil || conn.Close() != nil
	})
	_, err := io.WriteString(client, body)
	must(t, err)
	client.answer(t).mustBe(t, http.StatusOK, `"reply"`)
	must(t, server.Wait())
	if !strings.Contains(server.stderr.String(), `"/game"`) {
		t.Error("the last request's log line was lost")
	}
}

// signalling wraps a handler so that it announces each request's start and end.
func signalling(begun, ended chan<- struct{}) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			begun <- struct{}{}
			next.ServeHTTP(w, r)
			ended <- struct{}{}
		})
	}
}

func TestAStopCutsALongSearchShortWithAnAnswer(t *testing.T) {
	t.Parallel()
	limits := defaultTimeouts
	limits.finish, limits.quit = 10*time.Millisecond, time.Minute
	begun := make(chan struct{}, 1)
	addr, stop := runServer(t, limits, signalling(begun, make(chan struct{}, 1)))
	client := dial(t, addr, rawGet(endless))
	<-begun
	stop()
	got := client.answer(t)
	got.mustBe(t, http.StatusOK, `"best"`)
	got.mustBe(t, http.StatusOK, `"warnings"`)
}

func TestAStopDoesNotWaitForeverForASlowClient(t *testing.T) {
	t.Parallel()
	begun := make(chan struct{}, 1)
	addr, stop := runServer(t, timeouts{quit: 10 * time.Millisecond}, signalling(begun, make(chan struct{}, 1)))
	client := dial(t, addr, "POST /game HTTP/1.1\r\nHost: chess\r\nContent-Length: 9\r\n\r\n")
	<-begun
	stop()
	if _, err := io.ReadAll(client); err != nil {
		t.Errorf("the connection was not closed: %v", err)
	}
}

// Not parallel, as it counts the process's goroutines.
func TestSlowAndVanishedClientsLeaveNothingBehind(t *testing.T) {
	const brief = 100 * time.Millisecond
	addr, _ := runServer(t, timeouts{header: brief, read: brief, write: time.Minute, idle: brief, quit: time.Minute}, nil)
	before := runtime.NumGoroutine() + 1 // the server may not be accepting yet
	var slow []rawClient
	for range 25 {
		slow = append(slow,
			dial(t, addr, ""),
			dial(t, addr, "GET /game HTTP/1.1\r\nHost: ch"),
			dial(t, addr, "POST /game HTTP/1.1\r\nHost: chess\r\nContent-Length: 1000000\r\n\r\n{"),
			dial(t, addr, rawGet("/health")))
		must(t, dial(t, addr, rawGet(endless)).Close())
	}
	for _, client := range slow {
		said, err := io.ReadAll(client)
		// On a busy machine the time can run out before the server has read a byte, and its hang-up is then a reset.
		unread := len(said) == 0 && errors.Is(err, syscall.ECONNRESET)
		if err != nil && !unread || strings.HasPrefix(string(said), "HTTP/1.1 5") {
			t.Fatalf("a slow client was told %.100q, and then: %v", said, err)
		}
	}
	eventually(t, "the goroutines are gone", func() bool { return runtime.NumGoroutine() <= before })
}

func TestTheURLAndHeadersHaveALimit(t *testing.T) {
	t.Parallel()
	addr, _ := runServer(t, defaultTimeouts, nil)
	padded := func(size int) string { return rawGet("/game?name=Sam" + strings.Repeat("+", size)) }
	dial(t, addr, padded(api.MaxHeaderBytes-100)).answer(t).mustBe(t, http.StatusOK, "Sam")
	dial(t, addr, padded(api.MaxHeaderBytes+10_000)).answer(t).mustBe(t, http.StatusRequestEntityTooLarge, "too_large")
	dial(t, addr, padded(2*api.MaxHeaderBytes+10_000)).answer(t).mustBe(t, http.StatusRequestHeaderFieldsTooLarge, "Too Large")
}
