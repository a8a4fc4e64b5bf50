package chess

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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

func knownLanguages() []Language {
	var all []Language
	for l := english; int(l) < len(languages); l++ {
		all = append(all, l)
	}
	return all
}

// ParseLanguage reads a code such as "de" or "pt-BR", or a language's name.
func ParseLanguage(name string) (Language, error) {
	key, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "_", "-"), "-")
	var codes []string
	for _, l := range knownLanguages() {
		if key == l.String() || strings.EqualFold(key, l.name()) || slices.Contains(strings.Fields(languages[l].aliases), key) {
			return l, nil
		}
		codes = append(codes, l.String())
	}
	return anyLanguage, sentence("The piece letters of " + quote(name) + " are not known here. Choose " + joinWords(codes, "or") + ".")
}

// String returns the two letters of ISO 639, or "" for the zero Language.
func (l Language) String() string {
	if int(l) >= len(languages) {
		return ""
	}
	return languages[l].code
}

func (l Language) name() string { return languages[l].name }

func (l Language) isForeign() bool { return l > english && int(l) < len(languages) }

// A pieceLetter is a letter, as it was written, and what it means.
type pieceLetter struct {
	text string
	kind Kind
}

// cutLetter takes a piece's letter, in either case, off the front of text.
func (l Language) cutLetter(text string) (letter pieceLetter, rest string) {
	kind := King
	for forms := range strings.SplitSeq(languages[l].letters, " ") {
		for form := range strings.SplitSeq(forms, "/") {
			if len(form) <= len(text) && strings.EqualFold(form, text[:len(form)]) {
				return pieceLetter{text[:len(form)], kind}, text[len(form):]
			}
		}
		kind--
	}
	return pieceLetter{}, text
}

// legend returns "K (king), Q (queen), R (rook), B (bishop) and N (knight)".
func (l Language) legend() string {
	var names []string
	for i, forms := range strings.Fields(languages[l].letters) {
		letter, _, _ := strings.Cut(forms, "/")
		names = append(names, letter+" ("+(King-Kind(i)).String()+")")
	}
	return joinWords(names, "and")
}

// betrays reports whether a letter is reason enough to think of l unasked. It
// is not if a commoner language gives it to another piece, or a slip in English
// would move a Finnish knight. R for a king is too widespread to leave out.
func (l Language) betrays(letter pieceLetter) bool {
	if letter.kind == NoKind || isSmallFile(letter.text) {
		return false
	}
	if letter.text == "R" && letter.kind == King && l <= lastCommonLanguage {
		return true
	}
	for commoner := english; commoner < l && commoner <= lastCommonLanguage; commoner++ {
		if theirs, rest := commoner.cutLetter(letter.text); rest == "" && (commoner == english || theirs.kind != letter.kind) {
			return false
		}
	}
	return true
}

// isSmallFile reports whether text opens with a file in lower case.
func isSmallFile(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	r = latinLookalike(r)
	return 'a' <= r && r <= 'h'
}

// figurine names a piece in no language, and is never taken for a file.
func figurine(k Kind) string {
	if k == NoKind {
		return ""
	}
	return string('♔' + rune(King-k))
}

// A translation is a move that was written with a language's own letters.
type translation struct {
	spelling
	letter pieceLetter
}

// translate reads text as l means it. It reports false if text has no letter
// of l's, and so means what it does in English.
func (l Language) translate(text string) (t translation, ok bool) {
	text = withoutMoveNumber(text)
	if isUCI(text) {
		return t, false
	}
	if letter, rest := l.cutLetter(text); letter.kind != NoKind {
		t.spelling, ok = parseSpelling(figurine(letter.kind) + inLatinLetters(rest))
		if ok && !meansFile(text, &t.spelling) {
			t.letter = letter
			return t, true
		}
	}
	move := text[:strings.LastIndexAny(text, "18")+1]
	letter, marks := l.cutLetter(strings.TrimLeft(text[len(move):], "=/( "))
	if letter.kind == NoKind || letter.kind == King || strings.ContainsFunc(marks, unicode.IsLetter) {
		return t, false
	}
	t.letter = letter
	t.spelling, ok = parseSpelling(inLatinLetters(move) + figurine(letter.kind) + strings.TrimPrefix(marks, ")"))
	return t, ok
}

// meansFile reports whether the first letter of text, which could be a piece,
// is better taken for a file: in d2d4, D2D4 and dxe4, but not in dh5.
func meansFile(text string, asPiece *spelling) bool {
	s, ok := parseSpelling(inLatinLetters(text))
	switch {
	case !ok || s.kind != NoKind:
		return false
	case s.hasOrigin():
		return isSmallFile(text) || asPiece.capitalled
	}
	return isSmallFile(text) && distance(s.origins.First().File(), s.to.File()) <= 1
}

// isUCI reports whether text is a move as programs write it, in every language.
func isUCI(text string) bool {
	if len(text) == len("e7e8q") && strings.IndexByte("qrbn", text[4]) >= 0 {
		text = text[:4]
	}
	return plainCoordinates(text) != NoMove && text[0] >= 'a' && text[2] >= 'a'
}
