package render

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"slices"
	"time"
)

// gifEncoder encodes an animation a frame at a time. Package image/gif wants all
// the frames in memory at once, which for a long game is tens of megabytes.
type gifEncoder struct {
	bytes      []byte
	compressed bytes.Buffer
	compressor lzw.Writer
}

// From the GIF specification.
const (
	gifSignature = "GIF89a"
	// A global table of 256 colours, the first as background, and square pixels.
	gifScreen      = "\xf7\x00\x00"
	gifLoopForEver = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	// A frame that has a transparent colour, and stays under the next.
	gifControl = "\x21\xf9\x04\x05"
	gifImage   = 0x2c
	gifTrailer = 0x3b
	gifTick    = 10 * time.Millisecond
	gifBlock   = 255
	indexBits  = 8
)

func newGIFEncoder(size image.Point, colours [paletteSize]packed) *gifEncoder {
	file := append(appendPoint([]byte(gifSignature), size), gifScreen...)
	for _, colour := range colours {
		c := rgb(uint32(colour))
		file = append(file, c.R, c.G, c.B)
	}
	return &gifEncoder{bytes: append(file, gifLoopForEver...)}
}

// addFrame adds the part of pixels that lies in area.
func (e *gifEncoder) addFrame(pixels *image.Paletted, area image.Rectangle, delay time.Duration) {
	e.compressed.Reset()
	e.compressor.Reset(&e.compressed, lzw.LSB, indexBits)
	// Neither call can fail: every byte is an index, and a buffer takes all.
	for y := area.Min.Y; y < area.Max.Y; y++ {
		_, _ = e.compressor.Write(pixels.Pix[pixels.PixOffset(area.Min.X, y):][:area.Dx()])
	}
	_ = e.compressor.Close()

	file := binary.LittleEndian.AppendUint16(append(e.bytes, gifControl...), uint16(delay.Round(gifTick)/gifTick))
	file = append(file, transparent, 0, gifImage)
	file = append(appendPoint(appendPoint(file, area.Min), area.Size()), 0, indexBits)
	for block := range slices.Chunk(e.compressed.Bytes(), gifBlock) {
		file = append(append(file, byte(len(block))), block...)
	}
	file = append(file, 0)
	e.bytes = file
}

func (e *gifEncoder) finish() []byte { return append(e.bytes, gifTrailer) }

func appendPoint(file []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(file, uint16(p.X)), uint16(p.Y))
}
