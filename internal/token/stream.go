package token

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// A stream writes or reads bits, the lowest of each byte and of each value first.
type stream struct {
	data    []byte // written so far, or yet to be read
	buffer  uint64
	count   int // of the bits in buffer
	reading bool
	failed  bool // to read, as the data ran out or made no sense
}

// write and read take up to 32 bits at a time.
func (s *stream) write(value uint64, width int) {
	s.buffer |= value << (s.count & 63)
	if s.count += width; s.count >= 32 {
		s.data, s.buffer, s.count = binary.LittleEndian.AppendUint32(s.data, uint32(s.buffer)), s.buffer>>32, s.count-32
	}
}

func (s *stream) flush() []byte {
	return binary.LittleEndian.AppendUint32(s.data, uint32(s.buffer))[:len(s.data)+(s.count+7)/8]
}

func (s *stream) read(width int) uint64 {
	for ; s.count < width; s.count += 8 {
		if len(s.data) == 0 {
			s.failed = true
			return 0
		}
		s.data, s.buffer = s.data[1:], s.buffer|uint64(s.data[0])<<s.count
	}
	value := s.buffer & (1<<width - 1)
	s.buffer, s.count = s.buffer>>width, s.count-width
	return value
}

// transfer writes value and returns it, or else returns what it reads in its place.
func (s *stream) transfer(value uint64, width int) uint64 {
	if s.reading {
		return s.read(width)
	}
	s.write(value&(1<<width-1), width)
	return value & (1<<width - 1)
}

// A flag is one bit.
func (s *stream) flag(set bool) bool {
	switch {
	case s.reading:
		return s.read(1) == 1
	case set:
		s.write(1, 1)
	default:
		s.write(0, 1)
	}
	return set
}

func (s *stream) flags(list ...*bool) {
	for _, set := range list {
		*set = s.flag(*set)
	}
}

// A number is a flag that it is not 0, its width in six bits, and then that many bits.
func (s *stream) number(n int64) int64 {
	if !s.flag(n != 0) {
		return 0
	}
	width := int(s.transfer(uint64(bits.Len64(uint64(n))), 6))
	low := s.transfer(uint64(n), min(width, 32))
	return int64(low | s.transfer(uint64(n)>>32, max(width-32, 0))<<32)
}

func (s *stream) numbers(list ...*int64) {
	for _, n := range list {
		*n = s.number(*n)
	}
}

// alphabet has what a FEN, a time control or an ID needs.
const alphabet = "abcdefghijklmnopqrstuvwxyz0123456789 /-+:.ABCDEFGHKNPQRJLMOSTW,_"

// A text is its length as a number and, unless that is 0, a flag that it keeps to
// the alphabet. Then each byte is six bits if it does, and eight if not.
func (s *stream) texts(list ...*string) {
	for _, text := range list {
		switch length := s.number(int64(len(*text))); {
		case length == 0:
		case !s.reading:
			s.writeText([]byte(*text))
		case length > maxLength:
			s.failed = true
		default:
			*text = s.readText(length)
		}
	}
}

// places has one more than each byte's place in the alphabet, or 0.
var places = func() (places [256]uint8) {
	for i := range len(alphabet) {
		places[alphabet[i]] = uint8(i + 1)
	}
	return places
}()

func (s *stream) writeText(text []byte) {
	compact := s.flag(!slices.ContainsFunc(text, func(c byte) bool { return places[c] == 0 }))
	for _, c := range text {
		if compact {
			s.write(uint64(places[c]-1), 6)
		} else {
			s.write(uint64(c), 8)
		}
	}
}

func (s *stream) readText(length int64) string {
	text, compact := make([]byte, 0, 64), s.flag(false)
	for range length {
		if compact {
			text = append(text, alphabet[s.read(6)])
		} else {
			text = append(text, byte(s.read(8)))
		}
	}
	return string(text)
}
