package repair

import (
	"iter"
	"strings"
)

// A Section is a stretch of a file: one game, or prose that is part of none.
type Section struct {
	Start, End int
	Line       int  // of Start, from 1
	Prose      bool // a title, a signature or the like
	lastTag    int  // its offset
}

// Sections cuts a file up. It plays no moves, so a fault in one game costs the
// others nothing. Text with no game at all counts as one, so that reading it
// finds the moves among its prose or says what is wrong.
func Sections(text string) iter.Seq[Section] {
	return func(yield func(Section) bool) {
		s, counted, line := newLexer(text, 0), 0, 1
		lineAt := func(offset int) int {
			counted, line = offset, line+strings.Count(text[counted:offset], "\n")
			return line
		}
		var prose Section // the first since the last game
		games := 0
		for t := s.next(); t.kind != kindEnd; {
			first, seen := t.Offset, progress{}
			for ; t.kind != kindEnd && !seen.endsBefore(t, &s); t = s.next() {
				seen.add(t, &s)
			}
			if (!seen.isGame() || seen.amidProse > 0) && !prose.Prose {
				prose = Section{Start: first, End: t.Offset, Line: lineAt(first), Prose: true}
			}
			if !seen.isGame() {
				continue
			}
			first = max(first, seen.amidProse)
			if prose.Prose && !yield(prose) || !yield(Section{Start: first, End: t.Offset, Line: lineAt(first), lastTag: seen.lastTag}) {
				return
			}
			prose = Section{}
			games++
		}
		if games == 0 {
			yield(Section{End: len(text), Line: 1})
		} else if prose.Prose {
			yield(prose)
		}
	}
}

// progress is as much of a game as it takes to tell where the next begins.
type progress struct {
	inProse    bool
	amidProse  int // where a game begins in the middle of a line of prose
	firstTag   string
	lastTag    int
	hasMoves   bool
	hasResult  bool
	afterWords bool // prose has come since the last move or tag
	depth      int
	lastNumber int // on the main line
}

func (p *progress) isGame() bool { return !p.inProse && (p.firstTag != "" || p.hasMoves) }

func (p *progress) add(t Token, s *lexer) {
	if p.inProse {
		p.addProse(t, s)
		return
	}
	switch t.kind {
	case kindTag:
		if p.firstTag == "" {
			p.firstTag = t.Name
		}
		p.lastTag, p.afterWords, p.depth = t.Offset, false, 0
	case kindOpen:
		p.depth++
	case kindClose:
		p.depth = max(p.depth-1, 0)
	case kindNumber:
		if p.depth == 0 {
			p.lastNumber, p.hasResult = moveNumber(t), false
		}
	case kindResult:
		p.hasResult = p.depth == 0
	case kindMove:
		p.hasMoves, p.afterWords = true, false
	case kindWord:
		p.inProse = p.depth == 0 && p.firstTag == "" && !p.hasMoves && p.lastNumber != 1
		p.afterWords = p.afterWords || p.depth == 0
	case kindComment:
		if t.Name == ";" && p.lastNumber == 1 && opensWithMove(t.Text) {
			p.lastNumber++ // the game may go on in there
		}
	case kindEnd, kindMark, kindBroken:
	}
}

// addProse finds the game in "Round 2: 1. e4 e5 1-0". Without its result that
// may be a title.
func (p *progress) addProse(t Token, s *lexer) {
	switch {
	case p.amidProse == 0 && opensGame(t, s):
		p.amidProse = t.Offset
	case p.amidProse > 0 && t.kind == kindResult:
		*p = progress{amidProse: p.amidProse, hasMoves: true, hasResult: true}
	}
}

func opensGame(t Token, s *lexer) bool {
	return t.kind == kindNumber && moveNumber(t) == 1 && s.peek().kind == kindMove
}

// endsBefore reports whether t is the first token of another section.
func (p *progress) endsBefore(t Token, s *lexer) bool {
	if p.inProse {
		return t.kind == kindTag || t.startsLine && (t.afterGap || p.amidProse == 0) && opensGame(t, s) && !s.numbersBlack(t)
	}
	if p.depth > 0 && t.kind != kindTag {
		return false // not even in a variation that follows the result
	}
	switch t.kind {
	case kindTag:
		// An empty line alone is not enough: ChessBase leaves some among the tags.
		return p.hasMoves || p.hasResult || (t.afterGap || p.afterWords) && t.Name == p.firstTag || t.afterGap && p.afterWords
	case kindNumber:
		n := moveNumber(t)
		if p.hasResult {
			// People add moves to an unfinished game without deleting its "*".
			return n == 1 || p.lastNumber == 0 || n != p.lastNumber && n != p.lastNumber+1 || s.peek().kind == kindWord
		}
		return n == 1 && p.hasMoves && (t.afterGap && p.lastNumber > 1 || t.startsLine && p.afterWords && !s.numbersBlack(t))
	case kindMove, kindWord:
		return p.hasResult
	default:
		return false
	}
}
