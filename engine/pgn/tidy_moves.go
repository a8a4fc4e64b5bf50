package pgn

import (
	"strings"
	"unicode/utf8"
)

// nextWord returns the word that follows on the same line, and where it ends.
func (s *tidier) nextWord(from int) (word string, end int) {
	rest := strings.TrimLeft(s.text[from:], " ")
	if rest == "" || len(rest) == len(s.text)-from || rest[0] < utf8.RuneSelf && endsWord[rest[0]] {
		return "", from
	}
	word = rest[:wordLength(rest)]
	return word, len(s.text) - len(rest) + len(word)
}

func (s *tidier) joined(start, end int) token {
	s.offset = end
	return token{kind: tokenMove, text: s.text[start:end]}
}

// joinMove reads the rest of "e4 x d5" and "e8 = N".
func (s *tidier) joinMove(t token, start int) token {
	last := t.text[len(t.text)-1]
	promotes := (last == '1' || last == '8' || last == '=') && isFile(rune(t.text[0]))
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
func (s *tidier) joinPiece(t token, start int) token {
	first := strings.ToLower(strings.TrimRight(t.text, "\ufe0e\ufe0f"))
	switch first {
	case "castle", "castles", "short", "long", "kingside", "queenside":
		return s.joinCastling(t, start)
	case "n": // alone after a move, it marks a novelty
		if word, _ := s.nextWord(s.offset); s.last != tokenNumber && !s.spacedLetters && word != "x" {
			return t
		}
	case "k", "q", "r", "b", "pawn", "knight", "bishop", "rook", "queen", "king":
	default:
		word, _ := s.nextWord(s.offset)
		if utf8.RuneCountInString(first) != 1 || !isFigurine(firstRune(first)) && (!isFile(firstRune(first)) || word != "x") {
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
		case word == "" || classify(word) != tokenMove || word[0] < 'a':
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
func (s *tidier) isFileCapture(word string) bool {
	if s.last == tokenWord || !namesTwoFiles(word) {
		return false
	}
	next, _ := s.nextWord(s.offset)
	return next == "" || classify(next) != tokenWord || isDigit(rune(next[0])) || namesTwoFiles(next)
}

func namesTwoFiles(word string) bool {
	word = strings.TrimRight(word, "+#!?")
	if len(word) != len("ed") && (len(word) != len("exd") || word[1] != 'x' && word[1] != ':') {
		return false
	}
	from, to := rune(word[0]), rune(word[len(word)-1])
	return isFile(from) && isFile(to) && (from == to+1 || to == from+1)
}

func (s *tidier) joinCastling(t token, start int) token {
	end, castles := s.offset, strings.HasPrefix(strings.ToLower(t.text), "castle")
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
		castles = castles && (s.last == tokenNumber || word == "" || classify(word) != tokenWord || digitsIn(word) > 0)
	}
	if !castles {
		return t
	}
	return s.joined(start, end)
}

func isSquare(word string) bool {
	return len(word) >= 2 && isFile(rune(word[0])) && isDigit(rune(word[1]))
}
