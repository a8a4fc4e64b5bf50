package train

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// Data is the samples to learn from, and others to judge the learning by.
type Data struct {
	training, heldOut []sample.Sample
}

// The start of the first file is held out: a hundredth of it, up to this many.
const maxHeldOut = 200_000

// Load reads files of samples.
func Load(paths []string) (*Data, error) {
	var samples []sample.Sample
	held := 0
	for i, path := range paths {
		var err error
		if samples, err = appendFile(samples, path); err != nil {
			return nil, err
		}
		if i == 0 {
			held = min(len(samples)/100, maxHeldOut)
		}
	}
	if held == 0 {
		return nil, errors.New("the first file must hold at least 100 positions")
	}
	return &Data{training: samples[held:], heldOut: samples[:held]}, nil
}

// Len returns the number of samples to learn from.
func (d *Data) Len() int { return len(d.training) }

func appendFile(samples []sample.Sample, path string) ([]sample.Sample, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	first, count := len(samples), int(info.Size()/sample.Size)
	samples = slices.Grow(samples, count)[:first+count]
	reader := bufio.NewReaderSize(file, 1<<20)
	for i := range samples[first:] {
		s := &samples[first+i]
		if _, err := io.ReadFull(reader, s[:]); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if !s.Valid() {
			return nil, fmt.Errorf("%s: record %d is not a position; was the file made by `lab data`?", path, i+1)
		}
	}
	return samples, nil
}
