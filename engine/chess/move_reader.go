package chess

// A MoveReader reads moves as people type them, given what else is known of
// them. The zero MoveReader is [Position.ParseMove].
type MoveReader struct {
	// Language gives the piece letters. English ones that it has no use for
	// keep their meaning, and so does a move in UCI.
	Language Language
	// InRecord is for a move in the record of a game. It may pass the turn, as
	// in [Position.ParseMoveOrPass]. It has no language of its own, as
	// [Position.Language] finds the whole line's, and no brackets, which there
	// mark a side line.
	InRecord bool
}

// Move finds the one legal move that text names in p. Its warning and errors
// are those of [Position.ParseMove].
func (r MoveReader) Move(p *Position, text string) (m Move, warning string, err error) {
	if m := plainCoordinates(text); m != NoMove && p.IsLegal(m) && (r.Language <= english || isUCI(text)) {
		return m, "", nil
	}
	if r.InRecord && isNullMove(text) {
		return p.pass(text)
	}
	tidied := text
	s, ok := parseSpelling(text)
	if !ok {
		if r.InRecord && hasOuterBracket(text) {
			return NoMove, "", &InvalidMoveError{Input: text, language: r.Language}
		}
		tidied = unwrapMove(text)
		s, ok = parseSpelling(inLatinLetters(tidied))
	}
	if r.Language.isForeign() {
		if t, ok := p.translate(r.Language, tidied); ok {
			return p.resolve(t.spelling, text)
		}
	}
	if !ok {
		if said, ok := parsePhrase(tidied); ok {
			return p.resolvePhrase(&said, text)
		}
	}
	if r.Language == anyLanguage && !r.InRecord && (!ok || !p.couldMean(s)) {
		if guesses := p.guesses(tidied); guesses != nil {
			return p.chooseGuess(text, guesses)
		}
	}
	if !ok {
		return NoMove, "", &InvalidMoveError{Input: text, language: r.Language}
	}
	if m, warning, err = p.resolve(s, text); err == nil && warning == "" && r.Language == anyLanguage {
		warning = p.rivalWarning(tidied, &s, m)
	}
	return m, warning, err
}

// translate is [Language.translate], but leaves the like of C1e3 to be
// coordinates with a phone's capital unless a piece's move fits it.
func (p *Position) translate(l Language, text string) (translation, bool) {
	t, ok := l.translate(text)
	if ok && t.kind != NoKind && plainCoordinates(lowerFirst(text)) != NoMove && p.legalOrigins(&t.spelling) == 0 {
		return t, false
	}
	return t, ok
}

func lowerFirst(text string) string { return string(rune(lower(text[0]))) + text[1:] }

func (p *Position) pass(text string) (m Move, warning string, err error) {
	if p.InCheck() {
		return NoMove, "", p.refuse(text, p.explainPassInCheck())
	}
	return NullMove, "A null move passed the turn, which analysis may do but a real game may not.", nil
}
