package chess

import (
	"slices"
	"strings"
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
	whiteSide
	blackSide
)

type meaning struct {
	role role
	kind Kind
}

func vocabulary(word string) meaning {
	switch word {
	case "i", "i'll", "i’ll", "will", "my", "move", "moves", "moved", "play", "plays", "played", "is", "please", "best",
		"check", "ch", "checkmate", "mate", "en", "passant", "en-passant", "e.p", "ep":
		return meaning{role: chatter}
	case "to", "on", "at", "onto", "into", "the", "an", "it", "go", "goes", "square", "file", "side", "push", "advance", "advances", "his", "her", "your":
		return meaning{role: linking}
	case "pawn":
		return meaning{naming, Pawn}
	case "knight", "night", "horse":
		return meaning{naming, Knight}
	case "bishop":
		return meaning{naming, Bishop}
	case "rook":
		return meaning{naming, Rook}
	case "queen":
		return meaning{naming, Queen}
	case "king":
		return meaning{naming, King}
	case "takes", "take", "taking", "captures", "capture", "capturing", "recaptures", "x", "×":
		return meaning{role: taking}
	case "from":
		return meaning{role: leaving}
	case "with":
		return meaning{role: using}
	case "promote", "promotes", "promoting", "promoted", "promotion", "underpromote", "underpromotes", "equals", "becomes", "=":
		return meaning{role: promoting}
	case "castle", "castles", "castling", "castled":
		return meaning{role: castling}
	case "kingside", "short":
		return meaning{role: shortSide}
	case "queenside", "long":
		return meaning{role: longSide}
	case "white":
		return meaning{role: whiteSide}
	case "black":
		return meaning{role: blackSide}
	}
	return meaning{}
}

// A phrase is what a move in words says. Unlike a spelling it may leave out
// the target, as "bishop takes knight" and "castle" do.
type phrase struct {
	side                     role // of the mover, if it is named
	castles                  bool
	wings                    []wing
	mover, victim, promotion Kind
	origin, target           string // the origin may be only a file
	targetFile               string // in place of a target
	takes, promotes          bool

	last role // that said anything
}

// parsePhrase reads "knight to f3", "e takes d5", "castle long" and the like.
// Every word must have a place, so "e4 or d4" and "not e4" are no moves.
func parsePhrase(text string) (phrase, bool) {
	var said phrase
	if len(text) > longestMove {
		return said, false
	}
	if from, to, ok := cutFileCapture(inLatinLetters(text)); ok {
		return phrase{mover: Pawn, takes: true, origin: from, targetFile: to}, true
	}
	words, spoken := phraseWords(text), false
	for i, word := range words {
		next := meaning{}
		if i+1 < len(words) {
			next = vocabulary(words[i+1])
		}
		m := vocabulary(word)
		switch {
		case word == "and" && next.role == promoting:
		case word == "a" && next.role == naming && (said.takes || said.target != "" || said.promotes || next.kind != Pawn && next.kind != Rook):
		case m.role == unknownWord && !said.addPlace(word), m.role != unknownWord && !said.add(m):
			return said, false
		}
		spoken = spoken || m.role != unknownWord
	}
	return said, spoken && said.complete()
}

// cutFileCapture reads the "ed" or "exd" by which a score sheet has a pawn take.
func cutFileCapture(text string) (from, to string, ok bool) {
	if len(text) == len("exd") && (text[1] == 'x' || text[1] == ':') {
		text = text[:1] + text[2:]
	}
	if len(text) != len("ed") || text[0]-'a' > fileH || text[1]-'a' > fileH {
		return "", "", false
	}
	return text[:1], text[1:], distance(int(text[0]), int(text[1])) == 1
}

var spokenForms = strings.NewReplacer(
	"'s ", " ", "’s ", " ", "-", " ", "=", " = ",
	" one ", " 1 ", " two ", " 2 ", " three ", " 3 ", " four ", " 4 ", " five ", " 5 ", " six ", " 6 ", " seven ", " 7 ", " eight ", " 8 ")

// phraseWords splits text, and joins "king's side" and "e four" into one word each.
func phraseWords(text string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(spokenForms.Replace(strings.ToLower(inLatinLetters(text))+" "), isBlank) {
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

// add takes a word of the vocabulary, and reports whether it has a place.
func (f *phrase) add(m meaning) bool {
	switch m.role {
	case naming:
		return f.addPiece(m.kind)
	case taking:
		f.takes = true
		f.makeTargetOrigin()
	case promoting:
		f.promotes = true
	case castling:
		f.castles = true
	case shortSide:
		f.wings = append(f.wings, kingside)
	case longSide:
		f.wings = append(f.wings, queenside)
	case whiteSide, blackSide:
		if f.side == unknownWord && !f.takes {
			f.side = m.role
		}
		return true
	case leaving, using:
	default:
		return true
	}
	f.last = m.role
	return true
}

func (f *phrase) addPiece(kind Kind) bool {
	slot := &f.mover
	switch {
	case f.promotes && kind != Pawn:
		slot = &f.promotion
	case f.last == using:
	case f.takes && (f.target == "" || kind == Pawn):
		slot = &f.victim
	case f.target != "" && f.mover <= Pawn && kind != Pawn: // "e8 queen", unless it goes on like "d1 queen to h5"
		slot = &f.promotion
	}
	free := *slot == NoKind
	*slot = kind
	return free
}

// addPlace takes a square, a file, or the "exd8" of "exd8 promoting to a rook".
func (f *phrase) addPlace(word string) bool {
	isFile := len(word) == 1 && isSmallFile(word)
	_, isSquare := ParseSquare(word)
	switch {
	case isFile, isSquare && (f.last == leaving || f.last == using && f.target != ""):
		free := f.origin == ""
		f.origin = word
		if isSquare && f.last == leaving {
			f.last = unknownWord
		}
		return free && (f.takes || f.target == "" || isSquare)
	case isSquare:
		f.makeTargetOrigin()
	default:
		if s, ok := parseSpelling(word); !ok || s.castles || s.kind != NoKind || s.promotion != NoKind || f.origin != "" || !isDigit(word[len(word)-1]) {
			return false
		}
		f.origin, word = strings.TrimSuffix(word[:len(word)-2], "x"), word[len(word)-2:]
	}
	free := f.target == ""
	f.target = word
	return free
}

// makeTargetOrigin is for when the square that came first turns out to be
// where the piece stands.
func (f *phrase) makeTargetOrigin() {
	if f.origin != "" || f.target == "" {
		return
	}
	f.origin, f.target = f.target, ""
	if f.mover == NoKind && !f.promotes {
		f.mover, f.promotion = f.promotion, NoKind
	}
}

func (f *phrase) complete() bool {
	if f.castles {
		return len(slices.Compact(f.wings)) <= 1 && f.origin+f.target == "" && !f.takes && !f.promotes && (f.mover == NoKind || f.mover == King)
	}
	if f.promotion != NoKind && !f.promotes && !strings.ContainsAny(f.target, "18") {
		return false
	}
	return f.wings == nil && (f.target != "" || f.promotes || f.takes && (f.mover != NoKind || f.victim != NoKind || f.origin != ""))
}
