package mcp

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sync/semaphore"
)

const (
	// maxBacklog is the most input that may await answers before reading pauses,
	// and so the longest line.
	maxBacklog = 16 << 20
	// callOverhead is what a call counts as beyond its text, for its goroutine.
	callOverhead = 32 << 10
)

// ServeStdio serves one client, a message on each line, until in has ended and
// every call is answered.
func (s *Server) ServeStdio(ctx context.Context, in io.ReadCloser, out io.Writer) error {
	return s.sdk.Run(ctx, &stdio{
		Closer: in, in: bufio.NewReader(in), out: out,
		backlog: semaphore.NewWeighted(maxBacklog), pending: map[jsonrpc.ID]*line{},
	})
}

// stdio is a transport and its one connection. The SDK's own gives up at the
// first bad line, and drops the calls under way when its input ends.
type stdio struct {
	io.Closer
	in      *bufio.Reader
	unread  []jsonrpc.Message // of the latest line
	backlog *semaphore.Weighted

	mu      sync.Mutex
	out     io.Writer
	pending map[jsonrpc.ID]*line
}

// line is one that awaits answers.
type line struct {
	weight  int64
	calls   int
	isBatch bool
	answers [][]byte
}

func (t *stdio) Connect(context.Context) (sdk.Connection, error) { return t, nil }

func (*stdio) SessionID() string { return "" }

func (t *stdio) Read(ctx context.Context) (jsonrpc.Message, error) {
	for len(t.unread) == 0 {
		text, err := t.readLine()
		switch {
		case len(text) > maxBacklog:
			err = t.refuse(Refusal(nil, fmt.Sprintf("The line is over %d MiB.", maxBacklog>>20)))
		case len(bytes.TrimSpace(text)) > 0:
			err = t.accept(ctx, text)
		case errors.Is(err, io.EOF):
			_ = t.backlog.Acquire(ctx, maxBacklog) // waits for the last answer
		}
		if err != nil {
			return nil, err
		}
	}
	message := t.unread[0]
	t.unread = t.unread[1:]
	return message, nil
}

// readLine reads a whole line, but keeps little more than maxBacklog of it.
func (t *stdio) readLine() (text []byte, err error) {
	for more := true; more && err == nil; {
		var part []byte
		if part, more, err = t.in.ReadLine(); len(text) <= maxBacklog {
			text = append(text, part...)
		}
	}
	return bytes.TrimPrefix(text, []byte("\ufeff")), err
}

// accept queues a line's messages for the SDK, or refuses it.
func (t *stdio) accept(ctx context.Context, text []byte) error {
	messages, isBatch, fault := parse(text)
	if fault != nil {
		return t.refuse(fault.answerTo(text))
	}
	var ids []jsonrpc.ID
	for _, message := range messages {
		if id, ok := callID(message); ok {
			ids = append(ids, id)
		}
	}
	if len(ids) > 0 {
		l := &line{weight: int64(min(len(text)+len(ids)*callOverhead, maxBacklog)), calls: len(ids), isBatch: isBatch}
		if err := t.backlog.Acquire(ctx, l.weight); err != nil {
			return err
		}
		if !t.await(l, ids) {
			t.backlog.Release(l.weight)
			return t.refuse(Refusal(text, "A call with that id is still under way."))
		}
	}
	t.unread = messages
	return nil
}

// await reports false if one of the ids is in use.
func (t *stdio) await(l *line, ids []jsonrpc.ID) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if slices.ContainsFunc(ids, func(id jsonrpc.ID) bool { return t.pending[id] != nil }) {
		return false
	}
	for _, id := range ids {
		t.pending[id] = l
	}
	return true
}

func (t *stdio) refuse(answer []byte) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	_, err := t.out.Write(answer)
	return err
}

func (t *stdio) Write(_ context.Context, message jsonrpc.Message) error {
	text, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if response, ok := message.(*jsonrpc.Response); ok && t.pending[response.ID] != nil {
		l := t.pending[response.ID]
		delete(t.pending, response.ID)
		if l.answers = append(l.answers, text); len(l.answers) < l.calls {
			return nil
		}
		defer t.backlog.Release(l.weight)
		if l.isBatch {
			text = fmt.Appendf(nil, "[%s]", bytes.Join(l.answers, []byte(",")))
		}
	}
	_, err = fmt.Fprintf(t.out, "%s\n", text)
	return err
}
