package notation

import (
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// A role is what a word does in a move that is spoken.
type role uint8

const (
	unknownWord role = iota
	chatter          // says nothing of which move it is
	linking          // says nothing, but only inside a phrase
	naming           // a piece
	taking
	leaving // the next square is the origin
	using   // the next piece is the mover
	promoting
	castling
	shortSide
	longSide
	sideName
)

func roleOf(word string) role {
	switch word {
	case "i", "i'll", "i’ll", "will", "my", "move", "moves", "moved", "play", "plays", "played", "is", "please", "best":
		return chatter
	case "to", "on", "at", "onto", "into", "the", "an", "it", "go", "goes", "square", "file", "side", "push", "advance", "advances", "his", "her", "your":
		return linking
	case "pawn", "knight", "night", "horse", "bishop", "rook", "queen", "king":
		return naming
	case "takes", "take", "taking", "captures", "capture", "capturing", "recaptures", "x", "×":
		return taking
	case "from":
		return leaving
	case "with":
		return using
	case "promote", "promotes", "promoting", "promoted", "promotion", "underpromote", "underpromotes", "equals", "becomes", "=":
		return promoting
	case "castle", "castles", "castling", "castled":
		return castling
	case "kingside", "short":
		return shortSide
	case "queenside", "long":
		return longSide
	case "white", "black":
		return sideName
	}
	if word != "" && IsRemark(word) {
		return chatter
	}
	return unknownWord
}

func pieceNamed(word string) Piece {
	if at := slices.Index(pieceNames[:], word); at >= 0 {
		return Piece(at)
	}
	return knight // "night" or "horse"
}

// A phrase is a move in words, as far as it has been read.
type phrase struct {
	Move
	castles bool
	last    role // that said anything
}

// parsePhrase reads "knight to f3", "e takes d5", "castle long" and the like.
// Every word must have a place, so "e4 or d4" and "not e4" are no moves.
func parsePhrase(text string) (Move, bool) {
	if m, ok := ParseShortCapture(text); ok || len(text) > longestMove {
		return m, ok
	}
	f := phrase{Move: Move{From: anySquare, To: anySquare}}
	words, spoken := append(phraseWords(text), ""), false
	for i, word := range words[:len(words)-1] {
		next := words[i+1]
		isArticle := word == "a" && roleOf(next) == naming && (f.Takes || f.To != anySquare || f.Promotes || next != "pawn" && next != "rook")
		if !isArticle && (word != "and" || roleOf(next) != promoting) && !f.add(word) {
			return f.Move, false
		}
		spoken = spoken || roleOf(word) != unknownWord
	}
	ok := spoken && f.complete()
	return f.Move, ok
}

var spokenForms = strings.NewReplacer(
	"'s ", " ", "’s ", " ", "-", " ", "=", " = ",
	" one ", " 1 ", " two ", " 2 ", " three ", " 3 ", " four ", " 4 ", " five ", " 5 ", " six ", " 6 ", " seven ", " 7 ", " eight ", " 8 ")

// phraseWords splits text, and joins "king's side" and "e four" into one word each.
func phraseWords(text string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(spokenForms.Replace(strings.ToLower(text)+" "), plaintext.IsBlank) {
		word = strings.TrimRight(strings.TrimFunc(word, isPunctuation), "+#")
		last := len(words) - 1
		switch {
		case word == "":
		case last >= 0 && word == "side" && (strings.HasPrefix(words[last], "king") || strings.HasPrefix(words[last], "queen")):
			words[last] = strings.TrimSuffix(words[last], "s") + word
		case last >= 0 && len(word) == 1 && isDigit(word[0]) && len(words[last]) == 1:
			words[last] += word
		default:
			words = append(words, word)
		}
	}
	return words
}

// add takes a word, and reports whether it has a place.
func (f *phrase) add(word string) bool {
	r := roleOf(word)
	switch r {
	case unknownWord:
		return f.addPlace(word)
	case naming:
		return f.addPiece(pieceNamed(word))
	case chatter, linking:
		return true
	case sideName:
		if !f.White && !f.Black && !f.Takes {
			f.White, f.Black = word == "white", word == "black"
		}
		return true
	case taking:
		f.Takes = true
		f.makeTargetOrigin()
	case promoting:
		f.Promotes = true
	case castling:
		f.castles = true
	case shortSide:
		f.Kingside = true
	case longSide:
		f.Queenside = true
	case leaving, using:
	}
	f.last = r
	return true
}

func (f *phrase) addPiece(piece Piece) bool {
	slot := &f.Piece
	switch {
	case f.Promotes && piece != pawn:
		slot = &f.Promotion
	case f.last == using:
	case f.Takes && (f.To == anySquare || piece == pawn):
		slot = &f.Victim
	case f.To != anySquare && f.Piece <= pawn && piece != pawn: // "e8 queen", unless it goes on like "d1 queen to h5"
		slot = &f.Promotion
	}
	free := *slot == noPiece
	*slot = piece
	return free
}

// addPlace takes a square, a file, or the "exd8" of "exd8 promoting to a rook".
func (f *phrase) addPlace(word string) bool {
	square, hasOrigin, hasTarget := squareOf(word), f.From != anySquare, f.To != anySquare
	switch {
	case len(word) == 1:
		f.From = fileOf(word[0])
		return f.From != 0 && !hasOrigin && (f.Takes || !hasTarget)
	case square != 0 && (f.last == leaving || f.last == using && hasTarget):
		if f.From = square; f.last == leaving {
			f.last = unknownWord
		}
		return !hasOrigin
	case square != 0:
		f.makeTargetOrigin()
		hasTarget, f.To = f.To != anySquare, square
		return !hasTarget
	}
	m, ok := ParseAlgebraic(word)
	f.From, f.To = m.From, m.To
	return ok && !m.Castles() && m.Piece == noPiece && m.Promotion == noPiece && !hasOrigin && !hasTarget
}

// makeTargetOrigin is for when the square that came first turns out to be
// where the piece stands.
func (f *phrase) makeTargetOrigin() {
	if f.From != anySquare || f.To == anySquare {
		return
	}
	f.From, f.To = f.To, anySquare
	if f.Piece == noPiece && !f.Promotes {
		f.Piece, f.Promotion = f.Promotion, noPiece
	}
}

// complete reports whether the words add up to a move.
func (f *phrase) complete() bool {
	if f.castles {
		contradicts := f.Kingside && f.Queenside
		if !f.Castles() {
			f.Kingside, f.Queenside = true, true
		}
		return !contradicts && f.From&f.To == anySquare && !f.Takes && !f.Promotes && (f.Piece == noPiece || f.Piece == king)
	}
	if f.Promotion != noPiece && !f.Promotes && f.To&^(rankOf('1')|rankOf('8')) != 0 {
		return false
	}
	return !f.Castles() && (f.To != anySquare || f.Promotes || f.Takes && (f.Piece != noPiece || f.Victim != noPiece || f.From != anySquare))
}
