package chess

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A guess is a legal move that text is in some language other than English.
type guess struct {
	move     Move
	language Language
	letter   pieceLetter
}

func (g guess) meaning() string {
	return fmt.Sprintf("%s, where %s is a %s", g.language.name(), g.letter.text, g.letter.kind)
}

// guesses returns each such move once, with the commonest language that has it.
func (p *Position) guesses(text string) []guess {
	var found []guess
	for _, l := range suspectedLanguages(slices.Values([]string{text})) {
		t, ok := l.translate(text)
		if !ok || !l.betrays(t.letter) {
			continue
		}
		for _, m := range p.readings(t.spelling) {
			// Only a pawn's promotion can betray a language, not a stray letter after any move.
			stray := t.promotion != NoKind && m.Promotion() == NoKind
			if !stray && !slices.ContainsFunc(found, func(g guess) bool { return g.move == m }) {
				found = append(found, guess{m, l, t.letter})
			}
		}
	}
	return found
}

// chooseGuess plays the only guess, and refuses to choose among several.
func (p *Position) chooseGuess(text string, guesses []guess) (Move, string, error) {
	if g := guesses[0]; len(guesses) == 1 {
		return g.move, fmt.Sprintf("%s was read as %s, so the move is %s.", quoteMove(text), g.meaning(), p.SAN(g.move)), nil
	}
	var moves []Move
	for _, g := range guesses {
		moves = append(moves, g.move)
	}
	return NoMove, "", p.ambiguity(text, moves)
}

// rivalWarning speaks up where a capital that English takes for a pawn is a
// piece elsewhere, as in Dxe4. A move in good English, like Rf1, needs none.
func (p *Position) rivalWarning(text string, s *spelling, m Move) string {
	if s.kind > Pawn || s.castles || s.initialB != 0 || isSmallFile(text) || isSmallFile(withoutMoveNumber(text)) {
		return ""
	}
	for _, g := range p.guesses(text) {
		if g.move != m {
			return fmt.Sprintf("%s was read as English, so the move is %s. In %s, it would be %s.", quoteMove(text), p.SAN(m), g.meaning(), p.SAN(g.move))
		}
	}
	return ""
}

// couldMean reports whether some piece that s could be about would make the
// move on an empty board. Coordinates always mean something.
func (p *Position) couldMean(s spelling) bool {
	if s.castles || s.kind == NoKind && s.hasOrigin() {
		return true
	}
	p.settleInitialB(&s)
	return p.shapedFor(&s) != 0
}

// Language finds the language of a line of moves from p that English fails to
// read: the one that reads furthest, among those with a move that cannot be
// English. The warning names it. With no such language it returns the zero
// Language, and where two give different moves, an [*AmbiguousMoveError].
func (p *Position) Language(line iter.Seq[string]) (l Language, warning string, err error) {
	suspects := suspectedLanguages(line)
	if suspects == nil {
		return anyLanguage, "", nil
	}
	best, rival := p.fit(english, line), fitting{}
	for _, l := range suspects {
		switch f := p.fit(l, line); {
		case !f.betrayed:
		case len(f.moves) > len(best.moves):
			best, rival = f, fitting{}
		case len(f.moves) == len(best.moves) && rival.moves == nil && !slices.Equal(f.moves, best.moves):
			rival = f
		}
	}
	switch {
	case best.language == english:
		return anyLanguage, "", nil
	case rival.moves != nil:
		return anyLanguage, "", p.twoLanguages(best, rival)
	}
	return best.language, fmt.Sprintf("The piece letters were read as %s: %s.", best.language.name(), best.language.legend()), nil
}

// suspectedLanguages returns those that have a letter of the line that could
// betray them, the commonest first, and only one of any that have the same.
func suspectedLanguages(line iter.Seq[string]) []Language {
	const mostLetters = 64 // more are prose
	var letters []rune
	for word := range line {
		for _, r := range word {
			if 'a' <= r && r <= 'h' || strings.ContainsRune("xKQBN", r) || !unicode.IsLetter(r) {
				continue
			}
			if r = unicode.ToUpper(r); len(letters) < mostLetters && !slices.Contains(letters, r) {
				letters = append(letters, r)
			}
		}
	}
	var suspects []Language
	for l := english + 1; l.isForeign() && letters != nil; l++ {
		own := languages[l].letters
		if slices.ContainsFunc(letters, func(r rune) bool { return strings.ContainsRune(own, r) || r == 'P' && strings.Contains(own, "p") }) &&
			!slices.ContainsFunc(suspects, func(other Language) bool { return languages[other].letters == own }) {
			suspects = append(suspects, l)
		}
	}
	return suspects
}

// A fitting is as much of a line as one language can read.
type fitting struct {
	language Language
	words    []string
	moves    []Move
	betrayed bool // by a move that cannot be English
}

func (p *Position) fit(l Language, line iter.Seq[string]) fitting {
	f, at := fitting{language: l}, *p
	for word := range line {
		text := unwrapMove(word)
		readings := at.readingsIn(&f, text)
		if len(readings) != 1 {
			break
		}
		f.words, f.moves = append(f.words, word), append(f.moves, readings[0])
		at.Play(readings[0])
	}
	return f
}

// readingsIn returns what text can be in a line that is wholly in f's language.
func (p *Position) readingsIn(f *fitting, text string) []Move {
	if isNullMove(text) && !p.InCheck() {
		return []Move{NullMove}
	}
	s, isEnglish := parseSpelling(inLatinLetters(text))
	if f.language != english {
		if t, ok := p.translate(f.language, text); ok {
			readings := p.readings(t.spelling)
			if !f.betrayed && len(readings) == 1 {
				f.betrayed = f.language.betrays(t.letter) && (!isEnglish || !p.couldMean(s))
			}
			return readings
		}
		if isEnglish && hasEnglishLetter(text, &s) {
			f.betrayed = false
			return nil
		}
	}
	if isEnglish {
		return p.readings(s)
	}
	if said, ok := parsePhrase(text); ok {
		return p.phraseReadings(&said)
	}
	return nil
}

func hasEnglishLetter(text string, s *spelling) bool {
	return s.kind != NoKind && strings.IndexByte("kqrbnp", lower(withoutMoveNumber(text)[0])) >= 0 || s.initialB == 'B' && !s.hasOrigin()
}

func (p *Position) twoLanguages(a, b fitting) error {
	at, i := *p, 0
	for ; a.moves[i] == b.moves[i]; i++ {
		at.Play(a.moves[i])
	}
	first, second := at.SAN(a.moves[i]), at.SAN(b.moves[i])
	return &AmbiguousMoveError{
		Input: a.words[i], Suggestions: []string{first, second},
		could: "be " + first + " in " + a.language.name() + " or " + second + " in " + b.language.name(),
	}
}
