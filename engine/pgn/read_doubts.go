package pgn

import (
	"iter"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// A reading settles what only the whole of a game can. The standard's comes
// first, and another is tried only where that makes no sense, so a game is
// parsed once, or at the very most eight times.
type reading struct {
	language           chess.Language
	semicolonsSeparate bool
	unclosed           int // the offset of a ( that has no ), if it is not 0
}

// read parses one game in the reading that makes sense of it.
func (f *file) read(s section) *parser {
	p := f.settleSemicolons(s)
	if p.err != nil && f.PlyGiven && p.game != nil && p.plies() >= f.Ply {
		p.stopBeforeFault()
	}
	return p
}

// settleSemicolons takes ";" for the start of a comment, unless the game makes
// sense only with the moves after it.
func (f *file) settleSemicolons(s section) *parser {
	standard := f.settleLanguage(s, reading{language: f.Language})
	comment := standard.semicolon
	endsThere := comment.kind == tokenComment && standard.plies() == standard.pliesAtSemicolon
	if standard.err == nil && !endsThere && (comment.kind != tokenComment || !standard.misnumbered) || !strings.Contains(f.text[s.start:s.end], ";") {
		return standard
	}
	other := f.settleLanguage(s, reading{language: f.Language, semicolonsSeparate: true})
	longer, isList := other.plies() > standard.plies(), strings.Contains(comment.text, ";")
	isComplete := standard.result.kind == tokenResult && !isList && !standard.misnumbered
	switch {
	case standard.err == nil && isComplete:
	case other.err == nil && (standard.err != nil || longer && (endsThere || !other.misnumbered)):
		other.warnAt(max(comment.offset, s.start), "Semicolons were read as standing between moves. In PGN one starts a comment, but the game makes no sense that way.")
		return other
	case other.err != nil && (longer && (standard.err != nil || standard.misnumbered) || endsThere && isList):
		return other
	}
	if endsThere && (longer || !isComplete) {
		standard.warn(comment, "A semicolon starts a comment, so the moves after it on this line were not played.")
	}
	return standard
}

// settleLanguage looks for the language of a main line that fails in English.
func (f *file) settleLanguage(s section, r reading) *parser {
	p := f.settleBrackets(s, r)
	if p.err == nil || p.game == nil || r.language != 0 {
		return p
	}
	language, warning, doubt := p.game.Start().GuessLanguage(slices.Values(slices.Collect(p.mainLineWords())))
	if doubt != nil {
		p.err = &Error{Line: p.err.Line, why: doubt.Error(), cause: doubt}
	}
	if language == 0 {
		return p
	}
	r.language = language
	p = f.settleBrackets(s, r)
	p.warnings = append([]string{warning}, p.warnings...)
	return p
}

// mainLineWords yields what looks like a move outside all side lines.
func (p *parser) mainLineWords() iter.Seq[string] {
	return func(yield func(string) bool) {
		s := tidy(p.text, p.firstMove)
		s.semicolonsSeparate, s.noughts, s.last, s.inMoves = p.semicolonsSeparate, p.noughts, tokenNumber, true
		for t, plies := s.next(), 0; t.kind != tokenEnd && plies < game.MaxPlies; t = s.next() {
			if t.kind != tokenMove || s.depth > 0 {
				continue
			}
			if plies++; !yield(t.text) {
				return
			}
		}
	}
}

// settleBrackets tries again if a side line turned out to have no end.
func (f *file) settleBrackets(s section, r reading) *parser {
	p := f.parse(s, r)
	if r.unclosed = p.neverClosed; r.unclosed == 0 {
		return p
	}
	return f.parse(s, r)
}
