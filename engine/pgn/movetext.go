package pgn

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn/internal/repair"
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
	result   repair.Token

	// Comments and glyphs that have no move before them wait for the next.
	awaitsMove bool
	comments   []string
	glyphs     []game.Glyph
}

func (p *parser) parseMovetext() (err *Error) {
	for err == nil {
		t, fault := p.tokens.Next()
		if fault != nil {
			return &Error{Line: p.tokens.Line(fault.Offset), MoveNumber: fault.MoveNumber, why: fault.Cause.Error(), cause: fault.Cause}
		}
		switch t.Kind {
		case repair.KindMove:
			err = p.move(t)
		case repair.KindGlyph:
			p.glyph(t.Glyph)
		case repair.KindComment:
			p.comment(t.Text)
		case repair.KindOpen:
			err = p.openVariation(t)
		case repair.KindClose:
			p.closeVariation()
		case repair.KindResult:
			p.result = t
		default:
			p.flushNotes()
			return nil
		}
	}
	return err
}

func (p *parser) move(t repair.Token) *Error {
	reader := p.moves
	if len(p.replaced) > 0 {
		if p.file.variationMoves++; p.file.variationMoves > maxVariationGuesses {
			reader.Language = cmp.Or(reader.Language, english)
		}
	}
	move, warning, err := reader.Move(p.Game.Position(), t.Text)
	if err == nil {
		err = p.Game.Branch(move)
	}
	if err != nil {
		return p.refuse(t, err)
	}
	p.tokens.Warn(t.Offset, warning)
	for _, comment := range p.comments {
		p.Game.Current().AddPreface(comment)
	}
	p.comments = p.comments[:0]
	p.flushNotes()
	return nil
}

// refuse deals with a move that cannot be played. The error names it, if it is
// one: other words may be anything, and their error quotes them safely.
func (p *parser) refuse(t repair.Token, cause error) *Error {
	_, unreadable := errors.AsType[*chess.InvalidMoveError](cause)
	if !unreadable && p.Game.Position().CountMoves() == 0 {
		cause = game.ErrOver
	}
	if len(p.replaced) == 0 {
		p.tokens.Reject(t, cause)
	} else if !errors.Is(cause, game.ErrTooLong) && p.file.variationFaults < maxVariationFaults {
		p.file.variationFaults++
		p.tokens.Reject(t, cause)
		return nil
	}
	err := p.fail(t, cause.Error(), cause)
	if !unreadable {
		err.move = fmt.Sprintf("%s %.24s", appendMoveNumber(nil, p.Game.Position()), plaintext.Printable(t.Text))
	}
	return err
}

// openVariation takes back the move that the variation replaces.
func (p *parser) openVariation(t repair.Token) *Error {
	if len(p.replaced) == maxDepth {
		return p.fail(t, fmt.Sprintf("Variations may be nested at most %d deep.", maxDepth), ErrTooDeep)
	}
	p.flushNotes()
	p.replaced, p.awaitsMove = append(p.replaced, p.Game.Current()), true
	p.Game.Undo()
	return nil
}

func (p *parser) closeVariation() {
	replaced := p.replaced[len(p.replaced)-1]
	if p.lineIsEmpty() { // so its notes can only be about the move before it
		p.Game.GoTo(replaced)
	}
	p.flushNotes()
	p.Game.GoTo(replaced)
	p.replaced, p.awaitsMove = p.replaced[:len(p.replaced)-1], true
}

// lineIsEmpty reports whether the game, or the open variation, has no move yet.
func (p *parser) lineIsEmpty() bool {
	if len(p.replaced) == 0 {
		return p.Game.Ply() == 0
	}
	return p.Game.Current() == p.replaced[len(p.replaced)-1].Parent()
}

// comment keeps a comment's lines, but nothing else that a screen obeys.
func (p *parser) comment(text string) {
	if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && plaintext.Unsafe(r) }) {
		text = plaintext.Printable(text)
	}
	if p.awaitsMove {
		p.comments = append(p.comments, text)
	} else if text != "" {
		p.Game.Current().AddComment(text)
	}
}

func (p *parser) glyph(glyph game.Glyph) {
	if p.lineIsEmpty() {
		p.glyphs = append(p.glyphs, glyph)
	} else {
		p.Game.Current().AddGlyph(glyph)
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
