// Package notation reads moves as people type them: in algebraic notation of
// any language, in words, in lists, and wrapped in whatever came along when
// they were pasted. It finds what the text says. Package chess finds the legal
// move that fits, so nothing here knows the rules.
package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
)

// A Piece is a kind of piece, numbered as chess.Kind is.
type Piece uint8

const (
	noPiece Piece = iota
	pawn
	knight
	bishop
	rook
	queen
	king
)

var pieceNames = [...]string{"", "pawn", "knight", "bishop", "rook", "queen", "king"}

// Squares is a set of squares, laid out as chess.Bitboard is.
type Squares uint64

const anySquare = ^Squares(0)

func (s Squares) isOne() bool { return s&(s-1) == 0 }

// fileOf returns the file that a letter of either case names, or no squares.
func fileOf(c byte) Squares {
	if file := (c | ' ') - 'a'; file < 8 {
		return 0x0101010101010101 << file
	}
	return 0
}

// rankOf returns the rank that a digit names, or no squares.
func rankOf(c byte) Squares {
	if rank := c - '1'; rank < 8 {
		return 0xff << (8 * rank)
	}
	return 0
}

// squareOf returns the square that the whole of name is, or none.
func squareOf[T string | []byte](name T) Squares {
	if len(name) != len("e4") {
		return 0
	}
	return fileOf(name[0]) & rankOf(name[1])
}

// A Move is what the text of a move says. What it leaves unsaid is zero, or
// for From and To every square.
type Move struct {
	From, To                 Squares
	Piece, Victim, Promotion Piece
	Takes, Promotes          bool
	Kingside, Queenside      bool // castling; both, if it names no side
	White, Black             bool // the side that is said to move
	InitialB                 byte // 'b' or 'B', where that may be the file in From or a bishop
	Capitals                 bool // the target's file is a capital, so case tells nothing
	MayBeForeign             bool // a pawn is named by a letter that is a piece in some language
	Passes                   bool
}

// Castles reports whether the move is castling.
func (m *Move) Castles() bool { return m.Kingside || m.Queenside }

// IsNullMove reports whether text is one of the ways in which programs pass the turn.
func IsNullMove(text string) bool {
	if len(text) > 1 && rankOf(text[len(text)-1]) != 0 {
		return false // as most moves end
	}
	switch plaintext.Trim(withoutMoveNumber(text)) {
	case "--", "Z0", "z0", "0000", "@@@@":
		return true
	}
	return false
}

// WhyNoMove says in whole sentences why text is not a move.
func WhyNoMove(text string, l Language) string {
	const longestSAN = len("Qa1xb2+!")
	text = plaintext.Trim(text)
	quoted, letters := plaintext.Quote(text), strings.TrimRight(text, digits)
	first, size := utf8.DecodeRuneInString(text)
	_, lacksOnlyPiece := ParseAlgebraic("N" + text[size:])
	switch last := len(letters) - 1; {
	case IsNullMove(text):
		return quoted + " would pass the turn, but in chess you must move, even when you would rather not."
	case len(text) <= longestSAN && letters != text && last >= 0 && (letters[last]|' ')-'a' < 26 && squareOf(text[last:]) == 0:
		return quoted + " names a square that is not on the board. Files run from a to h and ranks from 1 to 8, as in e4."
	case IsList(text):
		return quoted + " is more than one move. Send one at a time."
	case lacksOnlyPiece && unicode.IsLetter(first) && l.IsForeign():
		return quoted + " is not a move. In " + l.name() + " the pieces are " + l.legend() + ", and a pawn has no letter."
	case lacksOnlyPiece && unicode.IsLetter(first):
		return quoted + " is not a move. The pieces are " + english.legend() + ", and a pawn has no letter."
	}
	return quoted + " is not a move. Name the piece and where it goes (Nf3, or just e4 for a pawn), give both squares (g1f3), or castle with O-O."
}

const digits = "0123456789"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// IsDash reports whether r is a hyphen, or what word processors turn one into.
func IsDash(r rune) bool { return r == '-' || '‐' <= r && r <= '―' || r == '−' }

// IsFigurine reports whether r is the picture of a piece.
func IsFigurine(r rune) bool { return '♔' <= r && r <= '♟' }

// IsSign reports whether r is an annotator's sign from outside ASCII, or an
// emoji. The letters among them are signs in ChessBase's fonts.
func IsSign(r rune) bool {
	return r >= utf8.RuneSelf && !IsFigurine(r) && (unicode.IsSymbol(r) || strings.ContainsRune("Δµƒ²³¹„‚\ufe0f", r))
}

// IsRemark reports whether a word only repeats what the move before it shows.
func IsRemark(word string) bool {
	switch strings.ToLower(strings.TrimRight(word, "+#!.")) {
	case "", "e.p", "ep", "en", "passant", "en-passant", "mate", "checkmate", "check", "ch", "dis", "dbl":
		return true
	}
	return false
}
