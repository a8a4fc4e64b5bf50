package syzygy

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/dchess/dchess/engine/internal/mmap"
	"github.com/dchess/dchess/internal/testenv"
)

// What the values mean is tested in package tablebase.

func publicTables(t *testing.T) *Tables {
	tables, err := Open(testenv.Data(t, "endings/syzygy"), func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { tables.Close() })
	return tables
}

func (f *file) all() []*subtable {
	var all []*subtable
	for _, turns := range f.subtables {
		all = append(all, turns[:]...)
	}
	return slices.DeleteFunc(all, func(s *subtable) bool { return s == nil })
}

func TestEveryPublicFilePassesItsChecks(t *testing.T) {
	for k, f := range publicTables(t).files {
		if k != f.key {
			continue
		}
		if name := k.swapped().strongerFirst().String(); name != filepath.Base(f.path) {
			t.Errorf("%s would be reported missing as %s", f.path, name)
		}
		if err := f.read(func() {}); err != nil {
			t.Fatalf("%s: %v", f.path, err)
		}
	}
}

// A file too large for its checksum to be read is parsed whatever it holds.
func TestNoChangedByteCrashesOrHangs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, k := range []key{{parseSide("KP"), 0, false}, {parseSide("KR"), parseSide("KB"), true}} {
		whole, err := os.ReadFile(testenv.Data(t, "endings/syzygy/"+k.String()))
		if err != nil {
			t.Fatal(err)
		}
		for at := len(wdlMagic) + 1; at < len(whole); at += 1 + at/40 {
			f := &file{key: k, data: bytes.Clone(whole)}
			f.data[at] ^= byte(1 + random.IntN(255))
			if checksumMatches(f.data) {
				t.Fatalf("%v passes its checksum with byte %d changed", k, at)
			}
			_ = mmap.Guard(func() {
				if f.parse(&cursor{data: f.data, at: len(wdlMagic) + 1}) != nil {
					return
				}
				for _, s := range f.all() {
					for range 20 {
						s.values.at(random.IntN(s.encoding.size))
					}
				}
			})
		}
	}
}

func TestAFolderWithoutTablesIsRefused(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "KRPvKR.rtbw.part"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(folder, nil); err == nil {
		t.Error("a folder of other files was taken")
	}
	if _, err := Open(filepath.Join(folder, "absent"), nil); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("an absent folder gave %v", err)
	}
}
