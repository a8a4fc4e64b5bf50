package main

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/dchess/dchess/internal/budget"
)

// net/http limits the bytes of a request's headers but not their lines, and
// parses 64 KiB of tiny ones into a megabyte before any handler can object. So a
// connection counts as one more for each 16 KiB that its headers take.
const (
	memoryPerConnection = 16 << 10
	memoryPerByte       = 2
	memoryPerLine       = 100
	// readAhead is how much of the next request net/http may hold while it serves one.
	readAhead = 4 << 10
)

var errNoRoom = errors.New("no room for the request's headers")

// conn holds part of the budget. It embeds the concrete type so that net/http finds CloseWrite.
type conn struct {
	*net.TCPConn
	busy []byte

	mu      sync.Mutex
	hold    budget.Hold[netip.Addr]
	active  bool // the request's headers have all been read
	headers int  // the memory that they take
	latest  int  // that of the latest read, which may hold the next request's

	reading  bool
	deadline time.Time // for reading
}

// SetReadDeadline leaves the timer alone until there is a read for it to end.
// net/http moves it seven times in a request, which costs a fiftieth of a move.
func (c *conn) SetReadDeadline(t time.Time) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.deadline = t; c.reading {
		return c.TCPConn.SetReadDeadline(t)
	}
	return nil
}

func (c *conn) Read(p []byte) (int, error) {
	c.mu.Lock()
	c.reading = true
	_ = c.TCPConn.SetReadDeadline(c.deadline) // if the connection is closed, the read says so
	c.mu.Unlock()
	n, err := c.TCPConn.Read(p)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.reading = false
	text := p[max(n-readAhead, 0):n]
	memory := len(text)*memoryPerByte + bytes.Count(text, []byte("\n"))*memoryPerLine
	if n > 1 { // net/http also reads single bytes, to learn of a hang-up
		c.latest = memory
	}
	if !c.active && !c.holdHeaders(c.headers+memory) {
		_, _ = c.Write(c.busy)
		return 0, &net.OpError{Op: "read", Net: "tcp", Err: errNoRoom} // on which net/http hangs up in silence
	}
	return n, err
}

func (c *conn) holdHeaders(memory int) bool {
	c.headers = memory
	return c.hold.Resize(1 + memory/memoryPerConnection)
}

// trackState is the server's ConnState.
func trackState(accepted net.Conn, state http.ConnState) {
	c, ok := accepted.(*conn)
	if !ok {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.active = state == http.StateActive
	switch {
	case state == http.StateClosed || state == http.StateHijacked:
		c.hold.Release()
	case state == http.StateIdle && !c.holdHeaders(c.latest):
		_ = c.Close()
	}
}
