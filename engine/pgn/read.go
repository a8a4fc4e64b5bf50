package pgn

import (
	"fmt"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// A Reader reads one game from a PGN file. The zero Reader takes the first,
// in the variant that its tags name.
type Reader struct {
	// Game says which game to read, from 1. Zero means the first.
	Game int
	// Variant, if VariantGiven, is the game's variant. A Variant tag must agree.
	Variant      chess.Variant
	VariantGiven bool
}

// Read reads a game from text, which may be UTF-8, UTF-16, Latin-1 or
// Windows-1252. The game stands at the end of its main line. The warnings say
// what was assumed or left unread, and any error is an [*Error].
func (r Reader) Read(text string) (record *Record, warnings []string, err error) {
	text = decode(text)
	number := max(r.Game, 1)
	at := locate(text, number)
	if number > at.games {
		why := fmt.Sprintf("There is no game %d: the PGN holds only %d.", number, at.games)
		return nil, nil, &Error{why: why, cause: ErrNoSuchGame}
	}
	p := parser{scanner: scanner{text: text[:at.end], offset: at.start}, reader: r}
	if at.games > 1 && r.Game == 0 {
		p.warnings = append(p.warnings,
			fmt.Sprintf("The PGN holds %d games and only the first was read. Set game=2 for the next.", at.games))
	}
	if at.prose.kind != tokenEnd {
		p.warnings = append(p.warnings, fmt.Sprintf("PGN line %d: The text that begins %.24q is part of no game, and was passed over.",
			lineAt(text, at.prose), at.prose.text))
	}
	if err := p.parse(); err != nil {
		return nil, nil, err
	}
	return &p.record, p.warnings, nil
}

// A parser builds the record of one game from its tokens.
type parser struct {
	scanner
	reader   Reader
	record   Record
	warnings []string
	warned   map[string]bool
}

func (p *parser) parse() error {
	head := p.parseHead()
	start, err := p.startingPosition(head)
	if err != nil {
		return err
	}
	p.record.Game = game.New(start)
	for _, comment := range head.comments {
		p.record.Game.Root().AddComment(comment)
	}
	moves := movetext{parser: p, game: p.record.Game}
	if err := moves.parse(head.following); err != nil {
		return err
	}
	if len(p.record.Tags) == 0 && p.record.Game.Ply() == 0 && moves.result.kind != tokenResult {
		return &Error{why: "The PGN holds no game: it has neither tags nor moves. The least that will do is 1. e4."}
	}
	p.settleResult(moves.result)
	return nil
}

// settleResult lets the result after the moves stand in for a missing tag.
func (p *parser) settleResult(t token) {
	ending, ended := parseResult(t.text)
	tagged, hasTag := parseResult(p.record.Tag(tagResult))
	switch {
	case ended && !hasTag:
		p.record.SetTag(tagResult, string(ending))
	case ended && ending != tagged:
		p.warn(t, fmt.Sprintf("The moves end with %s but the Result tag says %s. The tag was kept.", ending, tagged))
	}
}

func lineAt(text string, t token) int { return 1 + strings.Count(text[:t.offset], "\n") }

// warn records a warning, once, and no more of them than anyone would read.
func (p *parser) warn(t token, warning string) {
	const maxWarnings = 10
	if warning == "" || p.warned[warning] || len(p.warnings) == maxWarnings {
		return
	}
	if p.warned == nil {
		p.warned = make(map[string]bool)
	}
	p.warned[warning] = true
	p.warnings = append(p.warnings, fmt.Sprintf("PGN line %d: %s", lineAt(p.text, t), warning))
}

func (p *parser) fail(t token, why string, cause error) *Error {
	return &Error{Line: lineAt(p.text, t), why: why, cause: cause}
}
