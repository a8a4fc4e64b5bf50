package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/plaintext"
)

// A Language is a set of piece letters. The zero Language is none in
// particular: English comes first, and another is read only where English
// makes no sense.
type Language uint8

const (
	anyLanguage Language = iota
	english
	lastCommonLanguage = english + 7
)

// languages has the letters for king, queen, rook, bishop and knight, with a
// slash between those for one piece. The common languages come first. Russian
// and Ukrainian are often typed with the Latin letters that look the same.
var languages = [...]struct{ code, name, aliases, letters string }{
	english: {"en", "English", "", "K Q R B N"},
	{"de", "German", "deutsch", "K D T L S"},
	{"fr", "French", "français francais", "R D T F C"},
	{"es", "Spanish", "español espanol", "R D T A C"},
	{"it", "Italian", "italiano", "R D T A C"},
	{"nl", "Dutch", "nederlands", "K D T L P"},
	{"pt", "Portuguese", "português portugues", "R D T B C"},
	{"ru", "Russian", "русский", "Кр/Кp/Kр/Kp/Kr Ф Л С/C К/K"},
	{"bg", "Bulgarian", "български", "Ц Д Т О К"},
	{"ca", "Catalan", "català", "R D T A C"},
	{"cs", "Czech", "čeština", "K D V S J"},
	{"da", "Danish", "dansk", "K D T L S"},
	{"et", "Estonian", "eesti", "K L V O R"},
	{"fi", "Finnish", "suomi", "K D T L R"},
	{"hr", "Croatian", "hrvatski", "K D T L S"},
	{"hu", "Hungarian", "magyar", "K V B F H"},
	{"id", "Indonesian", "indonesia", "R M B G K"},
	{"is", "Icelandic", "íslenska", "K D H B R"},
	{"lt", "Lithuanian", "lietuvių", "K V B R Ž"},
	{"lv", "Latvian", "latviešu", "K D T L Z"},
	{"no", "Norwegian", "norsk nb nn", "K D T L S"},
	{"pl", "Polish", "polski", "K H W G S"},
	{"ro", "Romanian", "română", "R D T N C"},
	{"sk", "Slovak", "slovenčina", "K D V S J"},
	{"sl", "Slovene", "slovenian slovenščina", "K D T L S"},
	{"sr", "Serbian", "srpski српски", "К/K Д/D Т/T Л/L С/S"},
	{"sv", "Swedish", "svenska", "K D T L S"},
	{"tr", "Turkish", "türkçe", "Ş/S V K F A"},
	{"uk", "Ukrainian", "українська", "Кр/Кp/Kр/Kp/Kr Ф Т/T С/C К/K"},
}

// ParseLanguage reads a code such as "de" or "pt-BR", or a language's name.
func ParseLanguage(name string) (Language, error) {
	key, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-"), "-")
	var codes []string
	for l := english; int(l) < len(languages); l++ {
		if key == l.String() || strings.EqualFold(key, l.name()) || slices.Contains(strings.Fields(languages[l].aliases), key) {
			return l, nil
		}
		codes = append(codes, l.String())
	}
	return anyLanguage, plaintext.Error("The piece letters of " + plaintext.Quote(name) + " are not known here. Choose " + plaintext.List(codes, "or") + ".")
}

// String returns the two letters of ISO 639, or "" for the zero Language.
func (l Language) String() string {
	if int(l) >= len(languages) {
		return ""
	}
	return languages[l].code
}

func (l Language) name() string { return languages[l].name }

// IsForeign reports whether l is a language other than English.
func (l Language) IsForeign() bool { return l > english && int(l) < len(languages) }

// A letter is how a language writes a piece.
type letter struct {
	text  string
	piece Piece
}

// alphabets has the letters of each language.
var alphabets = func() (all [len(languages)][]letter) {
	for l := range languages {
		for i, forms := range strings.Fields(languages[l].letters) {
			for form := range strings.SplitSeq(forms, "/") {
				all[l] = append(all[l], letter{form, king - Piece(i)})
			}
		}
	}
	return all
}()

// cutLetter takes a piece's letter, in either case, off the front of text.
func (l Language) cutLetter(text string) (found letter, rest string) {
	for _, own := range alphabets[l] {
		if n := len(own.text); n <= len(text) && strings.EqualFold(own.text, text[:n]) {
			return letter{text[:n], own.piece}, text[n:]
		}
	}
	return letter{}, text
}

// legend returns "K (king), Q (queen), R (rook), B (bishop) and N (knight)".
func (l Language) legend() string {
	var names []string
	for _, own := range slices.CompactFunc(slices.Clone(alphabets[l]), func(a, b letter) bool { return a.piece == b.piece }) {
		names = append(names, own.text+" ("+pieceNames[own.piece]+")")
	}
	return plaintext.List(names, "and")
}

// figurine names the piece in no language, and is never taken for a file.
func (l letter) figurine() string {
	return [...]string{"", "♙", "♘", "♗", "♖", "♕", "♔"}[l.piece]
}

// translate reads a bare move as l means it. With no letter of l's, it means
// what it does in English, and found is the zero letter.
func (l Language) translate(text string) (m Move, found letter) {
	if isUCI(text) {
		return m, letter{}
	}
	if at := strings.IndexAny(text, "x:") + 1; at > 1 { // as in LxSc6
		if found, _ = l.cutLetter(text[at:]); found.piece != noPiece && squareOf(strings.TrimRight(text[at+len(found.text):], "+#")) != 0 {
			text = text[:at] + found.figurine() + text[at+len(found.text):]
		}
	}
	if found, rest := l.cutLetter(text); found.piece != noPiece {
		if m, ok := ParseAlgebraic(found.figurine() + latinise(rest)); ok && !meansFile(text, m.Capitals) {
			return m, found
		}
	}
	move := text[:strings.LastIndexAny(text, "18")+1]
	found, marks := l.cutLetter(strings.TrimLeft(text[len(move):], "=/( "))
	if found.piece != noPiece && found.piece != king && !strings.ContainsFunc(marks, unicode.IsLetter) {
		if m, ok := ParseAlgebraic(latinise(move) + found.figurine() + strings.TrimPrefix(marks, ")")); ok {
			return m, found
		}
	}
	return m, letter{}
}

// meansFile reports whether the first letter of text, which could be a piece,
// is better taken for a file: in d2d4, D2D4 and dxe4, but not in dh5.
func meansFile(text string, inCapitals bool) bool {
	m, ok := ParseAlgebraic(latinise(text))
	switch {
	case !ok || m.Piece != noPiece:
		return false
	case m.From.isOne():
		return isSmallFile(text) || inCapitals
	}
	const aFile, hFile Squares = 0x0101010101010101, 0x8080808080808080
	return isSmallFile(text) && m.To&(m.From|m.From&^aFile>>1|m.From&^hFile<<1) != 0
}

// isSmallFile reports whether text opens with a file in lower case.
func isSmallFile(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	r = latinLookalike(r)
	return 'a' <= r && r <= 'h'
}

// isUCI reports whether text is a move as programs write it, in every language.
func isUCI(text string) bool {
	if len(text) == len("e7e8q") && strings.IndexByte("qrbn", text[4]) >= 0 {
		text = text[:4]
	}
	return isCoordinates(text) && text[0] >= 'a' && text[2] >= 'a'
}

func isCoordinates(text string) bool {
	return len(text) == len("e2e4") && squareOf(text[:2]) != 0 && squareOf(text[2:]) != 0
}
