package pgn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
)

// A parser builds the record of one game from its tokens, in one reading.
type parser struct {
	tidier
	movetext
	file     *file
	section  section
	moves    chess.MoveReader
	unclosed int // as in a reading

	record    *Record
	game      *game.Game // nil if the tags are at fault
	err       *Error
	warnings  []string
	warned    []string // the same, without their lines
	blemishes int
}

func (f *file) parse(s section, r reading) *parser {
	p := &parser{
		tidier: tidy(f.text[:s.end], s.start), file: f, section: s, record: new(Record),
		moves: chess.MoveReader{Language: r.language, InRecord: true}, unclosed: r.unclosed,
	}
	p.semicolonsSeparate, p.firstMove = r.semicolonsSeparate, s.end
	p.err = p.parseGame()
	return p
}

func (p *parser) parseGame() *Error {
	head := p.parseHead()
	start, err := p.startingPosition(head)
	if err != nil {
		return err
	}
	p.game = game.New(start)
	p.record.Game = p.game
	for _, comment := range head.comments {
		p.comment(comment)
	}
	if err := p.parseMoves(head.following); err != nil {
		return err
	}
	if len(p.record.Tags) == 0 && p.game.Ply() == 0 && p.result.kind != tokenResult {
		return &Error{why: "The PGN holds no game: it has neither tags nor moves. The least that will do is 1. e4."}
	}
	p.settleResult()
	p.warnOfOverrun()
	return nil
}

// settleResult lets the result after the moves stand in for a missing tag.
func (p *parser) settleResult() {
	ending, ended := parseResult(p.result.text)
	tagged, hasTag := parseResult(p.record.Tag(tagResult))
	switch {
	case ended && !hasTag:
		p.record.SetTag(tagResult, string(ending))
	case ended && ending != tagged:
		p.warn(p.result, fmt.Sprintf("The moves end with %s but the Result tag says %s. The tag was kept.", ending, tagged))
	}
}

func (p *parser) warnOfOverrun() {
	if warning := p.game.Overrun(); warning != "" {
		p.warnings = append(p.warnings, warning)
	}
}

// plies returns the length of the main line, as far as it was read.
func (p *parser) plies() int {
	plies := 0
	if p.game != nil {
		for n := p.game.Root().Next(); n != nil; n = n.Next() {
			plies++
		}
	}
	return plies
}

// stopBeforeFault makes a game of the moves that were sound.
func (p *parser) stopBeforeFault() {
	p.game.GoTo(p.game.Root())
	p.game.Seek(p.game.Len())
	p.warnings = append(p.warnings, fmt.Sprintf("%s The game was read only as far as half-move %d.", p.err, p.game.Ply()))
	p.err = nil
	p.record.MovesChanged()
	p.warnOfOverrun()
}

// A lineCounter finds the lines of offsets that never go back.
type lineCounter struct{ offset, line int }

func (c *lineCounter) at(text string, offset int) int {
	c.line += strings.Count(text[c.offset:offset], "\n")
	c.offset = offset
	return c.line
}

func (p *parser) lineAt(offset int) int {
	return p.section.line + strings.Count(p.text[p.section.start:offset], "\n")
}

// maxWarnings is more than anyone would read.
const maxWarnings = 10

func (p *parser) warn(t token, warning string) { p.warnAt(t.offset, warning) }

// warnAt records a warning, once.
func (p *parser) warnAt(offset int, warning string) {
	if warning == "" || len(p.warned) > maxWarnings || slices.Contains(p.warned, warning) {
		return
	}
	if p.warned = append(p.warned, warning); len(p.warned) > maxWarnings {
		warning = "From here on there were more warnings, which are left out."
	}
	p.warnings = append(p.warnings, fmt.Sprintf("PGN line %d: %s", p.lineAt(offset), warning))
}

// warnOf records a warning that quotes text.
func (p *parser) warnOf(t token, format, text string) {
	if p.blemishes++; !p.hasWarnedEnough() {
		p.warn(t, fmt.Sprintf(format, text))
	}
}

// hasWarnedEnough spares a game the cost of wording one warning without end.
func (p *parser) hasWarnedEnough() bool {
	const mostWorded = 200
	return len(p.warned) > maxWarnings || p.blemishes > mostWorded
}

// nextToken also warns of what the tidier mended.
func (p *parser) nextToken() token {
	t := p.next()
	if t.blemish != sound {
		p.warnOf(t, blemishes[t.blemish], p.text[t.offset:p.offset])
		p.textSkipped = p.textSkipped || t.blemish == nestedComment || t.blemish == unclosedComment
	}
	return t
}

func (p *parser) fail(t token, why string, cause error) *Error {
	return &Error{Line: p.lineAt(t.offset), why: why, cause: cause}
}

func (p *parser) failHere(t token, why string, cause error) *Error {
	err := p.fail(t, why, cause)
	err.MoveNumber = p.game.Position().MoveNumber()
	return err
}
