package repair

import (
	"strings"
	"unicode"

	"github.com/dchess/dchess/engine/game"
)

// prose passes over the words that begin at t, if the main line is sound
// without them. Otherwise cause is the game's fault.
func (g *Game) prose(t Token, cause error) {
	if len(g.forks) > 0 {
		g.dropVariation(t, cause)
		return
	}
	w := g.skipProse(t)
	if w.spoken {
		g.spoken++
	}
	text := strings.TrimSpace(g.text[t.Offset:w.end])
	result, isResult := game.Undecided, false
	if !w.resumes && !w.hasMoves {
		result, isResult = resultInWords(firstLine(text))
	}
	switch {
	case isResult && (g.plies > 0 || g.hasTags):
		g.warnOf(t, "%.40q was read as the end of the game.", firstLine(text))
		if result != game.Undecided {
			g.Result = Token{Text: string(result), Offset: t.Offset}
		}
		g.listener.Comment(firstLine(text))
	case g.moveIsDue, w.hidesMoves, !w.resumes && g.couldBeLastMove(t, text, w):
		g.fail(t, cause)
	default:
		g.warnOf(t, "The text that begins %.24q is not a move, and was passed over.", t.Text)
		g.textSkipped = true
	}
}

// couldBeLastMove reports whether the text that ends a game could be a move
// that was mistyped or cut short, or shows that there is no game at all.
func (g *Game) couldBeLastMove(first Token, text string, w proseRun) bool {
	switch {
	case g.plies == 0:
		return !g.hasTags || w.hasMoves
	case g.lineHasMove && first.Text == firstLine(text):
		return true
	}
	return (!first.afterGap || first.Text == text) && isScrap(first)
}

// isScrap reports whether a word is more like part of a move than like prose.
func isScrap(t Token) bool {
	const longestMove = len("Nb1xd2+")
	return t.kind == kindNumber && !t.startsLine || t.kind == kindWord && len(t.Text) <= longestMove &&
		(strings.ContainsFunc(t.Text, unicode.IsDigit) || len(t.Text) <= len("Nxe") && strings.Trim(t.Text, "KQRBNPOabcdefghx-+") == "")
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
func (g *Game) skipProse(first Token) proseRun {
	w := proseRun{due: g.due, atStart: g.plies == 0, ownLine: !g.lineHasMove}
	w.apart, w.inChat = first.afterGap || w.atStart, !w.atStart && g.spoken == g.plies
	for previous := first; ; {
		before := g.lexer
		t := g.next()
		if w.end = t.Offset; t.damage == strayBrace && !w.hasMoves { // so it was a comment that lacks its {
			w.resumes = true
			return w
		}
		w.add(t, previous, &g.lexer)
		if w.resumes || w.hidesMoves || t.kind == kindEnd || t.kind == kindResult && !w.hasMoves && !w.atStart {
			g.lexer = before
			return w
		}
		previous = t
	}
}

func (w *proseRun) add(t, previous Token, s *lexer) {
	w.ownLine, w.apart = w.ownLine || t.startsLine, w.apart || t.afterGap
	named := previous.kind == kindWord && strings.HasSuffix(previous.Text, ":")
	if named && w.inChat && w.addSpoken(t, *s) {
		return
	}
	switch t.kind {
	case kindNumber:
		if ahead := *s; ahead.next().kind == kindMove {
			w.resumes = s.numbered(t) == w.due && (w.atStart || t.startsLine || !w.ownLine && !w.hasMoves)
			w.hidesMoves = !w.resumes && (t.startsLine || !w.apart && (s.numbered(t) > w.due+1 || ahead.next().kind == kindMove))
		}
	case kindMove:
		w.resumes = w.atStart && !w.hasMoves && (t.startsLine || named)
		w.hidesMoves = !w.resumes && (!w.ownLine || t.startsLine)
		w.hasMoves = w.hasMoves || !w.resumes
	case kindComment:
		w.hidesMoves = t.Name == ";" && !w.apart && opensWithMove(t.Text)
	default:
	}
	w.spoken = named && w.resumes
}

// addSpoken reports whether a line of a chat opens with a move. Alone it is the
// game's, but with more words it may be only a remark.
func (w *proseRun) addSpoken(t Token, ahead lexer) bool {
	if t.kind == kindNumber {
		t = ahead.next()
	}
	if t.kind != kindMove {
		return false
	}
	after := ahead.next()
	w.resumes = after.startsLine || after.kind == kindEnd || after.kind == kindResult
	w.spoken, w.hidesMoves = w.resumes, !w.resumes
	return true
}
