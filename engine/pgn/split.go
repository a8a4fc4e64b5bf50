package pgn

import "iter"

// A section is a stretch of a file: one game, or prose that is part of none.
type section struct {
	start, end int
	line       int  // of start, from 1
	lastTag    int  // its offset
	prose      bool // a title, a signature or the like
}

// sections cuts a file up. It plays no moves, so a fault in one game costs the
// others nothing. Text with no game at all counts as one, so that reading it
// finds the moves among its prose or says what is wrong.
func sections(text string) iter.Seq[section] {
	return func(yield func(section) bool) {
		s, lines := tidy(text, 0), lineCounter{line: 1}
		var prose section // the first since the last game
		games := 0
		for t := s.next(); t.kind != tokenEnd; {
			first, seen := t.offset, progress{}
			for ; t.kind != tokenEnd && !seen.endsBefore(t, &s); t = s.next() {
				seen.add(t, &s)
			}
			if (!seen.isGame() || seen.amidProse > 0) && !prose.prose {
				prose = section{start: first, end: t.offset, line: lines.at(text, first), prose: true}
			}
			if !seen.isGame() {
				continue
			}
			first = max(first, seen.amidProse)
			if prose.prose && !yield(prose) || !yield(section{start: first, end: t.offset, line: lines.at(text, first), lastTag: seen.lastTag}) {
				return
			}
			prose = section{}
			games++
		}
		if games == 0 {
			yield(section{end: len(text), line: 1})
		} else if prose.prose {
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

func (p *progress) add(t token, s *tidier) {
	if p.inProse {
		p.addProse(t, s)
		return
	}
	switch t.kind {
	case tokenTag:
		if p.firstTag == "" {
			p.firstTag = t.name
		}
		p.lastTag, p.afterWords, p.depth = t.offset, false, 0
	case tokenOpen:
		p.depth++
	case tokenClose:
		p.depth = max(p.depth-1, 0)
	case tokenNumber:
		if p.depth == 0 {
			p.lastNumber, p.hasResult = moveNumber(t), false
		}
	case tokenResult:
		p.hasResult = p.depth == 0
	case tokenMove:
		p.hasMoves, p.afterWords = true, false
	case tokenWord:
		p.inProse = p.depth == 0 && p.firstTag == "" && !p.hasMoves && p.lastNumber != 1
		p.afterWords = p.afterWords || p.depth == 0
	case tokenComment:
		if t.name == ";" && p.lastNumber == 1 && opensWithMove(t.text) {
			p.lastNumber++ // the game may go on in there
		}
	case tokenEnd, tokenMark, tokenBroken:
	}
}

// addProse finds the game in "Round 2: 1. e4 e5 1-0". Without its result that
// may be a title.
func (p *progress) addProse(t token, s *tidier) {
	switch {
	case p.amidProse == 0 && opensGame(t, s):
		p.amidProse = t.offset
	case p.amidProse > 0 && t.kind == tokenResult:
		*p = progress{amidProse: p.amidProse, hasMoves: true, hasResult: true}
	}
}

func opensGame(t token, s *tidier) bool {
	return t.kind == tokenNumber && moveNumber(t) == 1 && s.peek().kind == tokenMove
}

// endsBefore reports whether t is the first token of another section.
func (p *progress) endsBefore(t token, s *tidier) bool {
	if p.inProse {
		return t.kind == tokenTag || t.startsLine && (t.afterGap || p.amidProse == 0) && opensGame(t, s) && !s.numbersBlack(t)
	}
	if p.depth > 0 && t.kind != tokenTag {
		return false // not even in a variation that follows the result
	}
	switch t.kind {
	case tokenTag:
		// An empty line alone is not enough: ChessBase leaves some among the tags.
		return p.hasMoves || p.hasResult || (t.afterGap || p.afterWords) && t.name == p.firstTag || t.afterGap && p.afterWords
	case tokenNumber:
		n := moveNumber(t)
		if p.hasResult {
			// People add moves to an unfinished game without deleting its "*".
			return n == 1 || p.lastNumber == 0 || n != p.lastNumber && n != p.lastNumber+1 || s.peek().kind == tokenWord
		}
		return n == 1 && p.hasMoves && (t.afterGap && p.lastNumber > 1 || t.startsLine && p.afterWords && !s.numbersBlack(t))
	case tokenMove, tokenWord:
		return p.hasResult
	default:
		return false
	}
}
