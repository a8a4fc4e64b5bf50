package train

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"unsafe"

	"github.com/dchess/dchess/engine/lab/internal/sample"
)

// Samples are shuffled in two steps, so that they need not fit in memory. Each
// epoch reads the blocks in a random order, a buffer at a time, and each buffer
// is then shuffled in runs. A run is the positions a move away from one other,
// which share most of their work.
const (
	blockSamples = 512
	bufferBlocks = 8192 // 113 MB
	runLength    = 8
	// The start of the first file is held out: a hundredth of it, up to this many.
	maxHeldOut = 200_000
)

// Data is the samples to learn from, which stay on disk, and others to judge the learning by.
type Data struct {
	files   []*os.File
	blocks  []block
	heldOut []sample.Sample

	buffer []sample.Sample
	first  int64 // the place of the buffer's first sample in the stream of all epochs
}

type block struct {
	file  *os.File
	first int64
}

// Open opens files of samples. The last part of a block in each is left out.
func Open(paths []string) (*Data, error) {
	d := new(Data)
	for _, path := range paths {
		if err := d.add(path); err != nil {
			return nil, errors.Join(err, d.Close())
		}
	}
	return d, nil
}

func (d *Data) add(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	d.files = append(d.files, file)
	info, err := file.Stat()
	if err != nil {
		return err
	}
	first, count := int64(0), info.Size()/sample.Size
	if len(d.files) == 1 {
		if count < 2*blockSamples {
			return fmt.Errorf("%s must hold at least %d positions from `lab data`", path, 2*blockSamples)
		}
		first = min(count/100, maxHeldOut)
		d.heldOut = make([]sample.Sample, first)
		if err := read(d.heldOut, block{file, 0}); err != nil {
			return err
		}
	}
	for ; first+blockSamples <= count; first += blockSamples {
		d.blocks = append(d.blocks, block{file, first})
	}
	return nil
}

// Close closes the files.
func (d *Data) Close() (err error) {
	for _, file := range d.files {
		err = errors.Join(err, file.Close())
	}
	return err
}

// Len returns the number of samples to learn from.
func (d *Data) Len() int { return len(d.blocks) * blockSamples }

func read(samples []sample.Sample, from block) error {
	if _, err := from.file.ReadAt(unsafe.Slice(&samples[0][0], len(samples)*sample.Size), from.first*sample.Size); err != nil {
		return fmt.Errorf("%s: %w", from.file.Name(), err)
	}
	if i := slices.IndexFunc(samples, func(s sample.Sample) bool { return !s.Valid() }); i >= 0 {
		return fmt.Errorf("%s: record %d is not a position; was the file made by `lab data`?", from.file.Name(), from.first+int64(i)+1)
	}
	return nil
}

// batch returns the samples of a step, which depend only on its number and size.
func (d *Data) batch(step int64, size int) ([]sample.Sample, error) {
	batch := make([]sample.Sample, 0, size)
	for len(batch) < size {
		at := step*int64(size) + int64(len(batch))
		if at < d.first || at >= d.first+int64(len(d.buffer)) {
			if err := d.fill(at); err != nil {
				return nil, err
			}
		}
		rest := d.buffer[at-d.first:]
		batch = append(batch, rest[:min(len(rest), size-len(batch))]...)
	}
	return batch, nil
}

// fill reads the buffer that holds a place in the stream.
func (d *Data) fill(at int64) error {
	epoch := at / int64(d.Len())
	skipped := int(at%int64(d.Len())) / blockSamples / bufferBlocks * bufferBlocks
	order := rand.New(rand.NewPCG(uint64(epoch), 1)).Perm(len(d.blocks))[skipped:]
	order = order[:min(len(order), bufferBlocks)]
	d.first = epoch*int64(d.Len()) + int64(skipped)*blockSamples
	d.buffer = slices.Grow(d.buffer[:0], len(order)*blockSamples)[:len(order)*blockSamples]
	for i, b := range order {
		if err := read(d.buffer[i*blockSamples:][:blockSamples], d.blocks[b]); err != nil {
			return err
		}
	}
	run := func(i int) *[runLength]sample.Sample { return (*[runLength]sample.Sample)(d.buffer[i*runLength:]) }
	rand.New(rand.NewPCG(uint64(d.first), 2)).Shuffle(len(d.buffer)/runLength, func(i, j int) { *run(i), *run(j) = *run(j), *run(i) })
	return nil
}
