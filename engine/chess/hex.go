package chess

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/dchess/dchess/engine/internal/notation"
	"github.com/dchess/dchess/engine/plaintext"
)

// startHex is the usual starting position in hex, with no side to move named.
const startHex = "ff00-42-24-81-8-10-ff000000000000-4200000000000000-2400000000000000-" +
	"8100000000000000-800000000000000-1000000000000000-8100000000000081"

// The words of a position in hex. The first twelve are the pieces.
const (
	wordRights = 12 + iota
	wordClock
	wordPly
	wordWhiteChecks
	wordBlackChecks
	maxWords

	wordDigits = 16
)

// Hex returns the position as [Position.AppendHex] writes it.
func (p *Position) Hex() string { return string(p.AppendHex(make([]byte, 0, maxWords*(wordDigits+1)))) }

// AppendHex adds the position to dst as hexadecimal words joined by hyphens:
// the bitboards of P N B R Q K p n b r q k, one of the rooks that may castle
// and the en passant square, the fifty-move counter, the half-moves since the
// game began and, in three-check, the checks that White and Black still need.
func (p *Position) AppendHex(dst []byte) []byte {
	for word := range wordRights {
		piece := pieceOfWord(word)
		dst = appendWord(dst, uint64(p.Pieces(piece.Colour(), piece.Kind())))
	}
	rights := p.castling
	if p.enPassant != 0 {
		rights |= p.enPassant.Bitboard()
	}
	dst = appendWord(appendWord(appendWord(dst, uint64(rights)), uint64(p.clock)), uint64(p.ply))
	if p.variant.CountsChecks() {
		dst = appendWord(appendWord(dst, uint64(p.checksLeft[White])), uint64(p.checksLeft[Black]))
	}
	return dst[:len(dst)-1]
}

func pieceOfWord(word int) Piece { return NewPiece(Colour(word/int(King)), Pawn+Kind(word%int(King))) }

// appendWord adds a word and a hyphen.
func appendWord(dst []byte, word uint64) []byte {
	return append(strconv.AppendUint(dst, word, 16), '-')
}

// Hex reads what [Position.AppendHex] writes, of which only the twelve words of
// pieces are needed. Words may be split by commas or spaces, start with 0x, or
// run together at 16 digits each. Text with a slash is read as FEN.
func (r PositionReader) Hex(text string) (position Position, warnings []string, err error) {
	if strings.Contains(text, "/") {
		return r.FEN(text)
	}
	s := r.newSetup()
	var room [maxWords]uint64
	words, err := splitWords(room[:0], text)
	err = cmp.Or(err, s.readPieceWords(words), s.readCounterWords(words), s.verify())
	s.readRightsWord(words)
	return s.finish(err)
}

func splitWords(words []uint64, text string) ([]uint64, error) {
	text = plaintext.Trim(text)
	unsplit := !strings.ContainsFunc(text, isWordBreak) && len(text) >= wordRights*wordDigits
	if unsplit {
		if text = withoutHexPrefix(text); len(text)%wordDigits != 0 {
			return nil, badPosition("A bitboard without separators needs 16 digits for each word, but this has %d digits in all.", len(text))
		}
	}
	for text != "" {
		if len(words) == maxWords {
			return nil, badPosition("The bitboard has too many words: there are 15, or 17 in three-check.")
		}
		var digits string
		if unsplit {
			digits, text = text[:wordDigits], text[wordDigits:]
		} else {
			digits, text = cutWord(text)
		}
		word, err := strconv.ParseUint(withoutHexPrefix(digits), 16, 64)
		if err != nil {
			return nil, badPosition("Word %d of the bitboard, %s, is not a hexadecimal number of up to 16 digits. The start is %s.",
				len(words)+1, plaintext.Quote(digits), startHex)
		}
		words = append(words, word)
	}
	return words, nil
}

func isWordBreak(r rune) bool { return r == ',' || notation.IsDash(r) || plaintext.IsBlank(r) }

// cutWord takes one mark between words, so that a missing word is noticed.
func cutWord(text string) (word, rest string) {
	end := strings.IndexFunc(text, isWordBreak)
	if end < 0 {
		return text, ""
	}
	marks := 0
	return text[:end], strings.TrimLeftFunc(text[end:], func(r rune) bool {
		if !plaintext.IsBlank(r) {
			marks++
		}
		return marks <= 1 && isWordBreak(r)
	})
}

func withoutHexPrefix(digits string) string {
	if len(digits) > 2 && digits[0] == '0' && (digits[1] == 'x' || digits[1] == 'X') {
		return digits[2:]
	}
	return digits
}

func (s *setup) readPieceWords(words []uint64) error {
	if len(words) < wordRights {
		return badPosition("A bitboard needs 12 words, one for each of P N B R Q K p n b r q k, but this has %d. The start is %s.",
			len(words), startHex)
	}
	for word, squares := range words[:wordRights] {
		if shared := Bitboard(squares) & s.position.Occupied(); shared != 0 {
			return badPosition("The bitboard puts two pieces on %s: %c and %c (word %d).",
				shared.First(), s.position.At(shared.First()).Letter(), pieceOfWord(word).Letter(), word+1)
		}
		for square := range Bitboard(squares).Squares() {
			s.position.put(pieceOfWord(word), square)
		}
	}
	return nil
}

func (s *setup) readRightsWord(words []uint64) {
	if len(words) <= wordRights {
		s.claimed = s.position.possibleCastling(allSquares)
		return
	}
	s.claimed = Bitboard(words[wordRights]) & endRanks
	switch targets := Bitboard(words[wordRights]) &^ endRanks; {
	case targets.Several():
		s.warn("Word 13 of the bitboard names %d en passant squares, and all were dropped: there can be only one.", targets.Count())
	case targets != 0:
		s.grantEnPassant(targets.First())
	}
}

func (s *setup) readCounterWords(words []uint64) error {
	var all [maxWords]uint64
	var turnErr, checksErr error
	if copy(all[:], words) > wordPly {
		turnErr = s.setTurn(Colour(all[wordPly] % 2))
	}
	switch len(words) {
	case wordBlackChecks:
		checksErr = badPosition("The bitboard has 16 words, but three-check needs 17: the last two are the checks that White and Black still need.")
	case maxWords:
		checksErr = s.setChecksLeft(all[wordWhiteChecks], all[wordBlackChecks])
	}
	return cmp.Or(turnErr, checksErr, s.setCounters(all[wordClock], all[wordPly]/2+1))
}
