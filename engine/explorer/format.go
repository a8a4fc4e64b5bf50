package explorer

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"

	"github.com/dchess/dchess/engine/chess"
)

// An index file is a header page, pages of entries, and the number of those
// pages in 8 bytes. Numbers are little-endian, and each page ends in the CRC-32
// of the rest of it.
//
// The header has the magic text, a byte each for the version and for whether
// the games are one player's, and then in 8 bytes each their number and the
// fewest that a position needed to be kept.
//
// Entries are in order of key, move and class. Each page begins afresh, so a
// position is found by a binary search of the pages. An entry is:
//
//   - a byte, 1 + class + 70 × (0 for the same move as the last entry, 1 for
//     another move, 2 for another key); or 0 at the end of the page;
//   - for another key, a varint of its difference from the last in the page;
//   - for another key or move, the chess.Move in 2 bytes, 0 where the line ended;
//   - a varint of 4 × the sum of the movers' ratings + 0, 1 or 2 for a single
//     win for White, draw or win for Black; or + 3, and then a varint for each.
//
// A key is [chess.Position.Hash], so neither that nor the bits of a move may
// change without a new version.
const (
	magic       = "DChess games\n"
	version     = 1
	pageSize    = 1024
	trailerSize = 8
	endOfPage   = 0

	// playersOwn turns a key into that of the entries for [Filter.PlayersOwn].
	playersOwn = 0x9e3779b97f4a7c15
)

// What is new in an entry.
const (
	newClass = iota
	newMove
	newKey
)

// The results of an entry.
const (
	whiteWon = iota
	drawn
	blackWon
	severalGames
)

var singleGames = [...]Counts{whiteWon: {White: 1}, drawn: {Draws: 1}, blackWon: {Black: 1}}

type header struct {
	games, minGames int64
	ofOnePlayer     bool
}

var errDamaged = errors.New("the index is damaged; make it again")

// readHeader checks the two ends of a file of some size.
func readHeader(first, trailer []byte, size int64) (header, error) {
	fields, ours := bytes.CutPrefix(first, []byte(magic))
	switch {
	case !ours:
		return header{}, errors.New("this is not an index of games; dchess index games makes one from PGN")
	case len(fields) > 0 && fields[0] > version:
		return header{}, fmt.Errorf("the index is in format %d, which needs a later DChess", fields[0])
	case size < pageSize || size%pageSize != trailerSize || binary.LittleEndian.Uint64(trailer) != uint64(size/pageSize-1):
		return header{}, errors.New("the index is cut short; copy it or make it again")
	}
	if _, intact := openPage(first); !intact {
		return header{}, errDamaged
	}
	return header{int64(binary.LittleEndian.Uint64(fields[2:])), int64(binary.LittleEndian.Uint64(fields[10:])), fields[1] != 0}, nil
}

func (h header) bytes() []byte {
	page := append([]byte(magic), version, 0)
	if h.ofOnePlayer {
		page[len(page)-1] = 1
	}
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(page, uint64(h.games)), uint64(h.minGames))
}

// openPage returns what a page holds, and whether its checksum is right.
func openPage(page []byte) (entries []byte, intact bool) {
	entries = page[:pageSize-crc32.Size]
	return entries, crc32.ChecksumIEEE(entries) == binary.LittleEndian.Uint32(page[len(entries):])
}

func firstKey(page []byte) uint64 {
	key, _ := binary.Uvarint(page[1:])
	return key
}

// A slot is what games are counted by.
type slot struct {
	key   uint64
	move  chess.Move
	class class
}

func (s slot) compare(other slot) int {
	switch {
	case s.key < other.key:
		return -1
	case s.key > other.key:
		return 1
	}
	return (int(s.move)-int(other.move))<<8 + int(s.class) - int(other.class)
}

// An entry counts the games of one slot.
type entry struct {
	slot
	Counts
	ratings int64 // the sum of the movers'
}

// decode replaces e with the entry that follows it at the start of page.
func (e *entry) decode(page []byte) (rest []byte) {
	lead, rest := int(page[0]-1), page[1:]
	e.class = class(lead % classes)
	if lead >= newKey*classes {
		var step int64
		step, rest = cutVarint(rest)
		e.key += uint64(step)
	}
	if lead >= newMove*classes {
		e.move, rest = chess.Move(binary.LittleEndian.Uint16(rest)), rest[2:]
	}
	e.ratings, rest = cutVarint(rest)
	if result := e.ratings & 3; result == severalGames {
		e.White, rest = cutVarint(rest)
		e.Draws, rest = cutVarint(rest)
		e.Black, rest = cutVarint(rest)
	} else {
		e.Counts = singleGames[result]
	}
	e.ratings >>= 2
	return rest
}

// cutVarint is [binary.Uvarint] in a form that the compiler inlines.
func cutVarint(data []byte) (n int64, rest []byte) {
	for i := 0; ; i++ {
		if n |= int64(data[i]&0x7f) << (7 * i & 63); data[i] < 0x80 {
			return n, data[i+1:]
		}
	}
}

// A pageWriter writes entries, which must come in order.
type pageWriter struct {
	out   io.Writer // whose errors last, as those of a bufio.Writer do
	page  []byte
	last  slot
	pages int64
}

func (w *pageWriter) write(e *entry) {
	const longestEntry = 1 + 2 + 5*binary.MaxVarintLen64
	if len(w.page)+longestEntry >= pageSize-crc32.Size {
		w.endPage()
	}
	switch lead := 1 + byte(e.class); {
	case len(w.page) == 0 || e.key != w.last.key:
		w.page = binary.AppendUvarint(append(w.page, lead+byte(newKey*classes)), e.key-w.last.key)
		w.page = binary.LittleEndian.AppendUint16(w.page, uint16(e.move))
	case e.move != w.last.move:
		w.page = binary.LittleEndian.AppendUint16(append(w.page, lead+byte(newMove*classes)), uint16(e.move))
	default:
		w.page = append(w.page, lead)
	}
	if w.last = e.slot; e.Games() == 1 {
		w.page = binary.AppendUvarint(w.page, uint64(e.ratings<<2|e.Draws*drawn|e.Black*blackWon))
		return
	}
	for _, n := range [...]int64{e.ratings<<2 | severalGames, e.White, e.Draws, e.Black} {
		w.page = binary.AppendUvarint(w.page, uint64(n))
	}
}

func (w *pageWriter) endPage() {
	if len(w.page) == 0 {
		return
	}
	w.page = append(w.page, make([]byte, pageSize-crc32.Size-len(w.page))...)
	_, _ = w.out.Write(binary.LittleEndian.AppendUint32(w.page, crc32.ChecksumIEEE(w.page)))
	w.page, w.last = w.page[:0], slot{}
	w.pages++
}
