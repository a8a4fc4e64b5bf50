package syzygy

import (
	"encoding/binary"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/internal/mmap"
)

const (
	wdlMagic = "\x71\xe8\x23\x5d"
	dtzMagic = "\xd7\x66\x0c\xa5"
	// Each subtable's blocks, and the checksum, begin at a multiple of this.
	alignment = 64
)

var (
	errForeign  = errors.New("it is not the table that its name says")
	errLength   = errors.New("it is cut short, or has bytes added")
	errChecksum = errors.New("its checksum does not match")
	errNoSense  = errors.New("it is damaged")
)

// A file is the WDL or the DTZ table of one ending.
type file struct {
	key
	path   string
	failed atomic.Bool

	once    sync.Once
	loadErr error
	data    mmap.Bytes
	// subtables are by the leading pawn's file, from a to d, and the side to
	// move. Without pawns there is one file, and a side that is left out is nil.
	subtables [4][2]*subtable
}

// A subtable is a list of values, and the way from a position to its place there.
type subtable struct {
	encoding encoding
	values   values
	// dtzMaps turn stored values into distances for a win, a loss, a cursed win
	// and a blessed loss.
	dtzMaps [4][]uint16
}

// A subtable's flags.
const (
	flagBlackToMove = 1 << iota
	flagMapped
	flagWinsInPlies
	flagLossesInPlies
	flagWideMaps
	flagOneValue = 0x80
)

// read calls use once the file is loaded, and survives whatever its bytes do to it.
func (f *file) read(use func()) error {
	f.once.Do(func() {
		if fault := mmap.Guard(func() { f.loadErr = f.load() }); fault != nil {
			f.loadErr = fault
		}
	})
	if f.loadErr != nil {
		return f.loadErr
	}
	return mmap.Guard(use)
}

func (f *file) hasPawns() bool { return (f.white + f.black).count(chess.Pawn) > 0 }

// subtable returns the one that holds a position, or nil.
func (f *file) subtable(pos *chess.Position, flipped bool) *subtable {
	turn, pawnFile := pos.Turn(), 0
	if flipped {
		turn = turn.Other()
	}
	if f.hasPawns() {
		first := f.subtables[0][0]
		if first == nil {
			first = f.subtables[0][1]
		}
		pawnFile = edgeDistance(leadingPawn(menOf(pos, first.encoding.groups[0].piece, flipped)))
	}
	return f.subtables[pawnFile][turn]
}

func (f *file) load() (err error) {
	if f.data, err = mmap.Open(f.path); err != nil {
		return err
	}
	magic := wdlMagic
	if f.dtz {
		magic = dtzMagic
	}
	switch size := len(f.data); {
	case size >= len(magic) && string(f.data[:len(magic)]) != magic:
		return errForeign
	case size < alignment || size%alignment != checksumSize:
		return errLength
	case size <= maxChecksummed && !checksumMatches(f.data):
		return errChecksum
	}
	return f.parse(&cursor{data: f.data, at: len(magic) + 1}) // the next byte repeats what the name says
}

// parse reads the file's sections, each of which has a part for every subtable.
func (f *file) parse(c *cursor) error {
	all, err := f.parseEncodings(c)
	if err != nil {
		return err
	}
	c.align(2)
	for _, s := range all {
		if err := s.values.parseCodes(c); err != nil {
			return err
		}
	}
	if f.dtz {
		for pawnFile, s := range all {
			s.parseMaps(c)
			if s.values.flags&flagBlackToMove != 0 && f.white != f.black {
				f.subtables[pawnFile] = [2]*subtable{chess.Black: s}
			}
		}
		c.align(2)
	}
	for _, s := range all {
		s.values.parseIndex(c, s.encoding.size)
	}
	for _, s := range all {
		s.values.parseLengths(c)
	}
	for _, s := range all {
		c.align(alignment)
		s.values.parseBlocks(c)
	}
	if c.at+checksumSize > len(f.data) {
		return errLength
	}
	return nil
}

// parseEncodings makes the subtables, and returns them in the file's order. Each
// byte here has White to move in its low half, and Black in its high half.
func (f *file) parseEncodings(c *cursor) (all []*subtable, err error) {
	pawnFiles, turns, orders := 1, 2, 1
	if f.hasPawns() {
		pawnFiles = 4
	}
	if f.dtz || f.white == f.black {
		turns = 1
	}
	if f.white.count(chess.Pawn) > 0 && f.black.count(chess.Pawn) > 0 {
		orders = 2
	}
	for pawnFile := range pawnFiles {
		both := c.take(orders + f.white.men() + f.black.men())
		for turn := range turns {
			halves := make([]byte, len(both))
			for i, b := range both {
				halves[i] = b >> (4 * turn) & 15
			}
			s := &subtable{}
			if s.encoding, err = newEncoding(f.key, pawnFile, halves[:orders], halves[orders:]); err != nil {
				return nil, err
			}
			f.subtables[pawnFile][turn], all = s, append(all, s)
		}
	}
	return all, nil
}

func (s *subtable) parseMaps(c *cursor) {
	if s.values.flags&flagMapped == 0 {
		return
	}
	next := c.uint8
	if s.values.flags&flagWideMaps != 0 {
		c.align(2)
		next = c.uint16
	}
	for i := range s.dtzMaps {
		for range next() {
			s.dtzMaps[i] = append(s.dtzMaps[i], uint16(next()))
		}
	}
}

// distance returns what a value of a DTZ table means.
func (s *subtable) distance(value int, result WDL) Distance {
	const fiftyMoves = 100
	dtzMap, inPlies, least := 0, flagWinsInPlies, 1
	if result < Draw {
		dtzMap, inPlies = 1, flagLossesInPlies
	}
	if result == CursedWin || result == BlessedLoss {
		dtzMap, inPlies, least = dtzMap+2, 0, fiftyMoves+1
	}
	if s.values.flags&flagMapped != 0 {
		value = int(s.dtzMaps[dtzMap][value])
	}
	if s.values.flags&inPlies != 0 {
		return Distance{Plies: least + value}
	}
	return Distance{Plies: least + 2*value, Rounded: true}
}

// A cursor reads a file from front to back, and panics at its end.
type cursor struct {
	data []byte
	at   int
}

func (c *cursor) take(n int) []byte {
	c.at += n
	return c.data[c.at-n : c.at : len(c.data)]
}

func (c *cursor) align(n int) { c.at += -c.at & (n - 1) }

func (c *cursor) uint8() int  { return int(c.take(1)[0]) }
func (c *cursor) uint16() int { return int(binary.LittleEndian.Uint16(c.take(2))) }
func (c *cursor) uint32() int { return int(binary.LittleEndian.Uint32(c.take(4))) }
