package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"
)

// A load is many connections that each send one of the texts, and then neither read nor hang up.
type load struct {
	name                   string
	connections, addresses int
	texts                  []string
}

const (
	mebibyte = 1 << 20
	// queens has some 12,000 pairs of a move and a reply.
	queens = "q5Qq/Q1qQqq1Q/q6Q/Q3Q2q/q1Qq3Q/Q4Q1q/qq4QQ/kqqQq1RK_w"
)

func rawGet(target string) string { return "GET " + target + " HTTP/1.1\r\nHost: chess\r\n\r\n" }

func rawPost(target, body string) string {
	return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: chess\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\nContent-Length: %d\r\n\r\n%s", target, len(body), body)
}

// filled repeats middle until the whole is just under size.
func filled(start, middle, end string, size int) string {
	return start + strings.Repeat(middle, (size-len(start)-len(end))/len(middle)) + end
}

// variations is a game whose every move has a mark, and long side lines that share nothing.
func variations() string {
	var text strings.Builder
	text.WriteString("e4 ")
	for n := 0; text.Len() < mebibyte-10_000; n++ {
		white, black := 'a'+n%8, 'a'+n/8%8
		fmt.Fprintf(&text, "(%c%d %c%d %s)", white, 3+n/64%2, black, 6-n/128%2, shuffle(white, black))
	}
	return text.String()
}

// shuffle moves two knights to and fro, clear of the pawns on those files.
func shuffle(white, black int) string {
	ours, theirs := "Nf3! %s Ng1! %s ", []any{"Nf6!", "Ng8!"}
	if white == 'f' {
		ours = "Nc3! %s Nb1! %s "
	}
	if black == 'f' {
		theirs = []any{"Nc6!", "Nb8!"}
	}
	return strings.Repeat(fmt.Sprintf(ours, theirs...), 250)
}

func loads() []load {
	var headers strings.Builder
	for i := range 9000 {
		fmt.Fprintf(&headers, "%x:\r\n", i)
	}
	var (
		unfinished = "GET /game HTTP/1.1\r\nHost: chess\r\n" + headers.String()
		upload     = rawPost("/game", strings.Repeat(" ", mebibyte))
		stalled    = upload[:len(upload)-1]
		longest    = "moves=" + strings.Repeat("g1f3,g8f6,f3g1,f6g8,", 499) + "e2e4"
		tree       = variations()
		mcp        = filled(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"new_game","arguments":{"x":[`, `{"":0},`, `0]}}}`, mebibyte)
	)
	searches := []string{rawGet("/analyse"), rawGet(movePath(9)), rawGet(movePath(10)), rawGet(movePath(7)), rawGet("/review?effort=deep&moves=e4,e5,Nf3,f6,Nxe5")}
	some := []load{
		uniformLoad("Unread answers to `/moves?depth=2`", 100, 1, rawGet("/moves?depth=2&fen="+queens)),
		uniformLoad("Stalled uploads of 1 MiB", 276, 1, stalled),
		uniformLoad("Unfinished requests with 9,000 headers", 500, 1, unfinished),
		uniformLoad("1 MiB of tiny JSON objects", 10, 1, rawPost("/game", filled(`{"x":[`, `{"":0},`, `0]}`, mebibyte))),
		uniformLoad("The same to `/mcp`", 10, 1, rawPost("/mcp", mcp)),
		uniformLoad("1 MiB of variations, to analyse", 100, 1, rawPost("/analyse", tree)),
		uniformLoad("1 MiB of variations, to write as PGN", 100, 1, rawPost("/game?level=0&format=pgn", tree)),
		uniformLoad("1 MiB of tiny games to `/games`", 100, 1, rawPost("/games", filled("", "1. e4 *\n\n", "", mebibyte))),
		uniformLoad("Fifty unread copies of the script of `/docs`", 2000, 1, strings.Repeat(rawGet("/docs/swagger-ui-bundle.js"), 50)),
		uniformLoad("The longest game as a GIF", 100, 8, rawGet("/game.gif?size=2048&"+longest)),
		uniformLoad("The largest PNG", 100, 8, rawGet("/board.png?size=2048")),
		uniformLoad("Streamed reviews of the longest game", 100, 8, streamed("/review?"+longest)),
		uniformLoad("The longest game, queueing for a reply", 1000, 20, rawGet("/game?level=7&colour=white&"+longest)),
		{"Searches of every size", 200, 20, searches},
	}
	everything := load{name: "All of these at once", connections: 1000, addresses: 20}
	for _, l := range some {
		everything.texts = append(everything.texts, l.texts...)
	}
	return append(some, everything)
}

func uniformLoad(name string, connections, addresses int, text string) load {
	return load{name, connections, addresses, []string{text}}
}

func streamed(target string) string {
	return "GET " + target + " HTTP/1.1\r\nHost: chess\r\nAccept: text/event-stream\r\n\r\n"
}

func (r *runner) memory() (table, error) {
	result := table{{"Load", "Connections", "Addresses", "Peak memory", "Another client's moves served"}}
	for _, l := range loads() {
		peak, served, err := r.underLoad(l)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", l.name, err)
		}
		result = append(result, []string{l.name, count(l.connections), count(l.addresses), megabytes(peak), fmt.Sprintf("%d of %d", served, probes)})
	}
	return result, nil
}

const probes = 10

// underLoad puts a server with the default limits under a load, and meanwhile plays from another address.
func (r *runner) underLoad(l load) (peak, served int, err error) {
	s, err := r.start(r.dchess, "--addr=127.0.0.1:0")
	if err != nil {
		return 0, 0, err
	}
	var clients sync.WaitGroup
	defer clients.Wait()
	defer s.stop()
	for n := range l.connections {
		from := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 1, byte(1+n%l.addresses))}}
		conn, err := from.Dial("tcp", strings.TrimPrefix(s.url, "http://"))
		if err != nil {
			return 0, 0, err
		}
		defer conn.Close()
		clients.Go(func() { _, _ = io.WriteString(conn, l.texts[n/l.addresses%len(l.texts)]) }) // the server may well hang up
	}
	for range probes {
		time.Sleep(r.duration / probes)
		s.client.CloseIdleConnections()
		status, _, failure := s.get(movePath(1), "")
		if err = errors.Join(err, failure); status == http.StatusOK {
			served++
		}
	}
	peak, failure := peakMemory(s.cmd.Process.Pid)
	return peak, served, errors.Join(err, failure)
}
