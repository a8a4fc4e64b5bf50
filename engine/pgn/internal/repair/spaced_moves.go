package repair

import (
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/internal/notation"
)

// nextWord returns the word that follows on the same line, and where it ends.
func (s *lexer) nextWord(from int) (word string, end int) {
	rest := strings.TrimLeft(s.text[from:], " ")
	if rest == "" || len(rest) == len(s.text)-from || rest[0] < utf8.RuneSelf && endsWord[rest[0]] {
		return "", from
	}
	word = rest[:wordLength(rest)]
	return word, len(s.text) - len(rest) + len(word)
}

func (s *lexer) joined(start, end int) Token {
	s.offset = end
	return Token{kind: kindMove, Text: s.text[start:end]}
}

var (
	promotionShape = shape(`( +(?:= *)?[QRBN][+#!?]*)(?:$|[^\pL\d])`)
	linkShape      = shape(`((?: +(?:x|to|takes|captures|on|from +[a-h]\d)\b)*)`)
	castlingShape  = shape(`(?i)((?:castles? +` + wings + `|` + wings + ` +castl(?:es?|ing))[+#!?.]*)(?:$|\PL)`)
)

const wings = `(?:short|long|king-?side|queen-?side)`

// joinMove reads the rest of "e4 x d5" and "e8 = N".
func (s *lexer) joinMove(t Token, start int) Token {
	if strings.HasPrefix(s.rest(), " x ") {
		if target, end := s.nextWord(s.offset + len(" x")); isSquare(target) {
			return s.joined(start, end)
		}
	}
	if last := t.Text[len(t.Text)-1]; isFile(rune(t.Text[0])) && (last == '1' || last == '8' || last == '=') {
		end := s.offset + measure(promotionShape, s.rest())
		if target, _ := s.nextWord(end); !s.spacedLetters || !isSquare(target) {
			return s.joined(start, end)
		}
	}
	return t
}

// joinWords reads the rest of "♘ f3", "knight takes e5" and "castles long", and
// tells the "de" of a score sheet from that of "de Groot".
func (s *lexer) joinWords(t Token, start int) Token {
	next, _ := s.nextWord(s.offset)
	endsHere := func() bool { return next == "" || classify(next) != kindWord || digitsIn(next) > 0 }
	switch word := strings.ToLower(t.Text); word {
	case "castle", "castles", "short", "long", "kingside", "queenside":
		if n := measure(castlingShape, s.text[start:]); n > 0 {
			return s.joined(start, start+n)
		}
		if word[0] == 'c' && (s.last == kindNumber || endsHere()) { // but not in "2. Nf3 castles soon"
			return s.joined(start, s.offset)
		}
	case "n": // alone after a move, it marks a novelty
		if s.last == kindNumber || s.spacedLetters || next == "x" {
			return s.joinTarget(t, start)
		}
	case "k", "q", "r", "b", "pawn", "knight", "bishop", "rook", "queen", "king":
		return s.joinTarget(t, start)
	default:
		if first := firstRune(word); notation.IsFigurine(first) || len(word) == 1 && isFile(first) && next == "x" {
			return s.joinTarget(t, start)
		}
		if s.last != kindWord && isShortCapture(t.Text) && (endsHere() || isShortCapture(next)) {
			return s.joined(start, s.offset)
		}
	}
	return t
}

func (s *lexer) joinTarget(piece Token, start int) Token {
	target, end := s.nextWord(s.offset + measure(linkShape, s.rest()))
	if target == "" || target[0] < 'a' || classify(target) != kindMove {
		return piece
	}
	s.spacedLetters = s.spacedLetters || len(piece.Text) == 1
	return s.joined(start, end)
}

func isShortCapture(word string) bool {
	_, ok := notation.ParseShortCapture(word)
	return ok
}

func isSquare(word string) bool {
	return len(word) >= 2 && isFile(rune(word[0])) && isDigit(rune(word[1]))
}
