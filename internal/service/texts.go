package service

import (
	"strings"
	"sync"
)

// texts makes the hundred small strings of an answer out of a few large blocks.
// Append to draft, and keep the result.
type texts struct {
	draft []byte // always empty
	block strings.Builder
}

const (
	blockBytes = 8 << 10
	// maxDraft holds the links of the longest game.
	maxDraft = 32 << 10
)

var spareTexts = sync.Pool{New: func() any { return &texts{draft: make([]byte, 0, 1<<10)} }}

func borrowTexts() *texts {
	t, _ := spareTexts.Get().(*texts)
	return t
}

// release lets the next answer use the rest of the block. What was kept stays as it is.
func (t *texts) release() { spareTexts.Put(t) }

func (t *texts) keep(text []byte) string {
	if cap(text) > cap(t.draft) && cap(text) <= maxDraft {
		t.draft = text[:0]
	}
	if t.block.Cap()-t.block.Len() < len(text) {
		t.block.Reset()
		t.block.Grow(max(len(text), blockBytes))
	}
	start := t.block.Len()
	t.block.Write(text)
	return t.block.String()[start:]
}
