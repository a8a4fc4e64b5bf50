package main

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/dchess/dchess/api"
)

var patient = timeouts{quit: time.Millisecond}

var hello = http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "hello") })

func TestOnePeerHoldsOnlyItsShareOfConnections(t *testing.T) {
	t.Parallel()
	for who, c := range map[string]struct {
		trusted []netip.Prefix
		share   int
	}{
		"a client": {nil, 9},
		"a proxy":  {[]netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}, 16},
	} {
		t.Run(who, func(t *testing.T) {
			conns := newListener(t, api.Config{TrustedProxies: c.trusted, PublicURL: "https://chess.example"}, 18)
			addr, _ := runHandler(t, hello, patient, conns)
			var held []rawClient
			for range c.share {
				held = append(held, dial(t, addr, ""))
			}
			dial(t, addr, "").answer(t).mustBe(t, http.StatusServiceUnavailable, "https://chess.example/docs#busy")
			for _, client := range held {
				_, err := io.WriteString(client, rawGet("/"))
				must(t, err)
				client.answer(t).mustBe(t, http.StatusOK, "hello")
				must(t, client.Close())
			}
			eventually(t, "every place is free again", func() bool { return conns.open.Usage().Used == 0 })
		})
	}
}

func TestIdleConnectionsAreNotKeptWhenRoomIsScarce(t *testing.T) {
	t.Parallel()
	conns := newListener(t, api.Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}}, 12)
	addr, _ := runHandler(t, hello, patient, conns)
	for range 30 {
		dial(t, addr, rawGet("/")).answer(t).mustBe(t, http.StatusOK, "hello")
		eventually(t, "a quarter of the places are free", func() bool { return conns.open.Usage().Used <= 9 })
	}
}

// placesForMany is what a connection counts as with manyHeaders(600).
const placesForMany = 5

func manyHeaders(count int) string {
	var text strings.Builder
	text.WriteString("GET / HTTP/1.1\r\nHost: chess\r\n")
	for i := range count {
		fmt.Fprintf(&text, "%x:\n", i)
	}
	return text.String()
}

func TestUnfinishedHeadersHoldOnlyTheirShareOfMemory(t *testing.T) {
	t.Parallel()
	conns := newListener(t, api.Config{}, 32)
	addr, _ := runHandler(t, hello, patient, conns)
	var held []rawClient
	for len(held) < 3 {
		held = append(held, dial(t, addr, manyHeaders(600)))
		eventually(t, "the headers are counted", func() bool { return conns.open.Usage().Used == len(held)*placesForMany })
	}
	dial(t, addr, manyHeaders(600)).answer(t).mustBe(t, http.StatusServiceUnavailable, `"busy"`)
	eventually(t, "the refused connection is gone", func() bool { return conns.open.Usage().Used == len(held)*placesForMany })
	dial(t, addr, rawGet("/")).answer(t).mustBe(t, http.StatusOK, "hello")

	for _, client := range held {
		_, err := io.WriteString(client, "\r\n")
		must(t, err)
		client.answer(t).mustBe(t, http.StatusOK, "hello")
	}
	eventually(t, "each connection counts as one again", func() bool { return conns.open.Usage().Used == len(held)+1 })
}

// net/http may have read them while it served the request before.
func TestHeadersSentBehindAnotherRequestAreCountedToo(t *testing.T) {
	t.Parallel()
	conns := newListener(t, api.Config{}, connectionsPerCore)
	addr, _ := runHandler(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, conns.open.Usage().Used >= placesForMany)
	}), patient, conns)
	client := dial(t, addr, rawGet("/")+rawGet("/")+manyHeaders(600)+"\r\n")
	client.answer(t)
	client.answer(t)
	client.answer(t).mustBe(t, http.StatusOK, "true")
}
