package api

import (
	"cmp"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/dchess/dchess/internal/problem"
	"github.com/dchess/dchess/internal/service"
)

const (
	maxBodyBytes = 1 << 20
	// smallBytes is how much input is too little to count as work.
	smallBytes = 16 << 10
	// ordinaryGameBytes is 400 half-moves, which are too few to count as memory.
	ordinaryGameBytes = 2 << 10
	// parsedPerByte is what a byte of densely annotated moves becomes.
	parsedPerByte = 24
	// Past hugeBytes that could be a client's whole budget, though it seldom is. Such
	// a request keeps its slot to the end instead, so only a few exist at once.
	hugeBytes = 160 << 10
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
	small := x.r.ContentLength >= 0 && int(x.r.ContentLength)+len(x.r.URL.RawQuery) <= smallBytes
	if err == nil && x.route.post && (small || !onlyGlance) {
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
		return problem.TooLarge.New("", "The URL and headers are over the limit of %d KiB. Send a long game in the body of a POST.", MaxHeaderBytes>>10)
	}
	return nil
}

func (x *exchange) readBody() error {
	body, err := x.receiveBody()
	if err != nil {
		return err
	}
	if err := x.prepareToRead(len(body) + len(x.r.URL.RawQuery)); err != nil {
		return err
	}
	if body == "" {
		return nil
	}
	return x.params.ReadBody(body, x.r.Header.Get("Content-Type"))
}

// prepareToRead finds the time to read so many bytes of input, and room for the
// game that they become, which lasts through any wait for a search.
func (x *exchange) prepareToRead(size int) error {
	if size > ordinaryGameBytes && size <= hugeBytes && !x.hold(x.input+size*parsedPerByte) {
		return x.noRoom()
	}
	if size <= smallBytes {
		return nil
	}
	// A large PGN takes as long as a search, so it waits its turn like one.
	err := x.meter.Begin(x.r.Context(), service.Work{Cost: service.CostOfReading(size)})
	x.meter.settled = size > hugeBytes
	return err
}

func (x *exchange) receiveBody() (string, error) {
	r := x.r
	if r.Method != http.MethodPost || r.Body == nil {
		if r.ContentLength > 0 {
			x.params.Warn("Ignored the body, which only a POST may have.")
		}
		return "", nil
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && !strings.EqualFold(encoding, "identity") {
		return "", problem.InvalidRequest.New("", "The body is packed with %s. Send it as it is.", problem.Quote(encoding))
	}
	if r.ContentLength > maxBodyBytes {
		return "", x.bodyTooLarge()
	}
	body, err := x.collect()
	switch {
	case err != nil:
		return "", err
	case len(body) > maxBodyBytes:
		return "", x.bodyTooLarge()
	}
	return string(body), nil
}

// collect reads the body, and at most a byte past the limit. Room is made as it
// comes, so a mere promise of a long one costs nothing.
func (x *exchange) collect() ([]byte, error) {
	const firstRoom, growth = 4 << 10, 4
	body := x.body[:0:min(cap(x.body), firstRoom)]
	for len(body) <= maxBodyBytes {
		if len(body) == cap(body) {
			room := min(max(growth*len(body), firstRoom), maxBodyBytes+1)
			// The length is only a hint, as a handler in front may have replaced the body.
			if promised := int(x.r.ContentLength); promised > 0 && len(body) <= promised {
				room = min(room, promised+1) // the spare byte is for the read that finds the end
			}
			if err := x.holdInput(room); err != nil {
				x.bodyUnread = true
				return nil, err
			}
			body = append(make([]byte, 0, room), body...)
		}
		n, err := x.r.Body.Read(body[len(body):cap(body)])
		body = body[:len(body)+n]
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, problem.InvalidRequest.New("", "The body broke off before its end. Send the request again.")
		}
	}
	return body, nil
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
