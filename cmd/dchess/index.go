package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/klauspost/compress/gzip" // indexing takes a quarter longer with compress/gzip
	"github.com/klauspost/compress/zstd"
)

type indexCommand struct {
	Games   indexGamesCommand   `cmd:"" help:"Make a file for --games from PGN."`
	Puzzles indexPuzzlesCommand `cmd:"" help:"Make a file for --puzzles from Lichess's CSV of puzzles."`
}

// An indexer makes one kind of index.
type indexer interface {
	// Add reads the text of a file, whose name is for its own messages: build adds it to errors.
	Add(name string, text io.Reader) error
	// Merge takes in another index. Its errors name the file.
	Merge(path string) error
	io.WriterTo
}

type indexFiles struct {
	Out   string   `arg:"" help:"The index to write. An old one is replaced only once the new one is whole."`
	Files []string `arg:"" name:"file" help:"Files that are plain, .gz or .zst, or - for standard input. An index is merged in."`
}

// indexMagic starts every index, and its kind follows, as in "DChess puzzles".
const indexMagic = "DChess "

// build writes an index of one kind. The context that start is given ends with it, or at an interrupt.
func (f *indexFiles) build(kind string, start func(context.Context) indexer) error {
	if _, err := os.Stat(f.Out); f.Out == "-" || err == nil && !startsWith(f.Out, indexMagic+kind) {
		return fmt.Errorf("%s is not an index of %s, so it was left alone; the first name is the index to write, and the rest are read", f.Out, kind)
	}
	input, err := measure(f.Files)
	if err != nil {
		return err
	}
	defer input.progress.say("")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return replaceFile(ctx, f.Out, func(out io.Writer) (err error) {
		x := start(ctx)
		for _, path := range f.Files {
			if isIndex(path) {
				err = x.Merge(path)
			} else {
				err = input.read(path, x.Add)
			}
			if err != nil {
				return err
			}
		}
		input.progress.say("Sorting…")
		_, err = x.WriteTo(out)
		return err
	})
}

func isIndex(path string) bool { return path != "-" && startsWith(path, indexMagic) }

// startsWith looks only into a regular file, since a pipe would lose what is read.
func startsWith(path, prefix string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	first := make([]byte, len(prefix))
	_, err = io.ReadFull(file, first)
	return err == nil && string(first) == prefix
}

// replaceFile leaves the old file whole unless write succeeds before ctx ends.
func replaceFile(ctx context.Context, path string, write func(io.Writer) error) error {
	const readable = 0o644 // a server seldom runs as whoever made its index
	file, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.part")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	defer os.Remove(file.Name()) // it is gone already if it was renamed
	written := make(chan error, 1)
	go func() { written <- write(file) }() // a read of standard input cannot be interrupted
	select {
	case err = <-written:
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted, so %s was not written", path)
	}
	if err := cmp.Or(err, file.Chmod(readable), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// indexInput reads files under one progress bar, of their bytes as stored.
type indexInput struct {
	progress    *progress
	done, total int64
}

func measure(paths []string) (*indexInput, error) {
	in, known := &indexInput{progress: newProgress("MB")}, true
	for _, path := range paths {
		switch info, err := os.Stat(path); {
		case path == "-":
			known = false
		case err != nil:
			return nil, err
		case info.IsDir():
			return nil, fmt.Errorf("%s is a folder; name the files in it", path)
		case !isIndex(path):
			in.total, known = in.total+info.Size(), known && info.Mode().IsRegular()
		}
	}
	if !known {
		in.total = 0
	}
	return in, nil
}

// Write counts bytes that have been read.
func (in *indexInput) Write(data []byte) (int, error) {
	const megabyte = 1_000_000
	in.done += int64(len(data))
	in.progress.show(int(in.done/megabyte), int(in.total/megabyte))
	return len(data), nil
}

func (in *indexInput) read(path string, add func(name string, text io.Reader) error) (err error) {
	file, name := os.Stdin, "standard input"
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return err
		}
		defer file.Close()
		name = path
	}
	text, err := decompress(io.TeeReader(file, in))
	if err == nil {
		defer text.Close()
		err = add(name, text)
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%s is cut short: %w", name, err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// decompress goes by the first bytes, since standard input has no name.
func decompress(file io.Reader) (io.ReadCloser, error) {
	const buffer = 256 << 10
	r := bufio.NewReaderSize(file, buffer)
	first, _ := r.Peek(zstd.HeaderMaxSize) // a shorter file is plain, and a fault comes again
	switch {
	case bytes.HasPrefix(first, []byte{0x1f, 0x8b}):
		return gzip.NewReader(r)
	case new(zstd.Header).Decode(first) == nil:
		text, err := zstd.NewReader(r)
		if err != nil {
			return nil, err
		}
		return text.IOReadCloser(), nil
	}
	return io.NopCloser(r), nil
}
