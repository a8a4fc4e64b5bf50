package extsort

import (
	"context"
	"errors"
	"fmt"
	"testing"
)

func TestStringsComeBackInOrderFromSeveralChunks(t *testing.T) {
	const count, stride = chunk + 1000, 7919
	s := New(t.Context())
	for i := range count {
		s.Add(fmt.Sprintf("%06d\x00\xff", i*stride%count))
	}
	seen := 0
	for text, err := range s.All() {
		if want := fmt.Sprintf("%06d\x00\xff", seen); text != want || err != nil {
			t.Fatalf("got %q, %v; want %q", text, err, want)
		}
		seen++
	}
	if seen != count {
		t.Errorf("%d of %d came back", seen, count)
	}
}

func TestASortThatWasStoppedSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s := New(ctx)
	cancel()
	for range 5000 {
		s.Add("more than the buffer holds")
	}
	var last error
	for _, err := range s.All() {
		last = err
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("got %v", last)
	}
}
