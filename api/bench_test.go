package api

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
)

// sink is a ResponseWriter that costs next to nothing.
type sink struct {
	header http.Header
	status int
}

func (s *sink) Header() http.Header         { return s.header }
func (s *sink) Write(b []byte) (int, error) { return len(b), nil }
func (s *sink) WriteHeader(status int)      { s.status = status }

func benchmark(b *testing.B, method, target, body string) {
	handler, err := New(Config{Rate: 1e9, Burst: 1e9, Logger: slog.New(slog.NewJSONHandler(io.Discard, nil))})
	if err != nil {
		b.Fatal(err)
	}
	r, w := request(method, target, body, "Accept", "*/*"), &sink{header: http.Header{}}
	b.ReportAllocs()
	for b.Loop() {
		clear(w.header)
		r.Body = io.NopCloser(strings.NewReader(body))
		if handler.ServeHTTP(w, r); w.status != http.StatusOK {
			b.Fatalf("got %d", w.status)
		}
	}
}

func BenchmarkRequest(b *testing.B) {
	const fen = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN2/PP1N1PPP/R2QK2R w KQ - 4 8"
	move := "/game?move=Ne5&fen=" + escape(fen)
	b.Run("health", func(b *testing.B) { benchmark(b, "GET", "/health", "") })
	b.Run("move", func(b *testing.B) { benchmark(b, "GET", move+"&level=0", "") })
	b.Run("move by JSON", func(b *testing.B) { benchmark(b, "POST", "/game", `{"move":"Ne5","level":0,"fen":"`+fen+`"}`) })
	b.Run("explorer", func(b *testing.B) { benchmark(b, "GET", "/explorer?fen="+escape(fen), "") })
	b.Run("explorer at the start", func(b *testing.B) { benchmark(b, "GET", "/explorer", "") })
	b.Run("move and reply", func(b *testing.B) { benchmark(b, "GET", move+"&level=1", "") })
}

// Time and memory should grow in proportion to the moves.
func BenchmarkLongGame(b *testing.B) {
	for _, plies := range []int{100, 500, 2000} {
		b.Run(fmt.Sprint(plies), func(b *testing.B) { benchmark(b, "GET", "/game?level=0&moves="+longGame(plies), "") })
	}
}

// And in proportion to the PGN, here one game of many variations that is written out again.
func BenchmarkLargePGN(b *testing.B) {
	const variation = "(1. d4 {A comment.} d5 2. c4 $1 (2. Nf3 Nf6) e6)\n"
	for _, kilobytes := range []int{100, 1000} {
		body := "1. e4 " + strings.Repeat(variation, kilobytes*1000/len(variation)) + "e5 *"
		b.Run(fmt.Sprint(kilobytes, "KB"), func(b *testing.B) { benchmark(b, "POST", "/game?format=pgn", body) })
	}
}
