package syzygy

import (
	"encoding/binary"
	"hash/crc32"
	"math/bits"
	"slices"

	"github.com/go-faster/city"
)

const (
	checksumSize = 16
	chunkSize    = 16 << 20
	// maxChecksummed is the largest file that is read whole before it is trusted,
	// which takes some tens of milliseconds. Every table of five men is smaller.
	maxChecksummed = 4*chunkSize + checksumSize
)

// checksumMatches checks the bytes that end a file: the CityHash128 of the
// CityHashCrc256 of each chunk, both of CityHash 1.0.3. For as few as four
// chunks the first is the same in 1.0.2, which the library has.
func checksumMatches(file []byte) bool {
	body, stored := file[:len(file)-checksumSize], file[len(file)-checksumSize:]
	var hashes []byte
	for chunk := range slices.Chunk(body, chunkSize) {
		for _, word := range cityHashCrc256(chunk) {
			hashes = binary.LittleEndian.AppendUint64(hashes, word)
		}
	}
	return city.CH128(hashes) == city.U128{Low: word(stored, 0), High: word(stored, 1)}
}

func word(data []byte, i int) uint64 { return binary.LittleEndian.Uint64(data[8*i:]) }

const (
	cityPrime = 0xc3a5c85c97cb3127
	lanes     = 5
	stepSize  = 8 * lanes
	roundSize = 6 * stepSize
)

// cityState is five words and a sixth that waits its turn, and for each of the
// five a CRC-32C of all that it has been.
type cityState struct {
	words   [lanes + 1]uint64
	crcs    [lanes]uint32
	pending [lanes][]byte // yet to go into the CRCs, which are quicker in bulk
}

// step takes in stepSize bytes. A light step turns by one bit less and does not multiply.
func (c *cityState) step(data []byte, light bool) {
	factor, less := uint64(cityPrime), 0
	if light {
		factor, less = 1, 1
	}
	first := c.words[0]
	for i, turn := range [lanes]int{41, 27, 41, 33, 25} {
		c.words[i] = bits.RotateLeft64(c.words[i+1], less-turn)*factor + word(data, i)
		c.pending[i] = binary.LittleEndian.AppendUint64(c.pending[i], c.words[i])
	}
	if c.words[lanes] = first; len(c.pending[0]) >= 4096 {
		c.flush()
	}
}

func (c *cityState) flush() {
	for i, bytes := range c.pending {
		// CityHash leaves out the inversions before and after that a CRC has.
		c.crcs[i], c.pending[i] = ^crc32.Update(^c.crcs[i], crc32.MakeTable(crc32.Castagnoli), bytes), bytes[:0]
	}
}

// cityHashCrc256 is in no Go library in this version.
func cityHashCrc256(data []byte) [4]uint64 {
	var seed uint32
	if len(data) < roundSize {
		seed, data = ^uint32(len(data)), slices.Concat(data, make([]byte, roundSize-len(data)))
	}
	size := uint64(len(data))
	early, late := hashPair(word(data, 12)+cityPrime, size), word(data, 15)*cityPrime+size
	c := cityState{
		words: [...]uint64{word(data, 7) + cityPrime, word(data, 12) + cityPrime, early, late, word(data, 23) + uint64(seed), early + late},
		crcs:  [lanes]uint32{seed},
	}
	// Whole rounds have light and heavy steps in turn. The last step may overlap the one before.
	for at := 0; at < len(data); at += stepSize {
		c.step(data[min(at, len(data)-stepSize):], at/stepSize%2 == 0 && at < len(data)-len(data)%roundSize)
	}
	c.flush()

	crc := func(i int) uint64 { return uint64(c.crcs[i]) }
	upper, lower := crc(3)<<32|crc(4), crc(1)<<32|crc(2)
	p, q := hashPair(c.words[0], upper), c.words[1]+lower
	r, s := hashPair(c.words[2], crc(0))+crc(3), hashPair(c.words[3], c.words[4]+early)
	upper += c.words[4]
	x, y, z := hashPair(p, s)+upper, hashPair(q, r)+p, hashPair(upper, crc(3)+hashPair(lower, c.words[lanes]))+r

	stir := func(v uint64) uint64 { return shiftMix(v*cityPrime) * cityPrime }
	second := stir(p+z) + q
	third := stir(second) + r
	sums := [4]uint64{x + y + z + lower, late + second, third, stir(third + x)}
	for i := range sums[1:] {
		sums[i+1] += sums[i]
	}
	return sums
}

func shiftMix(v uint64) uint64 { return v ^ v>>47 }

func hashPair(a, b uint64) uint64 {
	const factor = 0x9ddfea08eb382d69
	return shiftMix((b^shiftMix((a^b)*factor))*factor) * factor
}
