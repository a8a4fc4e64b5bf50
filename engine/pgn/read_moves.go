package pgn

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/plaintext"
)

// movetext is how far the reading of a game's moves has come.
type movetext struct {
	forks     []fork // the variations that are open, outermost first
	result    token
	firstMove int // its offset

	// Comments and glyphs that have no move before them wait for the next.
	awaitsMove bool
	comments   []string
	glyphs     []game.Glyph

	moveIsDue   bool // a number has come, and not yet its move
	lineHasMove bool
	wrapped     bool // the main line is in brackets
	spoken      int  // moves that came after a speaker's name

	// What casts doubt on this reading.
	misnumbered      bool
	textSkipped      bool  // so a wrong number may mean that a move went with it
	neverClosed      int   // the offset of a (
	semicolon        token // the first such comment to open with a move
	pliesAtSemicolon int
}

func (p *parser) parseMoves(first token) *Error {
	for t := first; t.kind != tokenEnd; t = p.nextToken() {
		p.lineHasMove = p.lineHasMove && !t.startsLine
		if err := p.accept(t); err != nil {
			return err
		}
	}
	if len(p.forks) > 0 {
		return p.endInSideLine()
	}
	p.flushNotes()
	return nil
}

func (p *parser) accept(t token) *Error {
	switch t.kind {
	case tokenMove:
		return p.move(t)
	case tokenNumber:
		return p.number(t)
	case tokenMark:
		p.mark(t)
	case tokenWord:
		return p.word(t)
	case tokenOpen:
		return p.open(t)
	case tokenClose:
		p.close(t)
	case tokenComment:
		p.comment(t)
	case tokenResult:
		if len(p.forks) == 0 {
			p.result = t
		}
	case tokenTag:
		return p.failHere(t, "A tag cannot come among the moves. Put it before them.", nil)
	case tokenBroken:
		return p.failHere(t, "A comment opens here with { and is never closed with }.", nil)
	case tokenEnd:
	}
	return nil
}

// move plays a move, and gives it the glyphs that it ends in.
func (p *parser) move(t token) *Error {
	p.firstMove = min(p.firstMove, t.offset)
	var room glyphRoom
	text, glyphs := cutGlyphs(t.text, &room)
	if text[0] >= 0x80 {
		text = strings.TrimLeftFunc(text, isSign)
	}
	move, warning, err := p.moves.Move(p.game.Position(), text)
	if err == nil {
		err = p.game.Branch(move)
	}
	if err != nil {
		return p.refuse(t, text, err)
	}
	p.warn(t, warning)
	for _, comment := range p.comments {
		p.game.Current().AddPreface(comment)
	}
	p.comments, p.moveIsDue, p.lineHasMove = p.comments[:0], false, true
	p.flushNotes()
	for _, glyph := range glyphs {
		p.glyph(glyph)
	}
	return nil
}

// refuse deals with a move that cannot be played. The error names it, if it is
// one: other words may be anything, and their error quotes them safely.
func (p *parser) refuse(t token, text string, cause error) *Error {
	_, unreadable := errors.AsType[*chess.InvalidMoveError](cause)
	if !unreadable && p.game.Position().CountMoves() == 0 {
		cause = game.ErrOver
	}
	move := ""
	if !unreadable {
		move = fmt.Sprintf("%s %.24s", appendMoveNumber(nil, p.game.Position()), plaintext.Printable(text))
	}
	if len(p.forks) > 0 && !errors.Is(cause, game.ErrTooLong) && p.file.sideFaultsLeft > 0 {
		p.file.sideFaultsLeft--
		return p.dropSideLine(t, cause.Error())
	}
	err := p.failHere(t, cause.Error(), cause)
	err.move = move
	return err
}

// number checks a move number. A wrong one is only worth a warning, but
// without its dot it may be a move in some notation that is all digits.
func (p *parser) number(t token) *Error {
	if p.result.kind == tokenResult && len(p.forks) == 0 {
		p.warn(t, "More moves follow the result. They were read as part of the same game.")
		p.result = token{}
	}
	if p.unclosed > 0 {
		p.resumeMainLine(t)
	}
	expected := p.game.Position().MoveNumber()
	switch {
	case moveNumber(t) == expected:
	case isDigit(rune(t.text[len(t.text)-1])):
		return p.prose(t, fmt.Sprintf("%.16q is neither a move nor the number of this one.", t.text), nil)
	case p.textSkipped && len(p.forks) == 0:
		return p.failHere(t, fmt.Sprintf("The move numbered %.16q would be move %d. A move may be missing, or lost in the text before it.", t.text, expected), nil)
	case !p.misnumbered:
		p.misnumbered = true
		p.warn(t, fmt.Sprintf("The move numbered %.16q is really move %d. The numbers were ignored.", t.text, expected))
	}
	p.moveIsDue = true
	return nil
}

// mark reads glyphs that stand apart from their move.
func (p *parser) mark(t token) {
	var room glyphRoom
	text, glyphs := cutGlyphs(strings.TrimRight(t.text, ".:"), &room)
	glyph, numeric := parseNumericGlyph(text)
	switch {
	case numeric:
		p.glyph(glyph)
	case text == "N" || text == "TN":
		p.glyph(novelty)
		if next := p.peek(); text == "N" && next.kind == tokenMove && isSquare(next.text) {
			p.warnOf(t, "The N before %.8q was read as the mark of a novelty, not as a knight.", next.text)
		}
	case strings.HasPrefix(text, "$"):
		p.warnOf(t, "%.16q is not a glyph, and was passed over. They run from $0 to $255.", text)
	case !isRemark(text):
		p.warnOf(t, "The sign %.16q was passed over.", text)
	}
	for _, glyph := range glyphs {
		p.glyph(glyph)
	}
}

func (p *parser) comment(t token) {
	if t.name == ";" && p.semicolon.kind != tokenComment && len(p.forks) == 0 && opensWithMove(strings.TrimLeft(t.text, "; ")) {
		p.semicolon, p.pliesAtSemicolon = t, p.game.Ply()
	}
	p.addComment(t.text)
}

func (p *parser) addComment(text string) {
	if text = safeComment(text); p.awaitsMove {
		p.comments = append(p.comments, text)
	} else {
		p.game.Current().AddComment(text)
	}
}

func (p *parser) glyph(glyph game.Glyph) {
	if p.lineIsEmpty() {
		p.glyphs = append(p.glyphs, glyph)
		return
	}
	p.game.Current().AddGlyph(glyph)
}

// lineIsEmpty reports whether the game, or the open variation, has no move yet.
func (p *parser) lineIsEmpty() bool {
	if len(p.forks) == 0 {
		return p.game.Ply() == 0
	}
	return p.game.Current() == p.forks[len(p.forks)-1].replaced.Parent()
}

// flushNotes gives whatever is still waiting to the current move.
func (p *parser) flushNotes() {
	for _, comment := range p.comments {
		p.game.Current().AddComment(comment)
	}
	for _, glyph := range p.glyphs {
		p.game.Current().AddGlyph(glyph)
	}
	p.comments, p.glyphs, p.awaitsMove = p.comments[:0], p.glyphs[:0], false
}
