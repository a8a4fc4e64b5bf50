package render

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"sync"
)

// pngFile encodes a square, opaque PNG from rows as they are painted. Package
// image/png wants the whole image in memory and tries five filters on each
// row; on a board, the difference from the row above is nearly always best.
type pngFile struct {
	size       int
	above      []byte // the previous row, as RGBA
	filtered   []byte // a filter byte, then a row of RGB
	compressed bytes.Buffer
	compressor *zlib.Writer
}

// A compressor takes longer to allocate than a small picture takes to paint.
var compressors = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only on an unknown level
	return compressor
}}

// From the PNG specification.
const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	bitDepth     = 8
	trueColour   = 2
	filterUp     = 2
	bytesPerRGB  = 3
)

func newPNGFile(size int) *pngFile {
	f := &pngFile{size: size, above: make([]byte, size*bytesPerRGBA), filtered: make([]byte, 1+size*bytesPerRGB)}
	f.filtered[0] = filterUp
	f.compressor, _ = compressors.Get().(*zlib.Writer)
	f.compressor.Reset(&f.compressed)
	return f
}

func (f *pngFile) addRows(band *image.RGBA) {
	for y := range band.Rect.Dy() {
		row := band.Pix[y*band.Stride:][:len(f.above)]
		for x := range f.size {
			pixel, above, out := row[x*bytesPerRGBA:][:3], f.above[x*bytesPerRGBA:][:3], f.filtered[1+x*bytesPerRGB:][:3]
			out[0], out[1], out[2] = pixel[0]-above[0], pixel[1]-above[1], pixel[2]-above[2]
		}
		copy(f.above, row)
		_, _ = f.compressor.Write(f.filtered) // a failure would be kept for Close
	}
}

func (f *pngFile) finish(w io.Writer) error {
	defer compressors.Put(f.compressor)
	if err := f.compressor.Close(); err != nil {
		return err
	}
	size := binary.BigEndian.AppendUint32(nil, uint32(f.size))
	header := append(bytes.Repeat(size, 2), bitDepth, trueColour, 0, 0, 0)
	file := appendChunk([]byte(pngSignature), "IHDR", header)
	file = appendChunk(file, "IDAT", f.compressed.Bytes())
	_, err := w.Write(appendChunk(file, "IEND", nil))
	return err
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
