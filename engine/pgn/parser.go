package pgn

import (
	"fmt"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/pgn/internal/repair"
)

// A parser builds the record of one game: its tag pairs, then its movetext.
type parser struct {
	Record // whose Game is nil if the tags are at fault
	movetext
	file   *file
	tokens *repair.Game
	moves  chess.MoveReader
	err    *Error
}

// parse reads one game. It tries another reading than the standard's only where
// that makes no sense, so at most four times.
func (f *file) parse(s repair.Section) *parser {
	p := f.parseInAnyLanguage(s, repair.Options{Language: f.Language})
	if p.tokens.DoubtsSemicolons(p.err != nil) && f.mayReread(s.End-s.Start) {
		other := f.parseInAnyLanguage(s, repair.Options{Language: f.Language, SemicolonsSeparate: true})
		if p.tokens.YieldsTo(other.tokens, p.err != nil, other.err != nil) {
			p = other
		}
	}
	if p.err != nil && f.PlyGiven && p.Game != nil {
		p.stopBeforeFault(f.Ply)
	}
	if p.err == nil && p.Game.Overrun() != "" {
		p.tokens.Warnings = append(p.tokens.Warnings, p.Game.Overrun())
	}
	return p
}

// parseInAnyLanguage looks for the language of a main line that fails in English.
func (f *file) parseInAnyLanguage(s repair.Section, options repair.Options) *parser {
	p := f.parseOnce(s, options)
	if p.err == nil || p.Game == nil || options.Language != 0 {
		return p
	}
	line, tried := p.tokens.MainLine(), 0
	language, warning, doubt := p.Game.Start().GuessLanguage(func(yield func(string) bool) {
		line(func(word string) bool {
			tried += len(word) + len(" ")
			return yield(word)
		})
	})
	if doubt != nil {
		p.err = &Error{Line: p.err.Line, why: doubt.Error(), cause: doubt}
	}
	if !f.mayReread(tried) || language == 0 || !f.mayReread(s.End-s.Start) {
		return p
	}
	options.Language = language
	p = f.parseOnce(s, options)
	p.tokens.Warnings = append([]string{warning}, p.tokens.Warnings...)
	return p
}

func (f *file) parseOnce(s repair.Section, options repair.Options) *parser {
	p := &parser{file: f, tokens: repair.NewGame(f.text, s, options), moves: chess.MoveReader{Language: options.Language, InRecord: true}}
	p.err = p.parseGame()
	return p
}

func (p *parser) parseGame() *Error {
	start, err := p.parseTags()
	if err != nil {
		return err
	}
	p.Game = game.New(start)
	if err := p.parseMovetext(); err != nil {
		return err
	}
	if len(p.Tags) == 0 && p.Game.Ply() == 0 && p.tokens.Result.Text == "" {
		return &Error{why: "The PGN holds no game: it has neither tags nor moves. The least that will do is 1. e4."}
	}
	p.settleResult()
	return nil
}

// settleResult lets the result after the moves stand in for a missing tag.
func (p *parser) settleResult() {
	ending, ended := repair.ParseResult(p.tokens.Result.Text)
	tagged, hasTag := repair.ParseResult(p.Tag(tagResult))
	switch {
	case ended && !hasTag:
		p.SetTag(tagResult, string(ending))
	case ended && ending != tagged:
		p.tokens.Warn(p.tokens.Result.Offset, fmt.Sprintf("The moves end with %s but the Result tag says %s. The tag was kept.", ending, tagged))
	}
}

// stopBeforeFault makes a game of the moves that were sound, if they are enough.
func (p *parser) stopBeforeFault(needed int) {
	p.Game.GoTo(p.Game.Root())
	if p.Game.Len() < needed {
		return
	}
	p.Game.Seek(p.Game.Len())
	p.tokens.Warnings = append(p.tokens.Warnings, fmt.Sprintf("%s The game was read only as far as half-move %d.", p.err, p.Game.Ply()))
	p.err = nil
	p.MovesChanged()
}
