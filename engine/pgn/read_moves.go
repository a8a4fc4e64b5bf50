package pgn

import (
	"errors"
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// movetext reads the moves of a game, with all that goes between them.
type movetext struct {
	*parser
	game   *game.Game
	forks  []fork // the variations that are open, outermost first
	result token

	// Comments and glyphs that have no move before them wait for the next.
	awaitsMove bool
	comments   []string
	glyphs     []game.Glyph

	misnumbered bool
}

// A fork is where a variation left its line.
type fork struct {
	open     token
	replaced *game.Node
}

func (m *movetext) parse(first token) error {
	for t := first; t.kind != tokenEnd; t = m.next() {
		if err := m.accept(t); err != nil {
			return err
		}
	}
	if len(m.forks) > 0 {
		fork := m.forks[len(m.forks)-1]
		m.game.GoTo(fork.replaced.Parent())
		return m.failHere(fork.open, "A variation opens here with ( and is never closed with ).", nil)
	}
	m.flushNotes()
	return nil
}

func (m *movetext) accept(t token) error {
	switch t.kind {
	case tokenWord:
		return m.word(t)
	case tokenNumber:
		return m.number(t)
	case tokenOpen:
		return m.open(t)
	case tokenClose:
		return m.close(t)
	case tokenComment:
		m.comment(t.text)
	case tokenResult:
		if len(m.forks) == 0 {
			m.result = t
		}
	case tokenTag:
		return m.failHere(t, "A tag cannot come among the moves. Put it before them.", nil)
	case tokenBroken:
		if m.game.Root().Next() == nil {
			return m.fail(t, t.text, nil)
		}
		return m.failHere(t, t.text, nil)
	case tokenEnd:
	}
	return nil
}

// word reads a move, its glyphs, or both.
func (m *movetext) word(t token) error {
	const maxGlyphs = 4 // on one word; more is noise, not annotation
	var glyphs [maxGlyphs]game.Glyph
	text, first := t.text, maxGlyphs
	for ok := true; ok && text != "" && first > 0; {
		if text, glyphs[first-1], ok = cutGlyph(text); ok {
			first--
		}
	}
	switch {
	case strings.HasPrefix(text, "$"):
		glyph, ok := parseNumericGlyph(text)
		if !ok {
			return m.failHere(t, fmt.Sprintf("%.16q is not a glyph. They run from $0 to $255.", text), nil)
		}
		m.glyph(glyph)
	case !isRemark(text):
		if err := m.move(t, text); err != nil {
			return err
		}
	}
	for _, glyph := range glyphs[first:] {
		m.glyph(glyph)
	}
	return nil
}

func (m *movetext) move(t token, text string) error {
	move, warning, err := m.game.Position().ParseMoveOrPass(text)
	if err == nil {
		err = m.game.Branch(move)
	}
	if err != nil {
		return m.refuse(t, text, err)
	}
	m.warn(t, warning)
	for _, comment := range m.comments {
		m.game.Current().AddPreface(comment)
	}
	m.comments = m.comments[:0]
	m.flushNotes()
	return nil
}

// refuse names the move in the error, if it is one: other words may be
// anything, and their error quotes them safely.
func (m *movetext) refuse(t token, text string, cause error) error {
	if _, unreadable := errors.AsType[*chess.InvalidMoveError](cause); unreadable {
		return m.failHere(t, cause.Error(), cause)
	}
	if status := m.game.Outcome().Status; status == game.Checkmate || status == game.ThreeChecks || status == game.Stalemate {
		cause = game.ErrOver
	}
	err := m.failHere(t, cause.Error(), cause)
	err.move = fmt.Sprintf("%s %.24s", appendMoveNumber(nil, m.game.Position()), text)
	return err
}

// number checks a move number. A wrong one is only worth a warning, but
// without its dot it may be a move in some notation that is all digits.
func (m *movetext) number(t token) error {
	if m.result.kind == tokenResult && len(m.forks) == 0 {
		m.warn(t, "More moves follow the result. They were read as part of the same game.")
		m.result = token{}
	}
	expected := m.game.Position().MoveNumber()
	switch {
	case moveNumber(t) == expected:
	case isDigit(rune(t.text[len(t.text)-1])):
		return m.failHere(t, fmt.Sprintf("%.16q is neither a move nor the number of this one.", t.text), nil)
	case !m.misnumbered:
		m.misnumbered = true
		m.warn(t, fmt.Sprintf("The move numbered %.16q is really move %d. The numbers were ignored.", t.text, expected))
	}
	return nil
}

func (m *movetext) open(t token) error {
	if len(m.forks) == maxDepth {
		return m.failHere(t, fmt.Sprintf("Variations may be nested at most %d deep.", maxDepth), ErrTooDeep)
	}
	if m.lineIsEmpty() {
		return m.failHere(t, "A variation opens here with (, but it must follow the move that it replaces.", nil)
	}
	m.flushNotes()
	m.forks = append(m.forks, fork{t, m.game.Current()})
	m.game.Undo()
	m.awaitsMove = true
	return nil
}

func (m *movetext) close(t token) error {
	if len(m.forks) == 0 {
		return m.failHere(t, "This ) closes a variation that was never opened.", nil)
	}
	replaced := m.forks[len(m.forks)-1].replaced
	if m.lineIsEmpty() { // so its comments can only be about the move before it
		m.game.GoTo(replaced)
	}
	m.flushNotes()
	m.game.GoTo(replaced)
	m.forks = m.forks[:len(m.forks)-1]
	m.awaitsMove = true
	return nil
}

func (m *movetext) comment(text string) {
	if m.awaitsMove {
		m.comments = append(m.comments, text)
		return
	}
	m.game.Current().AddComment(text)
}

func (m *movetext) glyph(glyph game.Glyph) {
	if m.lineIsEmpty() {
		m.glyphs = append(m.glyphs, glyph)
		return
	}
	m.game.Current().AddGlyph(glyph)
}

// lineIsEmpty reports whether the game, or the open variation, has no move yet.
func (m *movetext) lineIsEmpty() bool {
	if len(m.forks) == 0 {
		return m.game.Ply() == 0
	}
	return m.game.Current() == m.forks[len(m.forks)-1].replaced.Parent()
}

// flushNotes gives whatever is still waiting to the current move.
func (m *movetext) flushNotes() {
	for _, comment := range m.comments {
		m.game.Current().AddComment(comment)
	}
	for _, glyph := range m.glyphs {
		m.game.Current().AddGlyph(glyph)
	}
	m.comments, m.glyphs, m.awaitsMove = m.comments[:0], m.glyphs[:0], false
}

func (m *movetext) failHere(t token, why string, cause error) *Error {
	err := m.fail(t, why, cause)
	err.MoveNumber = m.game.Position().MoveNumber()
	return err
}
