package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/plaintext"
)

// The work that variations can cause is bounded for each file. Explaining a move
// that cannot be played costs as much as a hundred moves, and looking for what a
// move such as Dxe4 would be in other languages as much as ten.
const (
	maxVariationFaults  = 2000
	maxVariationGuesses = 5000
)

var english, _ = chess.ParseLanguage("en")

// movetext is how far the reading of a game's moves has come.
type movetext struct {
	replaced []*game.Node // by each variation that is open, outermost first

	// Comments and glyphs that have no move before them wait for the next.
	awaitsMove bool
	comments   []string
	glyphs     []game.Glyph
}

func (p *parser) parseMovetext() *Error {
	fault := p.tokens.Moves(p.Game.Start(), p)
	if fault == nil {
		p.flushNotes()
		return nil
	}
	err := &Error{Line: p.tokens.Line(fault.Offset), MoveNumber: fault.MoveNumber, why: fault.Cause.Error(), cause: fault.Cause}
	if errors.Is(err, ErrTooDeep) {
		err.why = fmt.Sprintf("Variations may be nested at most %d deep.", maxDepth)
	}
	// A word that is no move may be anything, and its own error quotes it safely.
	if fault.Move != "" && !isUnreadable(err) {
		err.move = fmt.Sprintf("%s %.24s", appendMoveNumber(nil, p.Game.Position()), plaintext.Printable(fault.Move))
	}
	return err
}

func isUnreadable(err error) bool {
	_, unreadable := errors.AsType[*chess.InvalidMoveError](err)
	return unreadable
}

// Move and the methods after it make a parser a [repair.Listener].
func (p *parser) Move(text string) (warning string, err error) {
	reader := p.moves
	if len(p.replaced) > 0 {
		if p.file.variationMoves++; p.file.variationMoves > maxVariationGuesses {
			reader.Language = cmp.Or(reader.Language, english)
		}
	}
	move, warning, err := reader.Move(p.Game.Position(), text)
	if err == nil {
		err = p.Game.Branch(move)
	} else if !isUnreadable(err) && p.Game.Position().CountMoves() == 0 {
		err = game.ErrOver
	}
	if err != nil {
		return "", err
	}
	for _, comment := range p.comments {
		p.Game.Current().AddPreface(comment)
	}
	p.comments = p.comments[:0]
	p.flushNotes()
	return warning, nil
}

func (p *parser) Excuses(fault error) bool {
	p.file.variationFaults++
	return !errors.Is(fault, game.ErrTooLong) && p.file.variationFaults <= maxVariationFaults
}

// OpenVariation takes back the move that the variation replaces.
func (p *parser) OpenVariation() error {
	if len(p.replaced) == maxDepth {
		return ErrTooDeep
	}
	p.flushNotes()
	p.replaced, p.awaitsMove = append(p.replaced, p.Game.Current()), true
	p.Game.Undo()
	return nil
}

func (p *parser) CloseVariation() {
	replaced := p.replaced[len(p.replaced)-1]
	if p.tokens.LineIsEmpty() { // so its notes can only be about the move before it
		p.Game.GoTo(replaced)
	}
	p.flushNotes()
	p.Game.GoTo(replaced)
	p.replaced, p.awaitsMove = p.replaced[:len(p.replaced)-1], true
}

// Comment keeps a comment's lines, but nothing else that a screen obeys.
func (p *parser) Comment(text string) {
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && plaintext.Unsafe(r) }) {
		text = plaintext.Printable(text)
	}
	if p.awaitsMove {
		p.comments = append(p.comments, text)
	} else if text != "" {
		p.Game.Current().AddComment(text)
	}
}

func (p *parser) Glyphs(glyphs ...game.Glyph) {
	for _, glyph := range glyphs {
		if p.tokens.LineIsEmpty() {
			p.glyphs = append(p.glyphs, glyph)
		} else {
			p.Game.Current().AddGlyph(glyph)
		}
	}
}

// flushNotes gives whatever is still waiting to the current move.
func (p *parser) flushNotes() {
	for _, comment := range p.comments {
		p.Game.Current().AddComment(comment)
	}
	for _, glyph := range p.glyphs {
		p.Game.Current().AddGlyph(glyph)
	}
	p.comments, p.glyphs, p.awaitsMove = p.comments[:0], p.glyphs[:0], false
}
