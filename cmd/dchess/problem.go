package main

import (
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/dchess/dchess/api"
	"github.com/dchess/dchess/internal/problem"
)

// refusals are the answers to requests that never reach the API.
type refusals struct{ tooLarge, unreadable, crowded refusal }

func newRefusals(config api.Config) refusals {
	prepare := func(p *problem.Error) refusal {
		p.Locate(strings.TrimRight(config.PublicURL, "/"))
		body, _ := json.Marshal(p) // strings and numbers cannot fail
		header := http.Header{"Content-Type": {"application/problem+json"}, "Cache-Control": {"no-store"}}
		// The request's Origin is not known, so it can be allowed only if every one is.
		if len(config.CORSOrigins) == 0 || slices.Contains(config.CORSOrigins, "*") {
			header.Set("Access-Control-Allow-Origin", "*")
		}
		return refusal{p.Status, header, append(body, '\n')}
	}
	const retryAfter = 1
	r := refusals{
		tooLarge: prepare(problem.TooLarge.New("",
			"The URL and headers are over the limit of %d KiB. Send a long game in the body of a POST.", api.MaxHeaderBytes>>10)),
		unreadable: prepare(problem.InvalidRequest.New("",
			"This is not well-formed HTTP. The usual cause is a raw space or %% in the URL: write them as %%20 and %%25.")),
		crowded: prepare(problem.Busy.New("",
			"Too many connections or unfinished requests are open just now. Close those that you do not need, and try again in %d s.", retryAfter)),
	}
	r.crowded.header.Set("Retry-After", strconv.Itoa(retryAfter))
	return r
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

// replacing returns the refusal that should go in place of data, or nil.
func (r *refusals) replacing(data []byte) *refusal {
	switch string(data) {
	case bareTooLarge:
		return &r.tooLarge
	case bareBad:
		return &r.unreadable
	}
	return nil
}

// refusal is a problem document, ready to send.
type refusal struct {
	status int
	header http.Header
	body   []byte
}

// ServeHTTP answers with r, whatever was asked.
func (r refusal) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	maps.Copy(w.Header(), r.header)
	w.WriteHeader(r.status)
	_, _ = w.Write(r.body)
}

// send writes r as the last answer on a connection, in one piece.
func (r refusal) send(conn io.Writer) error {
	answer := http.Response{
		StatusCode: r.status, ProtoMajor: 1, ProtoMinor: 1, Close: true,
		Header: r.header, ContentLength: int64(len(r.body)), Body: io.NopCloser(bytes.NewReader(r.body)),
	}
	var whole bytes.Buffer
	if err := answer.Write(&whole); err != nil {
		return err
	}
	_, err := whole.WriteTo(conn)
	return err
}
