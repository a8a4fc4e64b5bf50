package pgn

import (
	"errors"
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// word reads what has not the shape of a move, but may yet be one.
func (p *parser) word(t token) *Error {
	if strings.ContainsFunc(t.text, unicode.IsDigit) {
		_, _, err := p.moves.Move(p.game.Position(), t.text)
		if _, unreadable := errors.AsType[*chess.InvalidMoveError](err); !unreadable {
			return p.move(t)
		}
	}
	cause := &chess.InvalidMoveError{Input: t.text}
	return p.prose(t, "", cause)
}

// prose passes over the words that begin at t, if the main line is sound
// without them. Otherwise it fails with why, or with the text of cause.
func (p *parser) prose(t token, why string, cause error) *Error {
	explain := func() string {
		if cause != nil {
			return cause.Error()
		}
		return why
	}
	if len(p.forks) > 0 {
		if !p.hasWarnedEnough() {
			why = explain()
		}
		return p.dropSideLine(t, why)
	}
	w := p.skipProse(t)
	if w.spoken {
		p.spoken++
	}
	text := strings.TrimSpace(p.text[t.offset:w.end])
	result, isResult := game.Undecided, false
	if !w.resumes && !w.hasMoves {
		result, isResult = resultInWords(firstLine(text))
	}
	switch {
	case isResult && (p.game.Ply() > 0 || len(p.record.Tags) > 0):
		p.warnOf(t, "%.40q was read as the end of the game.", firstLine(text))
		if result != game.Undecided {
			p.result = token{kind: tokenResult, text: string(result), offset: t.offset}
		}
		p.addComment(firstLine(text))
	case p.moveIsDue, w.hidesMoves, !w.resumes && p.couldBeLastMove(t, text, w):
		return p.failHere(t, explain(), cause)
	default:
		p.warnOf(t, "The text that begins %.24q is not a move, and was passed over.", t.text)
		p.textSkipped = true
	}
	return nil
}

// couldBeLastMove reports whether the text that ends a game could be a move
// that was mistyped or cut short, or shows that there is no game at all.
func (p *parser) couldBeLastMove(first token, text string, w proseRun) bool {
	switch {
	case p.game.Ply() == 0:
		return len(p.record.Tags) == 0 || w.hasMoves
	case p.lineHasMove && first.text == firstLine(text):
		return true
	}
	return (!first.afterGap || first.text == text) && isScrap(first)
}

// isScrap reports whether a word is more like part of a move than like prose.
func isScrap(t token) bool {
	const longestMove = len("Nb1xd2+")
	return t.kind == tokenNumber && !t.startsLine || t.kind == tokenWord && len(t.text) <= longestMove &&
		(strings.ContainsFunc(t.text, unicode.IsDigit) || len(t.text) <= len("Nxe") && strings.Trim(t.text, "KQRBNPOabcdefghx-+") == "")
}

// A proseRun is a stretch of words in the main line.
type proseRun struct {
	due     turn
	atStart bool // no move comes before it
	ownLine bool // it has reached a line with no move of the game
	apart   bool // it has passed an empty line
	inChat  bool // every move so far came after a speaker's name

	end        int
	resumes    bool // the game goes on after it
	spoken     bool // with a move after a speaker's name
	hasMoves   bool
	hidesMoves bool // some of which may be the game's
}

// skipProse stops before the number of the move that is due, before a result
// that no other move precedes, or at the end. Prose on lines of its own may
// speak of moves, but no line may begin with one.
func (p *parser) skipProse(first token) proseRun {
	w := proseRun{due: turnOf(p.game.Position()), atStart: p.game.Ply() == 0, ownLine: !p.lineHasMove}
	w.apart, w.inChat = first.afterGap || w.atStart, !w.atStart && p.spoken == p.game.Ply()
	for previous := first; ; {
		before := p.tidier
		t := p.next()
		if w.end = t.offset; t.blemish == strayBrace && !w.hasMoves { // so it was a comment that lacks its {
			w.resumes = true
			return w
		}
		w.add(t, previous, &p.tidier)
		if w.resumes || w.hidesMoves || t.kind == tokenEnd || t.kind == tokenResult && !w.hasMoves && !w.atStart {
			p.tidier = before
			return w
		}
		previous = t
	}
}

func (w *proseRun) add(t, previous token, s *tidier) {
	w.ownLine, w.apart = w.ownLine || t.startsLine, w.apart || t.afterGap
	named := previous.kind == tokenWord && strings.HasSuffix(previous.text, ":")
	if named && w.inChat && w.addSpoken(t, *s) {
		return
	}
	switch t.kind {
	case tokenNumber:
		if ahead := *s; ahead.next().kind == tokenMove {
			w.resumes = s.numbered(t) == w.due && (w.atStart || t.startsLine || !w.ownLine && !w.hasMoves)
			w.hidesMoves = !w.resumes && (t.startsLine || !w.apart && (s.numbered(t) > w.due+1 || ahead.next().kind == tokenMove))
		}
	case tokenMove:
		w.resumes = w.atStart && !w.hasMoves && (t.startsLine || named)
		w.hidesMoves = !w.resumes && (!w.ownLine || t.startsLine)
		w.hasMoves = w.hasMoves || !w.resumes
	case tokenComment:
		w.hidesMoves = t.name == ";" && !w.apart && opensWithMove(t.text)
	default:
	}
	w.spoken = named && w.resumes
}

// addSpoken reports whether a line of a chat opens with a move. Alone it is the
// game's, but with more words it may be only a remark.
func (w *proseRun) addSpoken(t token, ahead tidier) bool {
	if t.kind == tokenNumber {
		t = ahead.next()
	}
	if t.kind != tokenMove {
		return false
	}
	after := ahead.next()
	w.resumes = after.startsLine || after.kind == tokenEnd || after.kind == tokenResult
	w.spoken, w.hidesMoves = w.resumes, !w.resumes
	return true
}
