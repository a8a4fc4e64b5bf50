package notation

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
)

// figurineBishop stands for ♗ among letters, as unlike B it is never a file.
const figurineBishop = '^'

var pieceOf = [256]Piece{
	'P': pawn, 'N': knight, 'B': bishop, 'R': rook, 'Q': queen, 'K': king,
	'p': pawn, 'n': knight, 'b': bishop, 'r': rook, 'q': queen, 'k': king, figurineBishop: bishop,
}

// ParseAlgebraic reads SAN, long algebraic notation or coordinates. Case,
// figurines, spaces, a move number and the marks of check make no difference.
func ParseAlgebraic(text string) (Move, bool) {
	var room [32]byte // more than any move needs, with all its marks
	m := Move{From: anySquare, To: anySquare}
	letters, ok := appendASCII(room[:0], withoutMoveNumber(text))
	if letters = withoutMarks(letters); !ok || m.readCastling(letters) {
		return m, ok
	}
	letters = m.cutPromotion(letters)
	if len(letters) < len("e4") {
		return m, false
	}
	origin, target := letters[:len(letters)-2], letters[len(letters)-2:]
	m.To, m.Capitals = squareOf(target), target[0] < 'a'
	origin = m.cutLink(origin)
	// Dd4 is a queen's move in German, and must not pass for the d-pawn's.
	foreign := len(origin) == 1 && origin[0] != 'B' && !m.Capitals && origin[0] == target[0]&^' '
	ok = m.To != 0 && !foreign && m.readOrigin(origin)
	return m, ok
}

// withoutMoveNumber drops "1.", "1...", "1 " and the like.
func withoutMoveNumber(text string) string {
	if text == "" || 'A' <= text[0] && text[0] <= 'z' {
		return text
	}
	text = strings.TrimLeftFunc(text, plaintext.IsBlank)
	rest := strings.TrimLeft(text, digits)
	after := strings.TrimLeftFunc(rest, func(r rune) bool { return r == '.' || r == '…' || plaintext.IsBlank(r) })
	if rest == text || strings.HasPrefix(rest, ".") || text[0] != '0' && after != rest {
		return after
	}
	return text
}

// appendASCII adds text without its spaces, or reports that it cannot.
func appendASCII(letters []byte, text string) ([]byte, bool) {
	const fullWidthOffset = '！' - '!'
	for _, r := range text {
		switch {
		case r == figurineBishop || len(letters) == cap(letters):
			return nil, false
		case ' ' < r && r < utf8.RuneSelf:
		case plaintext.IsBlank(r), r == '\ufe0e', r == '\ufe0f': // the last two choose how a figurine is drawn
			continue
		case IsFigurine(r):
			r = rune("KQR^NP"[(r-'♔')%rune(king)])
		case '！' <= r && r <= '～':
			r -= fullWidthOffset
		case IsDash(r), r == '→':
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
	const marks = "+#!?.:"
	if last := len(letters) - 1; last < 0 || isDigit(letters[last]) {
		return letters
	}
	letters = bytes.TrimRight(letters, marks)
	for _, remark := range [...]string{"e.p", "ep", "(e.p.)", "(ep)", "mate"} {
		if rest, ok := cutSuffixFold(letters, remark); ok {
			return bytes.TrimRight(rest, marks)
		}
	}
	return letters
}

func cutSuffixFold(letters []byte, suffix string) ([]byte, bool) {
	if at := len(letters) - len(suffix); at >= 0 && bytes.EqualFold(letters[at:], []byte(suffix)) {
		return letters[:at], true
	}
	return letters, false
}

// readCastling reads O-O and O-O-O, with noughts or letters and any hyphens.
func (m *Move) readCastling(letters []byte) bool {
	rings := 0
	for i, c := range letters {
		switch {
		case c == '0', c == 'o', c == 'O':
			rings++
		case c != '-' || i == 0 || i == len(letters)-1:
			return false
		}
	}
	m.Kingside, m.Queenside = rings == 2, rings == 3
	return m.Castles()
}

// cutPromotion takes Q, =Q, /Q or (Q) off the end.
func (m *Move) cutPromotion(letters []byte) []byte {
	rest := bytes.TrimSuffix(letters, []byte(")"))
	if len(rest) == 0 {
		return letters
	}
	if m.Promotion = pieceOf[rest[len(rest)-1]]; m.Promotion == noPiece {
		return bytes.TrimSuffix(letters, []byte("="))
	}
	return bytes.TrimRight(rest[:len(rest)-1], "=/(")
}

// cutLink takes off what joins the origin to the target, with the piece that
// BxNc6 names as taken.
func (m *Move) cutLink(origin []byte) []byte {
	last := len(origin) - 1
	if last < 0 {
		return origin
	}
	switch rest := origin[:last]; origin[last] {
	case 'x', 'X', ':':
		m.Takes = true
		return rest
	case '-', ',':
		if last > 0 {
			return rest
		}
	case '>':
		return bytes.TrimSuffix(rest, []byte("-"))
	case 'o', 'O':
		origin, _ = cutSuffixFold(origin, "to")
	default:
		if last > 0 && pieceOf[origin[last]] != noPiece && strings.IndexByte("xX:", rest[last-1]) >= 0 {
			m.Takes, m.Victim = true, pieceOf[origin[last]]
			return rest[:last-1]
		}
	}
	return origin
}

// readOrigin reads a piece, a file and a rank, each of which may be missing.
func (m *Move) readOrigin(origin []byte) bool {
	if len(origin) == 0 {
		return true
	}
	m.MayBeForeign = origin[0] != 'B' && origin[0]-'A' < 8 || origin[0]|' ' == 'p'
	if origin[0]|' ' == 'b' && (len(origin) == 1 || isDigit(origin[1])) {
		m.InitialB = origin[0]
	} else if m.Piece = pieceOf[origin[0]]; m.Piece != noPiece {
		origin = origin[1:]
	}
	if len(origin) > 0 && fileOf(origin[0]) != 0 {
		m.From, origin = fileOf(origin[0]), origin[1:]
	} else if m.Piece == noPiece {
		return false
	}
	if len(origin) > 0 && rankOf(origin[0]) != 0 {
		m.From, origin = m.From&rankOf(origin[0]), origin[1:]
	}
	return len(origin) == 0
}

// ParseShortCapture reads the captures by which a score sheet names no square:
// "ed" and "exd" by their files, "BxN" and "exN" by what is taken.
func ParseShortCapture(text string) (Move, bool) {
	m := Move{From: anySquare, To: anySquare, Piece: pawn, Takes: true}
	text = strings.TrimRight(text, "+#!?")
	linked := len(text) == len("exd") && (text[1] == 'x' || text[1] == ':')
	if !linked && len(text) != len("ed") {
		return m, false
	}
	from, to := text[0], text[len(text)-1]
	if isSmallFile(text) {
		m.From = fileOf(from)
	} else {
		m.Piece = pieceOf[from]
	}
	if isSmallFile(text[len(text)-1:]) {
		m.To = fileOf(to)
		return m, isSmallFile(text) && (from == to+1 || to == from+1)
	}
	m.Victim = pieceOf[to]
	return m, linked && m.Piece != noPiece && m.Victim != noPiece && from != 'b' // which may be a bishop
}
