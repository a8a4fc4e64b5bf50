// Package repair turns PGN as people paste it, from chats, pages and tables,
// into the terms of the standard. It mends only what has one reading, warns of
// what it mends, and never passes over a move of the main line. It counts
// moves but plays none.
package repair

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dchess/dchess/engine/chess"
	"github.com/dchess/dchess/engine/game"
	"github.com/dchess/dchess/engine/internal/notation"
	"github.com/dchess/dchess/engine/plaintext"
)

// Options settle what only the whole of a game can.
type Options struct {
	Language           chess.Language
	SemicolonsSeparate bool // moves, and start no comment
}

// A Listener is told the movetext of a game. Variations are balanced, and each
// follows a move.
type Listener interface {
	// Move plays a move. The warning tells of what was assumed.
	Move(text string) (warning string, err error)
	// Excuses reports whether the game may go on without a variation that has this fault.
	Excuses(fault error) bool
	Glyphs(glyphs ...game.Glyph)
	Comment(text string)
	OpenVariation() error
	CloseVariation()
}

// A Game reads one game: first its [Game.Tags], then its [Game.Moves].
type Game struct {
	// Result is the one that follows the moves. Its Text is "" if there is none.
	Result Token

	lexer
	log
	language chess.Language
	listener Listener
	fault    *Fault

	pending   []Token // the comments among the tags, and the token after those
	hasTags   bool
	firstMove int // its offset
	plies     int // of the main line
	due       turn
	forks     []fork // the variations that are open, outermost first
	unclosed  int    // the offset of the first that has no ), if it is not 0

	moveIsDue   bool // a number has come, and not yet its move
	lineHasMove bool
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
	Move               string // as it was written, if it is the move that cannot be played
	Cause              error  // whose text is whole sentences
}

// NewGame begins on one of the [Sections] of text.
func NewGame(text string, s Section, options Options) *Game {
	g := &Game{lexer: newLexer(text[:s.End], s.Start), log: log{file: text, section: s}, language: options.Language, firstMove: s.End}
	g.semicolonsSeparate = options.SemicolonsSeparate
	return g
}

// Tags returns the tag pairs. Comments among them are left for [Game.Moves].
func (g *Game) Tags() (tags []Token) {
	for previous := kindTag; ; {
		switch t := g.nextMended(); {
		case t.kind == kindComment:
			g.pending = append(g.pending, t)
		case t.kind == kindTag:
			if previous = t.kind; t.damage != brokenTag || t.Text != "" {
				tags = append(tags, t)
			}
		case t.Offset < g.section.lastTag:
			if t.startsLine || previous == kindTag {
				g.warnOf(t, "The text that begins %.24q is no tag, and was passed over.", t.Text)
			}
			previous = t.kind
		default:
			g.pending, g.hasTags = append(g.pending, t), tags != nil
			return tags
		}
	}
}

// Moves tells the listener of a game from start, up to its end or its first fault.
func (g *Game) Moves(start *chess.Position, listener Listener) *Fault {
	g.due, g.listener = turn(2*start.MoveNumber()+int(start.Turn())), listener
	var t Token
	for _, t = range g.pending {
		g.accept(t)
	}
	for t.kind != kindEnd && g.fault == nil {
		t = g.nextMended()
		g.accept(t)
	}
	return g.fault
}

func (g *Game) fail(t Token, cause error) {
	g.fault = &Fault{Offset: t.Offset, MoveNumber: int(g.due / 2), Cause: cause}
}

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
	switch t.kind {
	case kindMove:
		g.move(t)
	case kindNumber:
		g.number(t)
	case kindMark:
		g.mark(t)
	case kindWord:
		if strings.ContainsAny(t.Text, "0123456789１２３４５６７８") && notation.IsMove(t.Text, g.language) {
			g.move(t)
		} else {
			g.prose(t, &chess.InvalidMoveError{Input: t.Text})
		}
	case kindOpen:
		g.open(t)
	case kindClose:
		g.close(t)
	case kindComment:
		g.noteSemicolon(t)
		g.listener.Comment(t.Text)
	case kindResult:
		if len(g.forks) == 0 {
			g.Result = t
		}
	case kindTag:
		g.fail(t, plaintext.Error("A tag cannot come among the moves. Put it before them."))
	case kindBroken:
		g.fail(t, plaintext.Error("A comment opens here with { and is never closed with }."))
	case kindEnd:
		g.end()
	}
}

// move plays a move, and gives it the glyphs that it ends in.
func (g *Game) move(t Token) {
	text, glyphs := cutGlyphs(t.Text)
	if text[0] >= utf8.RuneSelf {
		text = strings.TrimLeftFunc(text, notation.IsSign)
	}
	g.firstMove, g.moveIsDue, g.lineHasMove = min(g.firstMove, t.Offset), false, true
	switch warning, err := g.listener.Move(text); {
	case err == nil:
		g.Warn(t.Offset, warning)
		if g.due++; len(g.forks) == 0 {
			g.plies++
		}
		g.listener.Glyphs(glyphs...)
	case len(g.forks) > 0 && g.listener.Excuses(err):
		t.kind = kindMove
		g.dropVariation(t, err)
	default:
		g.fail(t, err)
		g.fault.Move = text
	}
}

// number checks a move number. A wrong one is only worth a warning, but
// without its dot it may be a move in some notation that is all digits.
func (g *Game) number(t Token) {
	if g.Result.Text != "" && len(g.forks) == 0 {
		g.Warn(t.Offset, "More moves follow the result. They were read as part of the same game.")
		g.Result = Token{}
	}
	g.resumeMainLine(t)
	switch expected := int(g.due / 2); {
	case moveNumber(t) == expected:
	case isDigit(rune(t.Text[len(t.Text)-1])):
		g.prose(t, plaintext.Error(fmt.Sprintf("%.16q is neither a move nor the number of this one.", t.Text)))
		return
	case g.textSkipped && len(g.forks) == 0:
		g.fail(t, plaintext.Error(fmt.Sprintf("The move numbered %.16q would be move %d. A move may be missing, or lost in the text before it.", t.Text, expected)))
	case !g.misnumbered:
		g.misnumbered = true
		g.Warn(t.Offset, fmt.Sprintf("The move numbered %.16q is really move %d. The numbers were ignored.", t.Text, expected))
	}
	g.moveIsDue = true
}

// mark reads glyphs that stand apart from their move.
func (g *Game) mark(t Token) {
	text, glyphs := cutGlyphs(strings.TrimRight(t.Text, ".:"))
	beforeSquare := (text == "N" || text == "D") && isSquare(g.peek().Text)
	switch {
	case text == "N" || text == "TN":
		if g.listener.Glyphs(novelty); beforeSquare {
			g.warnOf(t, "The N before %.8q was read as the mark of a novelty, not as a knight.", g.peek().Text)
		}
	case text == "D" && g.moveIsDue:
		g.prose(t, &chess.InvalidMoveError{Input: t.Text})
	case text == "D":
		if g.listener.Glyphs(diagram); beforeSquare {
			g.warnOf(t, "The D before %.8q was read as the mark of a diagram, not as a queen.", g.peek().Text)
		}
	case strings.HasPrefix(text, "$"):
		if number, err := strconv.ParseUint(text[1:], 10, 8); err == nil {
			g.listener.Glyphs(game.Glyph(number))
		} else {
			g.warnOf(t, "%.16q is not a glyph, and was passed over. They run from $0 to $255.", text)
		}
	case !notation.IsRemark(text):
		g.warnOf(t, "The sign %.16q was passed over.", text)
	}
	g.listener.Glyphs(glyphs...)
}

// MainLine returns what looks like a move outside all variations, from the first on.
func (g *Game) MainLine() iter.Seq[string] {
	var words []string
	s := newLexer(g.text, g.firstMove)
	s.semicolonsSeparate, s.noughts, s.last, s.inMoves = g.semicolonsSeparate, g.noughts, kindNumber, true
	for t := s.next(); t.kind != kindEnd && len(words) < game.MaxPlies; t = s.next() {
		if t.kind == kindMove && s.depth == 0 {
			words = append(words, t.Text)
		}
	}
	return slices.Values(words)
}
