package puzzle

import (
	"cmp"
	_ "embed"
	"fmt"
	"sync"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/collection"
	"github.com/dchess/dchess/engine/internal/mmap"
)

//go:embed puzzles.bin
var embedded []byte

var builtIn = sync.OnceValue(func() *Collection {
	puzzles, err := collection.Open(embedded)
	if err != nil {
		panic("puzzle: " + err.Error()) // the file is compiled in
	}
	return &Collection{puzzles: puzzles}
})

// Collection is a set of puzzles to pick from. Nil is the one built in. It is safe for concurrent use.
type Collection struct {
	puzzles *collection.Collection
	file    mmap.Bytes
}

// Open maps a file that an [Indexer] wrote. Its errors name the file.
func Open(path string) (*Collection, error) {
	file, err := mmap.Open(path)
	if err != nil {
		return nil, err
	}
	puzzles, err := collection.Open(file)
	if err != nil {
		_ = file.Close() // the file's fault says more
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return &Collection{puzzles, file}, nil
}

// Close ends the use of a collection from [Open].
func (c *Collection) Close() error { return c.file.Close() }

// Themes lists the themes that some puzzle has, in alphabetical order.
func (c *Collection) Themes() []string { return cmp.Or(c, builtIn()).puzzles.Themes() }

// Themes is [Collection.Themes] with the built-in puzzles.
func Themes() []string { return builtIn().Themes() }

// read returns an error where a damaged file would have crashed the program.
func (c *Collection) read(from func(*collection.Collection) error) (err error) {
	damaged := mmap.Guard(func() { err = from(cmp.Or(c, builtIn()).puzzles) })
	return cmp.Or(damaged, err)
}

// find knows no puzzle that is damaged, so that a link to one still opens.
func (c *Collection) find(pos *chess.Position, rest []chess.Move) (entry collection.Entry, known bool) {
	_ = c.read(func(puzzles *collection.Collection) error {
		entry, known = puzzles.Find(pos, rest)
		return nil
	})
	return entry, known
}
