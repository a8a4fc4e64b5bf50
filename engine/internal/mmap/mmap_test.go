package mmap_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/dchess/dchess/engine/internal/mmap"
)

func mapped(t *testing.T, text string) (path string, data mmap.Bytes) {
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	data, err := mmap.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := data.Close(); err != nil {
			t.Error(err)
		}
	})
	return path, data
}

func TestAFileReadsBack(t *testing.T) {
	for _, want := range []string{"", "e4 e5"} {
		if _, got := mapped(t, want); string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWhatIsNoFileIsRefusedByName(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "absent")} {
		if _, err := mmap.Open(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v", path, err)
		}
	}
}

func TestGuardTurnsABadReadIntoAnError(t *testing.T) {
	path, data := mapped(t, "e4")
	var got byte
	if err := mmap.Guard(func() { got = data[1] }); err != nil || got != '4' {
		t.Errorf("a good read gave %q, %v", got, err)
	}
	if err := mmap.Guard(func() { got = data[data[0]] }); !errors.Is(err, mmap.ErrDamaged) {
		t.Errorf("a read out of range gave %v", err)
	}
	if runtime.GOOS != "linux" {
		return // Windows does not let a mapped file be cut
	}
	if err := os.Truncate(path, 0); err != nil {
		t.Fatal(err)
	}
	if err := mmap.Guard(func() { got = data[0] }); !errors.Is(err, mmap.ErrDamaged) {
		t.Errorf("a read of a cut file gave %v", err)
	}
}
