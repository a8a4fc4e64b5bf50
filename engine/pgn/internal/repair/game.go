// Package repair turns PGN as people paste it, from chats, pages and tables,
// into the tokens of the standard. It mends only what has one reading, warns of
// what it mends, and never passes over a move of the main line. It counts
// moves but plays none.
package repair

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/notation"
)

// Options settle what only the whole of a game can.
type Options struct {
	Language           chess.Language
	SemicolonsSeparate bool // moves, and start no comment
}

// A Game hands out the tokens of one game: first [Game.Tags], then [Game.Next].
type Game struct {
	lexer
	log
	language chess.Language
	ready    []Token
	handed   int // of ready
	fault    *Fault

	following Token // the tags
	hasTags   bool
	firstMove int // its offset
	plies     int // of the main line
	due       turn
	forks     []fork // the variations that are open, outermost first
	unclosed  int    // the offset of the first that has no ), if it is not 0

	moveIsDue   bool // a number has come, and not yet its move
	lineHasMove bool
	hasResult   bool
	wrapped     bool // the main line is in brackets
	spoken      int  // moves that came after a speaker's name
	misnumbered bool
	textSkipped bool // so a wrong number may mean that a move went with it

	semicolon        Token // the first such comment to open with a move
	pliesAtSemicolon int
}

// A Fault is damage that cannot be mended.
type Fault struct {
	Offset, MoveNumber int
	Cause              error // whose text is whole sentences
}

type sentence string

func (s sentence) Error() string { return string(s) }

// NewGame begins on one of the [Sections] of text.
func NewGame(text string, s Section, options Options) *Game {
	g := &Game{lexer: newLexer(text[:s.End], s.Start), log: log{file: text, section: s}, language: options.Language, firstMove: s.End}
	g.semicolonsSeparate = options.SemicolonsSeparate
	return g
}

// Tags returns the tag pairs. Comments among them are left for [Game.Next].
func (g *Game) Tags() (tags []Token) {
	for previous := KindTag; ; {
		switch t := g.nextMended(); {
		case t.Kind == KindComment:
			g.accept(t)
		case t.Kind == KindTag:
			if previous = t.Kind; t.damage != brokenTag || t.Text != "" {
				tags = append(tags, t)
			}
		case t.Offset < g.section.lastTag:
			if t.startsLine || previous == KindTag {
				g.warnOf(t, "The text that begins %.24q is no tag, and was passed over.", t.Text)
			}
			previous = t.Kind
		default:
			g.following, g.hasTags = t, tags != nil
			return tags
		}
	}
}

// StartFrom says where the moves begin.
func (g *Game) StartFrom(start *chess.Position) {
	g.due = turn(2*start.MoveNumber() + int(start.Turn()))
	g.accept(g.following)
}

// Next returns the next token of the movetext. Variations are balanced, and
// each follows a move.
func (g *Game) Next() (Token, *Fault) {
	if g.handed == len(g.ready) {
		for g.ready, g.handed = g.ready[:0], 0; len(g.ready) == 0; g.accept(g.nextMended()) {
			if g.fault != nil {
				return Token{}, g.fault
			}
		}
	}
	g.handed++
	return g.ready[g.handed-1], nil
}

// Reject says that the move just handed out cannot be played. In a variation,
// the rest becomes a comment.
func (g *Game) Reject(t Token, cause error) {
	if g.ready = g.ready[:g.handed]; len(g.forks) > 0 {
		g.dropVariation(t, cause)
	} else {
		g.plies--
	}
}

func (g *Game) emit(t Token) { g.ready = append(g.ready, t) }

func (g *Game) fail(t Token, cause error) { g.fault = &Fault{t.Offset, int(g.due / 2), cause} }

// nextMended also warns of what the lexer mended.
func (g *Game) nextMended() Token {
	t := g.next()
	if t.damage != sound {
		g.warnOf(t, damageWarnings[t.damage], g.text[t.Offset:g.offset])
		g.textSkipped = g.textSkipped || t.damage == nestedComment || t.damage == unclosedComment
	}
	return t
}

func (g *Game) accept(t Token) {
	g.lineHasMove = g.lineHasMove && !t.startsLine
	switch t.Kind {
	case KindMove:
		g.move(t)
	case kindNumber:
		g.number(t)
	case kindMark, KindGlyph:
		g.mark(t)
	case kindWord:
		if strings.ContainsAny(t.Text, "0123456789１２３４５６７８") && notation.IsMove(t.Text, g.language) {
			g.move(t)
		} else {
			g.prose(t, &chess.InvalidMoveError{Input: t.Text})
		}
	case KindOpen:
		g.open(t)
	case KindClose:
		g.close(t)
	case KindComment:
		g.noteSemicolon(t)
		g.emit(t)
	case KindResult:
		if len(g.forks) == 0 {
			g.hasResult = true
			g.emit(t)
		}
	case KindTag:
		g.fail(t, sentence("A tag cannot come among the moves. Put it before them."))
	case kindBroken:
		g.fail(t, sentence("A comment opens here with { and is never closed with }."))
	case KindEnd:
		g.end(t)
	}
}

// move hands out a move, and then the glyphs that it ends in.
func (g *Game) move(t Token) {
	var room glyphRoom
	text, glyphs := cutGlyphs(t.Text, &room)
	if text[0] >= 0x80 {
		text = strings.TrimLeftFunc(text, notation.IsSign)
	}
	g.emit(Token{Kind: KindMove, Text: text, Offset: t.Offset})
	g.emitGlyphs(glyphs...)
	g.firstMove, g.moveIsDue, g.lineHasMove = min(g.firstMove, t.Offset), false, true
	if g.due++; len(g.forks) == 0 {
		g.plies++
	}
}

func (g *Game) emitGlyphs(glyphs ...game.Glyph) {
	for _, glyph := range glyphs {
		g.emit(Token{Kind: KindGlyph, Glyph: glyph})
	}
}

// number checks a move number. A wrong one is only worth a warning, but
// without its dot it may be a move in some notation that is all digits.
func (g *Game) number(t Token) {
	if g.hasResult && len(g.forks) == 0 {
		g.Warn(t.Offset, "More moves follow the result. They were read as part of the same game.")
		g.hasResult = false
		g.emit(Token{Kind: KindResult})
	}
	g.resumeMainLine(t)
	switch expected := int(g.due / 2); {
	case moveNumber(t) == expected:
	case isDigit(rune(t.Text[len(t.Text)-1])):
		g.prose(t, sentence(fmt.Sprintf("%.16q is neither a move nor the number of this one.", t.Text)))
		return
	case g.textSkipped && len(g.forks) == 0:
		g.fail(t, sentence(fmt.Sprintf("The move numbered %.16q would be move %d. A move may be missing, or lost in the text before it.", t.Text, expected)))
	case !g.misnumbered:
		g.misnumbered = true
		g.Warn(t.Offset, fmt.Sprintf("The move numbered %.16q is really move %d. The numbers were ignored.", t.Text, expected))
	}
	g.moveIsDue = true
}

// mark reads glyphs that stand apart from their move.
func (g *Game) mark(t Token) {
	var room glyphRoom
	text, glyphs := cutGlyphs(strings.TrimRight(t.Text, ".:"), &room)
	glyph, numeric := parseNumericGlyph(text)
	beforeSquare := (text == "N" || text == "D") && isSquare(g.peek().Text)
	switch {
	case numeric:
		g.emitGlyphs(glyph)
	case text == "N" || text == "TN":
		if g.emitGlyphs(novelty); beforeSquare {
			g.warnOf(t, "The N before %.8q was read as the mark of a novelty, not as a knight.", g.peek().Text)
		}
	case text == "D" && g.moveIsDue:
		g.prose(t, &chess.InvalidMoveError{Input: t.Text})
	case text == "D":
		if g.emitGlyphs(diagram); beforeSquare {
			g.warnOf(t, "The D before %.8q was read as the mark of a diagram, not as a queen.", g.peek().Text)
		}
	case strings.HasPrefix(text, "$"):
		g.warnOf(t, "%.16q is not a glyph, and was passed over. They run from $0 to $255.", text)
	case !notation.IsRemark(text):
		g.warnOf(t, "The sign %.16q was passed over.", text)
	}
	g.emitGlyphs(glyphs...)
}

// MainLine returns what looks like a move outside all variations, from the
// first that was handed out.
func (g *Game) MainLine() iter.Seq[string] {
	var words []string
	s := newLexer(g.text, g.firstMove)
	s.semicolonsSeparate, s.noughts, s.last, s.inMoves = g.semicolonsSeparate, g.noughts, kindNumber, true
	for t := s.next(); t.Kind != KindEnd && len(words) < game.MaxPlies; t = s.next() {
		if t.Kind == KindMove && s.depth == 0 {
			words = append(words, t.Text)
		}
	}
	return slices.Values(words)
}
