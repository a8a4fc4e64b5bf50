package repair

import (
	"strings"

	"github.com/dchess/dchess/engine/plaintext"
)

// A fork is where a variation left its line.
type fork struct {
	open    Token
	resumes turn // the move that follows the replaced one
	// If the variation is never closed, whether the main line may be inside it.
	mayHideMoves bool
}

// A turn is a move number and a side, counted in half-moves.
type turn int

// numbered returns the turn that the number just read stands for.
func (s *lexer) numbered(t Token) turn {
	if s.numbersBlack(t) {
		return turn(2*moveNumber(t) + 1)
	}
	return turn(2 * moveNumber(t))
}

// numbersBlack reports whether a number has the three dots of a move by Black.
func (s *lexer) numbersBlack(t Token) bool {
	after := s.text[t.Offset+digitsIn(t.Text):]
	dots := after[:len(after)-len(strings.TrimLeft(after, ".… "))]
	return strings.Count(dots, ".") > 1 || strings.Contains(dots, "…")
}

// LineIsEmpty reports whether the game, or the open variation, has no move yet.
func (g *Game) LineIsEmpty() bool {
	if len(g.forks) == 0 {
		return g.plies == 0
	}
	return g.due < g.forks[len(g.forks)-1].resumes
}

// inUnclosed reports whether the one open variation is the one that has no ")".
func (g *Game) inUnclosed() bool { return len(g.forks) == 1 && g.forks[0].open.Offset == g.unclosed }

func (g *Game) open(t Token) {
	if g.LineIsEmpty() {
		g.openBeforeAnyMove(t)
		return
	}
	if ahead := g.lexer; len(g.forks) == 0 && g.unclosed == 0 {
		if end, _ := ahead.skipToClose(0); end.kind == kindEnd {
			g.unclosed = t.Offset
		}
	}
	if err := g.listener.OpenVariation(); err != nil {
		g.fail(t, err)
	}
	g.forks = append(g.forks, fork{open: t, resumes: g.due})
	g.due--
}

// openBeforeAnyMove reads brackets that have no move to replace: a remark, or
// the whole game.
func (g *Game) openBeforeAnyMove(t Token) {
	inside := g.lexer
	switch end, hasMoves := g.skipToClose(0); {
	case len(g.forks) == 0 && hasMoves && !g.wrapped && !g.movesRemain():
		g.lexer, g.wrapped = inside, true
	case end.kind == kindEnd:
		g.fail(t, errNeverClosed)
	default:
		g.warnOf(t, "The brackets that begin %.24q follow no move, so they were kept as a comment.", g.text[t.Offset:g.offset])
		g.listener.Comment(g.text[t.Offset+1 : end.Offset])
	}
}

func (s lexer) movesRemain() bool {
	t := s.next()
	for t.kind != kindEnd && t.kind != kindMove {
		t = s.next()
	}
	return t.kind == kindMove
}

// skipToClose passes the rest of the innermost brackets. It returns the token
// that closes them, or the end of the game. For brackets that never close,
// resumes is the move that is due after them, and it stops before that move's
// number if no other move comes first.
func (s *lexer) skipToClose(resumes turn) (end Token, hasMoves bool) {
	for depth := 1; ; {
		before := *s
		switch end = s.next(); {
		case end.kind == kindOpen:
			depth++
		case end.kind == kindClose:
			depth--
		case end.kind == kindNumber && resumes > 0 && !hasMoves && s.numbered(end) == resumes:
			*s = before
			return end, false
		}
		if hasMoves = hasMoves || end.kind == kindMove; depth == 0 || end.kind == kindEnd {
			return end, hasMoves
		}
	}
}

func (g *Game) close(t Token) {
	switch last := len(g.forks) - 1; {
	case last >= 0:
		g.listener.CloseVariation()
		g.due, g.forks, g.moveIsDue = g.forks[last].resumes, g.forks[:last], false
	case !g.wrapped:
		g.Warn(t.Offset, "A ) that closes no variation was passed over.")
		g.textSkipped = true
	}
}

// dropVariation keeps the rest of a variation as a comment, from a fault on.
func (g *Game) dropVariation(t Token, cause error) {
	var resumes turn
	if g.inUnclosed() {
		resumes = g.forks[0].resumes
	}
	end, hasMoves := g.skipToClose(resumes)
	g.warnOf(t, "A side line was kept as a comment from where it cannot be played. %s", cause)
	g.listener.Comment(g.text[t.Offset:end.Offset])
	switch {
	case end.kind == kindClose:
		g.close(end)
	case end.kind == kindNumber:
		g.closeUnclosed()
	case hasMoves || t.kind == kindMove:
		g.forks[0].mayHideMoves = true
	}
}

// resumeMainLine ends a variation that has no ")" at a number that only the
// main line can have.
func (g *Game) resumeMainLine(t Token) {
	if !g.inUnclosed() {
		return
	}
	f, numbered := &g.forks[0], g.numbered(t)
	if numbered == f.resumes && numbered != g.due {
		g.closeUnclosed()
	} else if numbered >= f.resumes || numbered != g.due {
		f.mayHideMoves = true
	}
}

func (g *Game) closeUnclosed() {
	g.Warn(g.unclosed, "A variation opens here with ( and is never closed. It was ended where the game goes on.")
	g.textSkipped, g.depth = true, 0
	g.close(Token{})
}

const errNeverClosed = plaintext.Error("A variation opens here with ( and is never closed with ).")

// end closes a last variation that is still open, unless moves of the main line
// may have been taken for part of it.
func (g *Game) end() {
	if len(g.forks) == 0 {
		return
	}
	f := g.forks[0]
	if numbered := digitsIn(strings.TrimSpace(g.text[f.open.Offset+1:])) > 0; g.inUnclosed() && !f.mayHideMoves && (numbered || g.LineIsEmpty()) {
		g.closeUnclosed()
	} else {
		g.due = f.resumes - 1
		g.fail(f.open, errNeverClosed)
	}
}
