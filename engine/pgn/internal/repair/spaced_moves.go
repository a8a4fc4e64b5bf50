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
	return Token{Kind: KindMove, Text: s.text[start:end]}
}

// joinMove reads the rest of "e4 x d5" and "e8 = N".
func (s *lexer) joinMove(t Token, start int) Token {
	last := t.Text[len(t.Text)-1]
	promotes := (last == '1' || last == '8' || last == '=') && isFile(rune(t.Text[0]))
	if !promotes && !strings.HasPrefix(s.rest(), " x ") {
		return t
	}
	word, end := s.nextWord(s.offset)
	if word == "x" {
		if word, end = s.nextWord(end); isSquare(word) {
			return s.joined(start, end)
		}
		return t
	}
	if word == "=" {
		word, end = s.nextWord(end)
	}
	piece := strings.TrimRight(strings.TrimPrefix(word, "="), "+#!?")
	if target, _ := s.nextWord(end); len(piece) == 1 && strings.ContainsAny(piece, "QRBN") && (!s.spacedLetters || !isSquare(target)) {
		return s.joined(start, end)
	}
	return t
}

// joinPiece reads the rest of "♘ f3", "knight takes e5" and "castles long".
func (s *lexer) joinPiece(t Token, start int) Token {
	first := strings.ToLower(strings.TrimRight(t.Text, "\ufe0e\ufe0f"))
	switch first {
	case "castle", "castles", "short", "long", "kingside", "queenside":
		return s.joinCastling(t, start)
	case "n": // alone after a move, it marks a novelty
		if word, _ := s.nextWord(s.offset); s.last != kindNumber && !s.spacedLetters && word != "x" {
			return t
		}
	case "k", "q", "r", "b", "pawn", "knight", "bishop", "rook", "queen", "king":
	default:
		word, _ := s.nextWord(s.offset)
		if utf8.RuneCountInString(first) != 1 || !notation.IsFigurine(firstRune(first)) && (!isFile(firstRune(first)) || word != "x") {
			return t
		}
	}
	const mostWords = 5
	end, fromSquare := s.offset, false
	for range mostWords {
		var word string
		switch word, end = s.nextWord(end); {
		case word == "from":
			fromSquare = true
		case word == "x", word == "to", word == "takes", word == "captures", word == "on":
		case word == "" || classify(word) != KindMove || word[0] < 'a':
			return t
		case fromSquare:
			fromSquare = false
		default:
			s.spacedLetters = s.spacedLetters || len(first) == 1
			return s.joined(start, end)
		}
	}
	return t
}

// isFileCapture tells the "de" of a score sheet from that of "de Groot".
func (s *lexer) isFileCapture(word string) bool {
	if s.last == kindWord || !isShortCapture(word) {
		return false
	}
	next, _ := s.nextWord(s.offset)
	return next == "" || classify(next) != kindWord || isDigit(rune(next[0])) || isShortCapture(next)
}

func isShortCapture(word string) bool {
	_, ok := notation.ParseShortCapture(word)
	return ok
}

func (s *lexer) joinCastling(t Token, start int) Token {
	end, castles := s.offset, strings.HasPrefix(strings.ToLower(t.Text), "castle")
	word, after := s.nextWord(end)
	switch strings.ToLower(strings.TrimRight(word, "+#!?.")) {
	case "short", "long", "kingside", "queenside", "king-side", "queen-side":
		end = after
	case "castle", "castles", "castling":
		if !castles {
			end, castles = after, true
		}
	default:
		// Alone it is a move only where one is due, and not in "2. Nf3 castles soon".
		castles = castles && (s.last == kindNumber || word == "" || classify(word) != kindWord || digitsIn(word) > 0)
	}
	if !castles {
		return t
	}
	return s.joined(start, end)
}

func isSquare(word string) bool {
	return len(word) >= 2 && isFile(rune(word[0])) && isDigit(rune(word[1]))
}
