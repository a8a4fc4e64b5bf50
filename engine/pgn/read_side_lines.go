package pgn

import (
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// A fork is where a variation left its line.
type fork struct {
	open     token
	replaced *game.Node
	resumes  turn // the move that follows the replaced one
	// If the variation is never closed, whether the main line may be inside it.
	mayHideMoves bool
}

// A turn is a move number and a side, counted in half-moves.
type turn int

func turnOf(pos *chess.Position) turn { return turn(2*pos.MoveNumber() + int(pos.Turn())) }

// numbered returns the turn that the number just read stands for.
func (s *tidier) numbered(t token) turn {
	if s.numbersBlack(t) {
		return turn(2*moveNumber(t) + 1)
	}
	return turn(2 * moveNumber(t))
}

// numbersBlack reports whether a number has the three dots of a move by Black.
func (s *tidier) numbersBlack(t token) bool {
	after := s.text[t.offset+digitsIn(t.text):]
	dots := after[:len(after)-len(strings.TrimLeft(after, ".… "))]
	return strings.Count(dots, ".") > 1 || strings.Contains(dots, "…")
}

func (p *parser) open(t token) *Error {
	if len(p.forks) == maxDepth {
		return p.failHere(t, fmt.Sprintf("Variations may be nested at most %d deep.", maxDepth), ErrTooDeep)
	}
	if p.lineIsEmpty() {
		return p.openBeforeAnyMove(t)
	}
	p.flushNotes()
	p.forks = append(p.forks, fork{open: t, replaced: p.game.Current(), resumes: turnOf(p.game.Position())})
	p.game.Undo()
	p.awaitsMove = true
	return nil
}

// openBeforeAnyMove reads brackets that have no move to replace: a remark, or
// the whole game.
func (p *parser) openBeforeAnyMove(t token) *Error {
	inside := p.tidier
	end, closed, hasMoves := p.skipToClose()
	if len(p.forks) == 0 && hasMoves && !p.wrapped && !p.movesRemain() {
		p.tidier, p.wrapped = inside, true
		return nil
	}
	if !closed {
		return p.failHere(t, neverClosed, nil)
	}
	p.warnOf(t, "The brackets that begin %.24q follow no move, so they were kept as a comment.", p.text[t.offset:p.offset])
	p.addComment(p.text[t.offset+1 : end.offset])
	return nil
}

func (s tidier) movesRemain() bool {
	t := s.next()
	for t.kind != tokenEnd && t.kind != tokenMove {
		t = s.next()
	}
	return t.kind == tokenMove
}

// skipToClose passes the rest of the innermost brackets, and returns their end.
func (p *parser) skipToClose() (end token, closed, hasMoves bool) {
	for depth := 1; ; {
		switch end = p.next(); end.kind {
		case tokenEnd:
			return end, false, hasMoves
		case tokenOpen:
			depth++
		case tokenClose:
			if depth--; depth == 0 {
				return end, true, hasMoves
			}
		default:
			hasMoves = hasMoves || end.kind == tokenMove
		}
	}
}

func (p *parser) close(t token) {
	switch {
	case len(p.forks) > 0:
		p.leaveSideLine()
	case !p.wrapped:
		p.warn(t, "A ) that closes no variation was passed over.")
		p.textSkipped = true
	}
}

func (p *parser) leaveSideLine() {
	replaced := p.forks[len(p.forks)-1].replaced
	if p.lineIsEmpty() { // so its comments can only be about the move before it
		p.game.GoTo(replaced)
	}
	p.flushNotes()
	p.game.GoTo(replaced)
	p.forks = p.forks[:len(p.forks)-1]
	p.awaitsMove, p.moveIsDue = true, false
}

// dropSideLine keeps the rest of a variation as a comment, from a fault on.
func (p *parser) dropSideLine(t token, why string) *Error {
	skip := p.skipToClose
	if len(p.forks) == 1 && p.forks[0].open.offset == p.unclosed {
		skip = p.skipToMainLine
	}
	end, closed, hasMoves := skip()
	p.warnOf(t, "A side line was kept as a comment from where it cannot be played. %s", why)
	p.addComment(p.text[t.offset:end.offset])
	if closed {
		p.leaveSideLine()
	} else if hasMoves || t.kind == tokenMove {
		p.forks[0].mayHideMoves = true
	}
	return nil
}

// skipToMainLine is skipToClose for a variation that has no ")". It stops before
// the number of the move that is due, if no move comes first.
func (p *parser) skipToMainLine() (end token, closed, hasMoves bool) {
	for !hasMoves {
		before := p.tidier
		switch end = p.next(); {
		case end.kind == tokenEnd:
			return end, false, false
		case end.kind == tokenNumber && p.numbered(end) == p.forks[0].resumes:
			p.tidier = before
			p.warnOfUnclosed()
			return end, true, false
		}
		hasMoves = end.kind == tokenMove
	}
	end, _, _ = p.skipToClose()
	return end, false, true
}

// resumeMainLine ends a variation that has no ")" at a number that only the
// main line can have.
func (p *parser) resumeMainLine(t token) {
	if len(p.forks) != 1 || p.forks[0].open.offset != p.unclosed {
		return
	}
	f, numbered := &p.forks[0], p.numbered(t)
	if numbered == f.resumes && numbered != turnOf(p.game.Position()) {
		p.warnOfUnclosed()
		p.leaveSideLine()
	} else if numbered >= f.resumes || numbered != turnOf(p.game.Position()) {
		f.mayHideMoves = true
	}
}

func (p *parser) warnOfUnclosed() {
	p.warn(p.forks[0].open, "A variation opens here with ( and is never closed. It was ended where the game goes on.")
	p.textSkipped, p.depth = true, 0
}

const neverClosed = "A variation opens here with ( and is never closed with )."

// endInSideLine ends a game whose last variation is still open, unless moves of
// the main line may have been taken for part of it.
func (p *parser) endInSideLine() *Error {
	f := p.forks[0]
	p.neverClosed = f.open.offset
	numbered := digitsIn(strings.TrimSpace(p.text[f.open.offset+1:])) > 0
	if len(p.forks) > 1 || f.open.offset != p.unclosed || f.mayHideMoves || !numbered && !p.lineIsEmpty() {
		p.game.GoTo(f.replaced.Parent())
		return p.failHere(f.open, neverClosed, nil)
	}
	p.warnOfUnclosed()
	p.leaveSideLine()
	return nil
}
