package api

import (
	"bytes"
	"cmp"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/dchess/dchess/api/internal/problem"
)

const (
	maxBodyBytes = 1 << 20
	// maxGlanceBytes is the longest body worth reading just to word a refusal.
	maxGlanceBytes = 16 << 10
	// A body that is too large is thrown away within these bounds.
	maxDrainBytes = 32 << 20
	maxDrainTime  = time.Second
)

// read decodes and checks the parameters. Whatever else fails it settles the
// format, so that the refusal comes as the client would like it.
func (x *exchange) read(onlyGlance bool) error {
	x.params.Accepted = x.route.takes
	err := checkHeaderSize(x.r)
	if x.route.takes == 0 {
		return err
	}
	x.params.ReadQuery(x.r.URL.RawQuery)
	small := x.r.ContentLength >= 0 && x.r.ContentLength <= maxGlanceBytes
	if err == nil && x.route.readsGame() && (small || !onlyGlance) {
		err = x.readBody()
	}
	return cmp.Or(err, x.chooseFormat(), x.params.Check())
}

func checkHeaderSize(r *http.Request) error {
	const punctuation = len(": \r\n")
	size := len(r.Method) + len(r.URL.Path) + len(r.URL.RawQuery) + len(r.Proto) + len(r.Host)
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + punctuation
		}
	}
	if size > MaxHeaderBytes {
		return problem.TooLarge.New("", "The URL and headers come to more than %d KiB. Send a long game in the body of a POST.", MaxHeaderBytes>>10)
	}
	return nil
}

func (x *exchange) readBody() error {
	r := x.r
	if r.Method != http.MethodPost || r.Body == nil {
		if r.ContentLength > 0 {
			x.params.Warn("Ignored the body, which only a POST may have.")
		}
		return nil
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && !strings.EqualFold(encoding, "identity") {
		return problem.InvalidRequest.New("", "The body is packed with %s. Send it as it is.", problem.Quote(encoding))
	}
	if r.ContentLength > maxBodyBytes {
		return x.bodyTooLarge()
	}
	// The buffer grows only as bytes arrive, so a promise of a long body costs nothing.
	body := bytes.NewBuffer(x.body)
	if _, err := body.ReadFrom(io.LimitReader(r.Body, maxBodyBytes+1)); err != nil {
		return problem.InvalidRequest.New("", "The body broke off before its end. Send the request again.")
	}
	if body.Len() > maxBodyBytes {
		return x.bodyTooLarge()
	}
	return x.params.ReadBody(body.String(), r.Header.Get("Content-Type"))
}

func (x *exchange) bodyTooLarge() error {
	x.bodyUnread = true
	return problem.TooLarge.New("", "The body is larger than %d MiB. If it is a file of games, send just the one you want.", maxBodyBytes>>20)
}

// refuseAndDrain sends the refusal at once, then lets the client finish
// sending: many cannot read an answer from a connection that has hung up on them.
func (x *exchange) refuseAndDrain(status int) {
	control := http.NewResponseController(x.w)
	canDrain := control.EnableFullDuplex() == nil && x.r.Header.Get("Expect") == ""
	x.w.Header().Set("Connection", "close")
	x.send(status)
	if canDrain && control.Flush() == nil && control.SetReadDeadline(time.Now().Add(maxDrainTime)) == nil {
		_, _ = io.CopyN(io.Discard, x.r.Body, maxDrainBytes) // however it ends, the answer has gone
	}
}
