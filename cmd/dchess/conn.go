package main

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"sync"

	"github.com/dchess/dchess/internal/budget"
)

const (
	// net/http reads headers through a buffer of this size. A larger read is for a body.
	readBuffer = 4 << 10
	// What parsing makes of each byte and each line: 64 KiB of tiny headers become a megabyte.
	weightOfByte = 2
	weightOfLine = 100
)

var errNoRoom = errors.New("no room for the request's headers")

// conn is a connection that holds part of the budgets, and whose refusals are
// problem documents. It embeds the concrete type so that net/http finds CloseWrite.
type conn struct {
	*net.TCPConn
	refusals *refusals

	mu             sync.Mutex
	place, headers budget.Hold[netip.Addr]
	serving        bool // the request's headers have all been read
	parsed         int  // their weight, but for the latest read
	buffered       int  // the weight of that, which may hold the next request's too
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.TCPConn.Read(p)
	// While a handler runs, net/http reads single bytes to learn of a hang-up.
	if n == 0 || len(p) > readBuffer {
		return n, err
	}
	fits, serving := c.weigh(n*weightOfByte+bytes.Count(p[:n], []byte{'\n'})*weightOfLine, len(p) == 1)
	if fits {
		return n, err
	}
	if !serving {
		_ = c.refusals.crowded.send(c.TCPConn)
	}
	// net/http hangs up in silence on an error of this form.
	return 0, &net.OpError{Op: "read", Net: "tcp", Err: errNoRoom}
}

func (c *conn) weigh(weight int, peek bool) (fits, serving bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case !c.serving:
		c.parsed += c.buffered
	case peek:
		return true, true
	}
	c.buffered = weight
	return c.headers.Resize(c.parsed + c.buffered), c.serving
}

// followConn is the server's ConnState.
func followConn(accepted net.Conn, state http.ConnState) {
	c, ok := accepted.(*conn)
	if !ok {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch state {
	case http.StateActive:
		c.serving, c.parsed = true, c.parsed+c.buffered
	case http.StateNew, http.StateIdle:
		c.serving, c.parsed = false, 0
		c.headers.Resize(c.buffered)
	case http.StateClosed, http.StateHijacked:
		c.place.Release()
		c.headers.Release()
	}
}

func (c *conn) Write(data []byte) (int, error) {
	if r := c.refusals.replacing(data); r != nil {
		return len(data), r.send(c.TCPConn)
	}
	return c.TCPConn.Write(data)
}
