package api

import (
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/dchess/dchess/engine/plaintext"
	"github.com/dchess/dchess/internal/problem"
)

const maxBodyBytes = 1 << 20

// limitSize bounds the URL, the headers and the body.
func (s *server) limitSize(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if headerBytes(r) > MaxHeaderBytes {
			s.refuse(w, r, problem.TooLarge.New("", "The URL and headers are over the limit of %d KiB. Send a long game in the body of a POST.", MaxHeaderBytes>>10))
			return
		}
		if r.Method == http.MethodPost && r.Body != nil {
			defer drain(w, r, r.Body)
			r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		}
		next.ServeHTTP(w, r)
	})
}

func headerBytes(r *http.Request) int {
	size := len(r.Method) + len(r.URL.Path) + len(r.URL.RawQuery) + len(r.Proto) + len(r.Host)
	for name, values := range r.Header {
		for _, value := range values {
			size += len(name) + len(value) + len(": \r\n")
		}
	}
	return size
}

// drain lets a client finish sending a body that was refused: many cannot read
// an answer from a connection that has hung up on them.
func drain(w http.ResponseWriter, r *http.Request, body io.Reader) {
	const maxBytes, maxTime = 32 << 20, time.Second
	if w.Header().Get("Connection") != "close" || r.Header.Get("Expect") != "" {
		return
	}
	control := http.NewResponseController(w)
	if control.Flush() == nil && control.SetReadDeadline(time.Now().Add(maxTime)) == nil {
		_, _ = io.CopyN(io.Discard, body, maxBytes) // however it ends, the answer has gone
	}
}

// receive returns the body of a POST, once there is the room and the time to read it and the query.
func receive(w http.ResponseWriter, r *http.Request) (body []byte, err error) {
	if r.Method == http.MethodPost && r.Body != nil {
		if body, err = readAll(r); err != nil {
			w.Header().Set("Connection", "close") // or net/http would wait for the rest before it answered
			return nil, err
		}
	}
	return body, meterOf(r).prepareToRead(r.Context(), len(body)+len(r.URL.RawQuery))
}

func readAll(r *http.Request) ([]byte, error) {
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && !strings.EqualFold(encoding, "identity") {
		return nil, problem.InvalidRequest.New("", "The body is packed with %s. Send it as it is.", plaintext.Quote(encoding))
	}
	if r.ContentLength > maxBodyBytes {
		return nil, bodyTooLarge()
	}
	body, err := io.ReadAll(heldReader{r.Body, meterOf(r)})
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, bodyTooLarge()
	}
	if _, refused := errors.AsType[*problem.Error](err); err != nil && !refused {
		return nil, problem.InvalidRequest.New("", "The body broke off before its end. Send the request again.")
	}
	return body, err
}

func bodyTooLarge() error {
	return problem.TooLarge.New("", "The body is larger than %d MiB. If it is a file of games, send just the one you want.", maxBodyBytes>>20)
}

// heldReader finds room for a body as it comes, so a mere promise of a long one costs nothing.
type heldReader struct {
	io.Reader
	meter *meter
}

func (h heldReader) Read(buffer []byte) (int, error) {
	n, err := h.Reader.Read(buffer)
	// The body is held twice: as it came, and as text.
	if refusal := h.meter.hold(2 * n); refusal != nil {
		return 0, refusal
	}
	return n, err
}
