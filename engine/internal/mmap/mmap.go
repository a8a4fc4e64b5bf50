// Package mmap maps files into memory for reading, so that a file of any size
// costs only the pages that are used.
package mmap

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	mmapgo "github.com/edsrzf/mmap-go"
)

// Bytes are the contents of a mapped file. They must not be written to.
type Bytes []byte

// Open maps a whole file. Its errors name the file.
func Open(path string) (Bytes, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	switch info, err := file.Stat(); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a file", path)
	case info.Size() == 0: // no system maps an empty file
		return Bytes{}, nil
	}
	data, err := mmapgo.Map(file, mmapgo.RDONLY, 0)
	if err != nil {
		return nil, fmt.Errorf("mapping %s: %w", path, err)
	}
	return Bytes(data), nil
}

// Close unmaps the bytes that Open returned. Nothing may read them afterwards.
func (b Bytes) Close() error {
	if len(b) == 0 {
		return nil
	}
	return (*mmapgo.MMap)(&b).Unmap()
}

// ErrDamaged is what [Guard] reports.
var ErrDamaged = errors.New("the file is damaged")

// Guard calls read, which reads mapped bytes. It returns ErrDamaged where the
// program would have crashed: if they lead read out of range, or if the file has
// been cut short or its disk has gone since it was mapped.
func Guard(read func()) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case runtime.Error:
			err = fmt.Errorf("%w (%w)", ErrDamaged, cause)
		default:
			panic(cause)
		}
	}()
	read()
	return nil
}
