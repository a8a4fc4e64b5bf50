package chess

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// A spelling is what the text of a move says, before it meets a position.
type spelling struct {
	castles bool
	wing    wing

	kind       Kind     // NoKind where no piece is named
	origins    Bitboard // the file, rank or square named, or else allSquares
	to         Square
	promotion  Kind
	takes      bool
	initialB   byte // 'b' or 'B' where that letter may be a file or a bishop
	capitalled bool // the target's file is a capital too, so case tells nothing
}

// hasOrigin reports whether the square that the piece leaves is named in full.
func (s *spelling) hasOrigin() bool { return !s.origins.several() }

// spellingRoom is more than any move needs, with its number and all its marks.
const spellingRoom = 32

// figurineBishop stands for ♗ among letters, as unlike B it is never a file.
const figurineBishop = '^'

// parseSpelling reads SAN, long algebraic notation or coordinates.
func parseSpelling(text string) (spelling, bool) {
	var room [spellingRoom]byte
	letters, ok := plainLetters(room[:0], withoutMoveNumber(text))
	if !ok {
		return spelling{}, false
	}
	letters = withoutMarks(letters)
	if wing, ok := castlingWing(letters); ok {
		return spelling{castles: true, wing: wing}, true
	}
	s := spelling{origins: allSquares}
	letters = s.cutPromotion(letters)
	if len(letters) < 2 {
		return s, false
	}
	origin, target := letters[:len(letters)-2], letters[len(letters)-2:]
	if s.to, ok = ParseSquare(string(target)); !ok {
		return s, false
	}
	s.capitalled = target[0] != lower(target[0])
	origin = s.cutLink(origin)
	ok = s.readOrigin(origin) && !s.hasForeignLetter(origin)
	return s, ok
}

// withoutMoveNumber drops "1.", "1...", "1 " and the like.
func withoutMoveNumber(text string) string {
	text = strings.TrimLeftFunc(text, isBlank)
	digits := 0
	for digits < len(text) && isDigit(text[digits]) {
		digits++
	}
	rest := text[digits:]
	after := strings.TrimLeftFunc(rest, func(r rune) bool { return r == '.' || r == '…' || isBlank(r) })
	if digits == 0 || strings.HasPrefix(rest, ".") || text[0] != '0' && after != rest {
		return after
	}
	return text
}

// plainLetters appends text as ASCII without spaces, or reports that it cannot.
func plainLetters(letters []byte, text string) ([]byte, bool) {
	const fullWidthOffset = '！' - '!'
	for _, r := range text {
		switch {
		case isBlank(r), r == '\ufe0e', r == '\ufe0f': // the last two choose how a figurine is drawn
			continue
		case r == figurineBishop || len(letters) == cap(letters):
			return nil, false
		case r < utf8.RuneSelf:
		case '♔' <= r && r <= '♟':
			r = rune("KQR^NP"[(r-'♔')%rune(King)])
		case '！' <= r && r <= '～':
			r -= fullWidthOffset
		case isDash(r), r == '→':
			r = '-'
		case r == '×', r == 'х': // the second is Cyrillic, as are the next two
			r = 'x'
		case r == 'О', r == 'о':
			r = 'O'
		case strings.ContainsRune("†‡‼⁇⁈⁉", r):
			r = '!'
		default:
			return nil, false
		}
		letters = append(letters, byte(r))
	}
	return letters, true
}

// withoutMarks drops what follows a move and only describes it.
func withoutMarks(letters []byte) []byte {
	letters = trimMarks(letters)
	if last := len(letters) - 1; last < 0 || isDigit(letters[last]) {
		return letters
	}
	for _, remark := range [...]string{"e.p", "ep", "(e.p.)", "(ep)", "mate"} {
		if rest, ok := cutSuffixFold(letters, remark); ok {
			return trimMarks(rest)
		}
	}
	return letters
}

func trimMarks(letters []byte) []byte {
	for len(letters) > 0 {
		switch letters[len(letters)-1] {
		case '+', '#', '!', '?', '.', ':':
			letters = letters[:len(letters)-1]
		default:
			return letters
		}
	}
	return letters
}

func cutSuffixFold(letters []byte, suffix string) ([]byte, bool) {
	at := len(letters) - len(suffix)
	if at >= 0 && bytes.EqualFold(letters[at:], []byte(suffix)) {
		return letters[:at], true
	}
	return letters, false
}

// castlingWing reads O-O and O-O-O, with noughts or letters and any hyphens.
func castlingWing(letters []byte) (wing, bool) {
	rings := 0
	for i, c := range letters {
		switch {
		case c == '0', lower(c) == 'o':
			rings++
		case c != '-' || i == 0 || i == len(letters)-1:
			return kingside, false
		}
	}
	if rings == 3 {
		return queenside, true
	}
	return kingside, rings == 2
}

// cutPromotion takes Q, =Q, /Q or (Q) off the end.
func (s *spelling) cutPromotion(letters []byte) []byte {
	rest := bytes.TrimSuffix(letters, []byte(")"))
	if len(rest) == 0 {
		return letters
	}
	if s.promotion = kindOfLetter(rest[len(rest)-1]); s.promotion == NoKind {
		return bytes.TrimSuffix(letters, []byte("="))
	}
	return bytes.TrimRight(rest[:len(rest)-1], "=/(")
}

// cutLink takes off what joins the origin to the target.
func (s *spelling) cutLink(origin []byte) []byte {
	if len(origin) == 0 {
		return origin
	}
	rest := origin[:len(origin)-1]
	switch lower(origin[len(origin)-1]) {
	case 'x', ':':
		s.takes = true
		return rest
	case '-', ',':
		if len(rest) > 0 {
			return rest
		}
	case '>':
		return bytes.TrimSuffix(rest, []byte("-"))
	case 'o':
		origin, _ = cutSuffixFold(origin, "to")
	}
	return origin
}

// readOrigin reads a piece, a file and a rank, each of which may be missing.
func (s *spelling) readOrigin(origin []byte) bool {
	if len(origin) == 0 {
		return true
	}
	if lower(origin[0]) == 'b' && (len(origin) == 1 || isDigit(origin[1])) {
		s.initialB = origin[0] // read as a file for now
	} else if s.kind = kindOfLetter(origin[0]); s.kind != NoKind {
		origin = origin[1:]
	}
	if len(origin) > 0 && lower(origin[0])-'a' <= fileH {
		s.origins &= fileSquares(int(lower(origin[0]) - 'a'))
		origin = origin[1:]
	} else if s.kind == NoKind {
		return false
	}
	if len(origin) > 0 && origin[0]-'1' <= lastRank {
		s.origins &= rankSquares(int(origin[0] - '1'))
		origin = origin[1:]
	}
	return len(origin) == 0
}

// hasForeignLetter spots the like of Dd4, which is a queen's move in German and
// must not pass for the d-pawn's.
func (s *spelling) hasForeignLetter(origin []byte) bool {
	return len(origin) == 1 && s.initialB == 0 && !s.capitalled && origin[0] == 'A'+byte(s.to.File())
}

func kindOfLetter(c byte) Kind {
	if c == figurineBishop {
		return Bishop
	}
	return fenPieces[c].Kind()
}

// isNullMove reads the ways in which programs write a pass.
func isNullMove(text string) bool {
	if len(text) > 1 && '1' <= text[len(text)-1] && text[len(text)-1] <= '8' {
		return false // as most moves end
	}
	switch strings.TrimRightFunc(withoutMoveNumber(text), isBlank) {
	case "--", "Z0", "z0", "0000", "@@@@":
		return true
	}
	return false
}
