package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"

	"github.com/dchess/dchess/api"
)

// A problem is an RFC 9457 document, for a request that never reaches the API.
type problem struct {
	Type   string `json:"type"`
	Title  string `json:"title"`
	Status int    `json:"status"`
	Code   string `json:"code"`
	Detail string `json:"detail"`
}

var (
	headersTooLarge = problem{
		"/docs#too_large", "Too large", http.StatusRequestEntityTooLarge, "too_large",
		fmt.Sprintf("The URL and headers are over the limit of %d KiB. Send a long game in the body of a POST.", api.MaxHeaderBytes>>10),
	}
	unreadableRequest = problem{
		"/docs#invalid_request", "Invalid request", http.StatusBadRequest, "invalid_request",
		"This is not well-formed HTTP. The usual cause is a raw space or % in the URL: write them as %20 and %25.",
	}
)

func (p problem) header() http.Header {
	return http.Header{
		"Content-Type":                {"application/problem+json"},
		"Cache-Control":               {"no-store"},
		"Access-Control-Allow-Origin": {"*"},
	}
}

func (p problem) body() []byte {
	body, _ := json.Marshal(p) // strings and a number cannot fail
	return append(body, '\n')
}

// ServeHTTP answers with p, whatever was asked.
func (p problem) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	maps.Copy(w.Header(), p.header())
	w.WriteHeader(p.Status)
	_, _ = w.Write(p.body())
}

// What net/http itself writes, in one piece, when it cannot read a request.
// It has no hook for these, so they are replaced on their way out. A handler's
// answer never matches: it has a Date and its headers come sorted.
const (
	bareHeaders  = "\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n"
	tooLargeLine = "431 Request Header Fields Too Large"
	badLine      = "400 Bad Request"
	bareTooLarge = "HTTP/1.1 " + tooLargeLine + bareHeaders + tooLargeLine
	bareBad      = "HTTP/1.1 " + badLine + bareHeaders + badLine
)

// problemListener's connections turn those bare refusals into problems.
type problemListener struct{ net.Listener }

func (l problemListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return problemConn{tcp}, nil
	}
	return conn, err
}

// problemConn embeds the concrete type so that net/http still finds CloseWrite.
type problemConn struct{ *net.TCPConn }

func (c problemConn) Write(data []byte) (int, error) {
	switch string(data) {
	case bareTooLarge:
		return len(data), c.refuse(headersTooLarge)
	case bareBad:
		return len(data), c.refuse(unreadableRequest)
	}
	return c.TCPConn.Write(data)
}

func (c problemConn) refuse(p problem) error {
	body := p.body()
	answer := http.Response{
		StatusCode: p.Status, ProtoMajor: 1, ProtoMinor: 1, Close: true,
		Header: p.header(), ContentLength: int64(len(body)), Body: io.NopCloser(bytes.NewReader(body)),
	}
	var whole bytes.Buffer
	if err := answer.Write(&whole); err != nil {
		return err
	}
	_, err := whole.WriteTo(c.TCPConn)
	return err
}
